"""Lets an owner check what no PC can: the buttons, the stick, the lights, the sound, the speed."""

import gc

from chave.texts import say
from chave.ui.screen import Screen
from chave.widgets.pages import draw_readings
from hardware.keys import HOLD_B, B
from rules.variants import DUEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules import Job

_CHECKS = ("button", "stick", "light", "speaker", "battery", "heap", "redraw", "hint")
_EVERY_MS = 400
_COLOURS = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF))
_NOTES = (523, 659, 784, 1047)


class SelfTest(Screen):
    holds = (B,)

    def __init__(self, context: "Context", back: "Route") -> None:
        super().__init__(context)
        canvas, device = self.canvas, context.device
        self.back, self.device, self.light_step = back, device, 0
        canvas.page(say("selftest.title", device.name), say("selftest.keys"))
        values = draw_readings(canvas, [say(f"selftest.{name}") for name in _CHECKS])
        self.values = dict(zip(_CHECKS, values))
        self.values["button"].show(say("selftest.press"))
        self.values["speaker"].show(say("selftest.listen"))
        # Whatever the settings say, this screen must be seen and heard.
        self.signals.show()
        context.power.set_levels(self.session.settings["screen"], 2)
        device.speaker.enabled = True

        self.job = self.think()
        started = device.clock.now()
        device.display.refresh()  # A screen's first refresh sends every pixel.
        self.values["redraw"].show(say("selftest.ms", device.clock.since(started)))
        self.last_tick = device.clock.now()

    def on_key(self, key: str) -> "Route | None":
        if key == HOLD_B:
            self.device.lights.show([])
            self.context.apply_settings()
            return self.back
        self.values["button"].show(say("button_name." + key))
        self.device.speaker.play(_NOTES)
        return None

    def think(self) -> "Job[None]":
        """Times a hint as a player waits for it, loading included."""
        started = self.device.clock.now()
        from rules import solver  # Late: loading it is part of the wait.

        yield from solver.hint(DUEL, (((1, 1, 2, 3, 4), (1, 1)), ((1, 2, 5, 5, 6), (0, 2))))
        self.values["hint"].show(say("selftest.ms", self.device.clock.since(started)))

    def on_idle(self) -> "Route | None":
        clock = self.device.clock
        if clock.since(self.last_tick) >= _EVERY_MS:
            self.last_tick, self.needs_refresh = clock.now(), True
            self.light()
            self.measure()
        return None

    def light(self) -> None:
        lights = self.device.lights
        name, colour = _COLOURS[self.light_step // lights.COUNT % len(_COLOURS)]
        index = self.light_step % lights.COUNT
        lights.show([0] * index + [colour])
        self.values["light"].show(say("selftest.pair", index + 1, say("peg_colour." + name)))
        self.light_step += 1

    def measure(self) -> None:
        stick = self.device.buttons.stick
        self.values["stick"].show(
            say("selftest.pair", stick.x.value, stick.y.value) if stick else "-"
        )
        self.values["battery"].show(say("selftest.mv", self.device.battery.millivolts()))
        gc.collect()
        self.values["heap"].show(say("selftest.kb", gc.mem_free() // 1024))  # type: ignore[attr-defined]
