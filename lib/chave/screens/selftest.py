"""Lets an owner check what no PC can: the buttons, the stick, the lights, the sound, the speed."""

import gc

from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, WHITE
from chave.widgets.words import footer, heading
from hardware.keys import HOLD_B, B
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route
    from rules.solver import Job

_TABLE = ("button", "stick", "light", "speaker", "battery", "heap", "redraw", "hint")
_EVERY_MS = 400
_COLOURS = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF))
_NOTES = (523, 659, 784, 1047)


class View(Screen):
    holds = (B,)

    def __init__(self, app: "App", back: "Route") -> None:
        super().__init__(app)
        display, device = self.display, app.device
        self.back, self.device, self.steps = back, device, 0
        heading(display, say("selftest.title", device.name))
        self.values = {}
        for line, name in enumerate(_TABLE):
            display.text(4, 17 + 12 * line, 70, WHITE).show(say(f"selftest.{name}"))
            self.values[name] = display.text(70, 17 + 12 * line, 86, GOLD, display.RIGHT)
        footer(display, say("selftest.keys"))
        self.values["button"].show(say("selftest.press"))
        self.values["speaker"].show(say("selftest.listen"))
        # Whatever the settings say, this screen must be seen and heard.
        app.signals.show()
        app.power.set_levels(self.session.settings["screen"], 2)
        device.speaker.enabled = True

        self.job = self.think()
        started = device.clock.now()
        display.refresh()  # A screen's first refresh sends every pixel.
        self.values["redraw"].show(say("selftest.ms", device.clock.since(started)))
        self.before = device.clock.now()

    def on_key(self, key: str) -> "Route":
        if key == HOLD_B:
            self.device.lights.show([])
            self.app.apply_settings()
            return self.back
        self.values["button"].show(say("button_name." + key))
        self.device.speaker.play(_NOTES)
        return None

    def think(self) -> "Job[None]":
        """Times a hint as a player waits for it, compiling included."""
        started = self.device.clock.now()
        from rules import solver

        solver.count(DUEL, ())
        yield 0
        yield from solver.hint(DUEL, (((1, 1, 2, 3, 4), (1, 1)), ((1, 2, 5, 5, 6), (0, 2))))
        self.values["hint"].show(say("selftest.ms", self.device.clock.since(started)))

    def idle(self) -> "Route":
        clock = self.device.clock
        if not self.job and clock.since(self.before) >= _EVERY_MS:  # Not while the hint is timed.
            self.before, self.changed = clock.now(), True
            self.light()
            self.measure()
        return super().idle()

    def light(self) -> None:
        lights = self.device.lights
        name, colour = _COLOURS[self.steps // lights.COUNT % len(_COLOURS)]
        index = self.steps % lights.COUNT
        lights.show([0] * index + [colour])
        self.values["light"].show(say("selftest.pair", index + 1, say("peg_colour." + name)))
        self.steps += 1

    def measure(self) -> None:
        stick = self.device.buttons.stick
        self.values["stick"].show(
            say("selftest.pair", stick.x.value, stick.y.value) if stick else "-"
        )
        self.values["battery"].show(say("selftest.mv", self.device.battery.millivolts()))
        gc.collect()
        self.values["heap"].show(say("selftest.kb", gc.mem_free() // 1024))  # type: ignore[attr-defined]
