"""The only loop. Nothing else in the game waits or sleeps."""

import gc

from chave import texts
from chave.navigation import Navigator
from chave.screen import Screen
from chave.session import Session, new_record
from chave.sprites import Sprites
from chave.theme import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.screen import Route
    from hardware.device import Device

_IDLE_MS = 10


class App:
    screen: Screen

    def __init__(self, device: "Device") -> None:
        gc.collect()
        self.device = device
        self.session = Session(new_record())
        self.sprites = Sprites(device.display)
        self.navigator = Navigator()
        texts.use(device.language)

    def run(self) -> None:
        action = self.start
        while True:
            try:
                action()
                while True:
                    self.step()
            except Exception as error:  # Ctrl-C and auto-reload are no Exceptions, so they pass.
                if self.navigator.name == "trouble":
                    raise  # The firmware shows the traceback on the screen, which beats nothing.
                self.device.report(error)
                action = lambda: self.open("trouble")  # noqa: E731

    def start(self) -> None:
        """The first menu is shown as early as it can be. Presses wait for the rest in a queue."""
        try:
            self.open(("waking", True))
            if self.screen.idle() == "menu":
                self.open("menu")
                self.device.display.refresh()
        finally:
            from chave.power import Power
            from chave.signals import Signals

            gc.collect()
            self.device.start()
            self.signals, self.power = Signals(self.device), Power(self.device, self.sprites)
            self.apply_settings()

    def step(self) -> None:
        """One frame: a key or a slice of thinking, then whatever follows from it."""
        device, key, route = self.device, None, None
        if self.screen.waiting:
            self.screen.show_note()
            texts.forget()
        elif key := self.read():
            route = self.screen.press(key)
        else:
            route = self.screen.idle()
        if route:
            self.open(route)
        if self.power.update(self.screen) or self.screen.changed:
            self.screen.changed = False
            device.display.refresh()
        if self.session.due:
            self.save()
        self.signals.update(device.buttons.progress())
        more = key or route or self.screen.job or self.screen.waiting
        if not more:
            self.navigator.keep()
        # Nothing on the heap ever moves. With garbage left lying, what lasts would be scattered
        # above it, and soon no gap would be long enough to compile in.
        if self.navigator.unload(solver=not self.screen.job) or key or route:
            gc.collect()
        device.clock.rest(0 if more else _IDLE_MS)

    def save(self) -> None:
        gc.collect()
        if not self.session.save_if_due(self.device.store):
            self.screen.warn(texts.say("save_notice.failed"))

    def open(self, route: "Route") -> None:
        assert route
        name, args = (route, ()) if isinstance(route, str) else (route[0], route[1:])
        # The old screen goes before the new one is compiled: there isn't room for both.
        self.screen = Screen(self)
        self.device.display.clear(NIGHT)
        self.device.buttons.forget()
        texts.forget()
        self.screen = self.navigator.load(name)(self, *args)
        texts.forget()

    def apply_settings(self) -> None:
        session = self.session
        texts.use(session.language or self.device.language)
        self.device.speaker.switch(bool(session.settings["sound"]))
        self.power.set_levels(session.settings["screen"], session.settings["lights"])

    def read(self) -> str | None:
        screen, buttons = self.screen, self.device.buttons
        # A question is answered as the button goes down, and a dimmed board is only woken by it.
        now = self.power.dimmed or (screen.shown and screen.shown.on_yes)
        key = buttons.read(() if now else (screen.mode or screen).holds)
        if key and self.power.wake():
            buttons.forget()
            return None
        return key
