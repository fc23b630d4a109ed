"""The only loop. Nothing else in the game waits or sleeps."""

import gc
import sys

from chave import navigation, texts
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.routes import Route
    from hardware.device import Device

_IDLE_MS = 10


class App:
    def __init__(self, device: "Device") -> None:
        gc.collect()
        self.context = Context(device)
        self.screen = Screen(self.context)
        self.route = routes.menu()
        self._save_failed = self._had_job = False

    def run(self) -> None:
        crash = None
        while True:
            try:
                self._start(after_crash=bool(crash))
                self.step()
                crash = None
                while True:
                    self.step()
            except Exception as error:  # Ctrl-C and auto-reload are no Exceptions, so they pass.
                if crash:  # The firmware shows a traceback on the screen, which beats nothing.
                    raise crash  # noqa: B904
                crash, self.screen = error, Screen(self.context)
                self.context.device.report(error)

    def _start(self, after_crash: bool) -> None:
        from chave import start  # Late: it is needed once, and then leaves the heap.

        route = start.start_up(self.context)
        if after_crash:  # The way leads to the menu, since the saved game may be what failed.
            route = routes.notice("crash", routes.menu())
        else:
            start.make_room_for_names(route.screen, self.context.device.buttons.sample)
        self.open(route)

    def step(self) -> None:
        """One frame: a key, or else a step of whatever is under way, and then what follows."""
        context, device = self.context, self.context.device
        self._check_save()
        key = None if self.screen.pending_card else self._read_key()
        if not (key or self.screen.animation):
            self._look_ahead()
        route = self.screen.press(key) if key else self.screen.idle(device.buttons.hold_percent())
        # Saving comes before showing, or the power switch could take back what has been seen.
        if context.session.save_due:
            route = self.save(route)
            if not route:
                self._look_ahead()
        if route:
            self.open(route)
        self.screen.needs_refresh |= context.power.update(self.screen.patient)
        if self.screen.needs_refresh and not self.screen.pending_card:  # That comes next frame.
            self.screen.needs_refresh = False
            device.display.refresh()
        context.signals.update(device.buttons.hold_percent())
        # Nothing on the heap ever moves. With garbage left lying, what lasts would be scattered
        # above it, and soon no gap would be long enough.
        if key or route:
            gc.collect()
        device.clock.sleep_ms(0 if key or route or self.screen.busy() else _IDLE_MS)

    def save(self, route: "Route | None") -> "Route | None":
        """Gives the route to take next, which is the same unless the screen had to close."""
        context = self.context
        context.device.buttons.sample()
        if route:  # The less there is on the heap, the sooner the save's code loads.
            self._close(keep=route.screen in routes.OVER_THE_LAST)
        try:
            self._make_room(for_saving=True)
            context.copies().write(context.session)
        except MemoryError:  # A board's layers can leave no gap, and the save matters more.
            match = self.route.screen in ("solo", "duel") and context.session.match
            route = route or (routes.resume(match, after_break=True) if match else self.route)
            self._close(keep=False)
            navigation.forget()
            gc.collect()
            context.copies().write(context.session)
        context.device.buttons.sample()
        return route

    def open(self, route: "Route") -> None:
        context, buttons = self.context, self.context.device.buttons
        # The old screen goes before the new one is loaded, because there isn't room for both.
        self._close(keep=route.screen in routes.OVER_THE_LAST)
        buttons.forget()
        texts.forget()
        kind = navigation.load(route.screen, meanwhile=buttons.sample)
        self.route, self.screen = route, kind(context, *route.arguments)

    def _close(self, keep: bool) -> None:
        self.context.stage.clear(keep)
        self.screen, self._had_job = Screen(self.context), False

    def _read_key(self) -> str | None:
        buttons, power = self.context.device.buttons, self.context.power
        key = buttons.read(() if power.dimmed else self.screen.keys_to_hold())
        if key and power.wake():  # The press that wakes a dimmed board does nothing else.
            buttons.forget()
            return None
        if key and not self.screen.occupied():
            self._save_failed = False
        return key

    def _make_room(self, for_saving: bool) -> None:
        """The save's code and a job's take turns on the heap, and go when they are done."""
        had_job, self._had_job = self._had_job, bool(self.screen.job)
        if self._had_job and not had_job:
            texts.forget()
        if (had_job and not self._had_job) or for_saving != ("chave.save.copies" in sys.modules):
            navigation.forget(keep_board=True)
            texts.forget()
            gc.collect()
            if for_saving:
                self.context.copies()

    def _look_ahead(self) -> None:
        try:
            self._make_room(for_saving=self.screen.ready_to_save())
        except MemoryError:  # Loading ahead only saves time.
            self.screen.saves_often = False

    def _check_save(self) -> None:
        """The warning follows the player from screen to screen, until a key is pressed on it."""
        context, screen = self.context, self.screen
        if context.ledger.unchecked:
            self._save_failed = not context.ledger.check(context.device.store)
        if self._save_failed and not (screen.occupied() or screen.pending_card or screen.card_open):
            screen.warn(texts.say("save_notice.failed"))
