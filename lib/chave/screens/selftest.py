"""Lets an owner check what no PC can: the buttons, the stick, the lights, the sound, the speed."""

import gc

from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, WHITE
from chave.widgets.words import footer, heading
from hardware.keys import HOLD_B, B
from rules import solver
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route

_READINGS = ("button", "stick", "light", "speaker", "battery", "heap", "redraw", "hint")
_EVERY_MS = 400
_COLOURS = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF))
_SCALE = (523, 659, 784, 1047)
_POSITION = (((1, 1, 2, 3, 4), (1, 1)), ((1, 2, 5, 5, 6), (0, 2)))


class Selftest(Screen):
    holds = (B,)

    def __init__(self, app: "App", back: "Route") -> None:
        super().__init__(app)
        display, device = self.display, app.device
        self._back, self._device, self._beats = back, device, 0
        heading(display, say("selftest.title", device.name))
        self._values = {}
        for line, name in enumerate(_READINGS):
            display.text(4, 17 + 12 * line, 70, WHITE).show(say("selftest." + name))
            self._values[name] = display.text(70, 17 + 12 * line, 86, GOLD, display.RIGHT)
        footer(display, say("selftest.keys"))
        self._values["button"].show(say("selftest.press"))
        self._values["speaker"].show(say("selftest.listen"))
        # Whatever the settings say, this screen must be seen and heard.
        app.signals.show()
        app.power.set_levels(self.session.settings["screen"], 2)
        device.speaker.switch(True)

        self.job = solver.hint(DUEL, _POSITION)
        started = device.clock.now()
        display.refresh()  # A screen's first refresh sends every pixel.
        self._values["redraw"].show(f"{device.clock.since(started)} ms")
        self._started = self._beat_at = device.clock.now()

    def on_key(self, key: str) -> "Route":
        if key == HOLD_B:
            self._device.lights.show([])
            self.app.apply_settings()
            return self._back
        self._values["button"].show(say("button." + key))
        self._device.speaker.play(_SCALE)
        return None

    def on_done(self, result: object) -> "Route":
        self._values["hint"].show(f"{self._device.clock.since(self._started)} ms")
        return None

    def idle(self) -> "Route":
        clock = self._device.clock
        if not self.job and clock.since(self._beat_at) >= _EVERY_MS:  # Not while the hint is timed.
            self._beat_at, self.changed = clock.now(), True
            self._next_light()
            self._measure()
        return super().idle()

    def _next_light(self) -> None:
        lights = self._device.lights
        name, colour = _COLOURS[self._beats // lights.COUNT % len(_COLOURS)]
        index = self._beats % lights.COUNT
        lights.show([0] * index + [colour])
        self._values["light"].show(f"{index + 1} · {say('colour.' + name)}")
        self._beats += 1

    def _measure(self) -> None:
        stick = self._device.buttons.stick
        self._values["stick"].show(f"{stick.x.value} · {stick.y.value}" if stick else "-")
        self._values["battery"].show(f"{self._device.battery.millivolts()} mV")
        gc.collect()
        self._values["heap"].show(f"{gc.mem_free() // 1024} KB")  # type: ignore[attr-defined]
