"""Lets an owner check what no PC can: the buttons, the stick, the lights, the sound, the speed."""

import gc

from chave.context import Context
from chave.draw.label import draw_label
from chave.draw.layout import BODY, line
from chave.draw.text import RIGHT
from chave.draw.theme import DARK, LIT
from chave.routes import Route
from chave.screen import Focus, Screen
from chave.texts import say
from hardware import clock
from hardware.keys import HOLD_B, B
from rules import solver
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_display_text.bitmap_label import Label

    from chave.tasks import Task

_CHECKS = ("button", "stick", "light", "speaker", "battery", "heap", "redraw", "hint")
_EVERY_MS = 400
_COLOURS = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF))
_NOTES = (523, 659, 784, 1047)


class SelfTest(Screen):
    def __init__(self, context: Context, back: Route) -> None:
        super().__init__(context)
        canvas, device = self.canvas, context.device
        self.back, self.device, self.focus = back, device, Focus((B,))
        canvas.page(say("selftest.title", device.name), say("selftest.keys"))
        self.readings: dict[str, Label] = {}
        has: dict[str, object] = {"stick": device.buttons.stick, "light": device.lights.count}
        has["speaker"], has["battery"] = device.speaker.fitted, device.battery.input
        self.checks = [name for name in _CHECKS if has.get(name, True)]
        for number, name in enumerate(self.checks):
            canvas.write(line(BODY, number, 11), DARK, say("selftest." + name))
        # Whatever the settings say, this screen must be seen and heard.
        self.signals.show()
        context.power.set_levels(self.session.settings["screen"], 2)
        if not self.session.settings["sound"]:
            device.speaker.set_volume(100)

        started = clock.now()
        device.display.refresh()  # A screen's first refresh sends every pixel.
        self.tasks.job = self._time_a_hint(redraw_ms=clock.since(started))
        self.lights_tried, self.measured_at = 0, clock.now()

    def on_key(self, key: str) -> Route | None:
        if key == HOLD_B:
            self.device.lights.show([])
            self.context.apply_settings()
            return self.back
        self._show("button", self.device.labels.get(key) or say("button_name." + key))
        self.device.speaker.play(_NOTES)
        return None

    def on_idle(self) -> None:
        if clock.since(self.measured_at) >= _EVERY_MS:
            self.measured_at = clock.now()
            if self.device.lights.count:
                self._light()
            self._measure()
            self.device.display.refresh()

    def _show(self, check: str, reading: str) -> None:
        if check not in self.checks:
            return
        if check not in self.readings:  # They come after the hint, which needs their room.
            box = line(BODY, self.checks.index(check), 11)
            self.readings[check] = draw_label(self.canvas, box, LIT, "", RIGHT)
        self.readings[check].text = reading
        self.device.buttons.sample()

    def _time_a_hint(self, redraw_ms: int) -> "Task":
        started = clock.now()
        yield from solver.hint(DUEL, (((1, 1, 2, 3, 4), (1, 1)), ((1, 2, 5, 5, 6), (0, 2))))
        self._show("hint", say("selftest.ms", clock.since(started)))
        self._show("redraw", say("selftest.ms", redraw_ms))
        self._show("speaker", say("selftest.listen"))
        if "button" not in self.readings:
            self._show("button", say("selftest.press"))
        return None

    def _light(self) -> None:
        lights = self.device.lights
        round_, index = divmod(self.lights_tried, lights.count)
        name, colour = _COLOURS[round_ % len(_COLOURS)]
        lights.show([0] * index + [colour])
        self._show("light", say("selftest.pair", index + 1, say("peg_colour." + name)))
        self.lights_tried += 1

    def _measure(self) -> None:
        if stick := self.device.buttons.stick:
            self._show("stick", say("selftest.pair", stick.x.value, stick.y.value))
        self._show("battery", say("selftest.mv", self.device.battery.millivolts()))
        gc.collect()
        self._show("heap", say("selftest.kb", gc.mem_free() // 1024))  # type: ignore[attr-defined]
