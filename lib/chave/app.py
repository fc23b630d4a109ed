"""The only loop. Nothing else in the game waits or sleeps."""

import gc

from chave import counting, saves, texts
from chave.navigation import Navigator
from chave.power import Power
from chave.screen import Screen
from chave.session import Session, new_record
from chave.signals import Signals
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
        self.signals, self.power = Signals(device), Power(device, self.sprites)
        self.navigator = Navigator(meanwhile=device.buttons.sample)
        self.unchecked = False  # The last frame wrote a save.
        self.save_failed = False  # The player hasn't pressed a key since being told.
        texts.use(device.language)

    def run(self) -> None:
        route: Route = "waking", True
        first_error = None
        while True:
            try:
                self.open(route)
                while True:
                    self.step()
            except Exception as error:  # Ctrl-C and auto-reload are no Exceptions, so they pass.
                if self.navigator.name == "trouble":
                    # The firmware shows the traceback on the screen, which beats nothing.
                    raise first_error or error  # noqa: B904
                self.device.report(error)
                route, first_error = "trouble", error

    def step(self) -> None:
        """One frame: a key or a slice of thinking, then whatever follows from it."""
        device, key, route = self.device, None, None
        if self.unchecked:
            self.unchecked, self.save_failed = False, not saves.check(self.session, device.store)
        if self.save_failed and not (self.screen.shown or self.screen.waiting or self.screen.job):
            self.screen.warn(texts.say("save_notice.failed"))
        if self.screen.waiting:
            self.screen.show_note()
            texts.forget()
        elif key := self.read():
            self.save_failed &= bool(
                self.screen.job or self.screen.shown and self.screen.shown.on_yes
            )
            route = self.screen.press(key)
        else:
            route = self.screen.idle()
        # Saving comes before showing, or the power switch could take back what has been seen.
        if self.session.due:
            self.save()
        if route:
            self.open(route)
        if (
            self.power.update(self.screen)
            and self.navigator.name != "waking"
            or self.screen.changed
        ):
            self.screen.changed = False
            device.display.refresh()
        self.signals.update(device.buttons.hold_percent())
        # Nothing on the heap ever moves. With garbage left lying, what lasts would be scattered
        # above it, and soon no gap would be long enough.
        if key or route:
            gc.collect()
        busy = key or route or self.screen.job or self.screen.waiting
        device.clock.sleep_ms(0 if busy else _IDLE_MS)

    def save(self) -> None:
        self.device.buttons.sample()
        session = self.session
        if session.result:
            counting.count(session, session.result)
        session.result, session.due = None, False
        self.unchecked = not session.locked and saves.save(session, self.device.store)
        self.device.buttons.sample()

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
        self.device.speaker.enabled = bool(session.settings["sound"])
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
