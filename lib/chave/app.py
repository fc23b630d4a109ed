"""The only loop. Nothing else in the game waits or sleeps."""

import gc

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
        device.store.watch()
        self._check_save()
        key = None if self.screen.pending_card else self._read_key()
        if key:
            context.keeper.warm()
        elif not self.screen.animation:
            self._drop_solver()
        route = self.screen.press(key) if key else self.screen.idle(device.buttons.hold_percent())
        # Saving comes before showing, or the power switch could take back what has been seen.
        if context.session.save_due:
            self.save()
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

    def save(self) -> None:
        context = self.context
        context.session.save_due = False
        context.device.buttons.sample()
        context.keeper.save(context.session)
        context.device.buttons.sample()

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

    def _drop_solver(self) -> None:
        """A job's code goes when it is done."""
        had_job, self._had_job = self._had_job, bool(self.screen.job)
        if had_job != self._had_job:
            texts.forget()
        if had_job and not self._had_job:
            navigation.forget(keep_board=True)
            gc.collect()

    def _check_save(self) -> None:
        """The warning follows the player from screen to screen, until a key is pressed on it."""
        context, screen = self.context, self.screen
        if context.keeper.unchecked:
            self._save_failed = not context.keeper.check()
        if self._save_failed and not (screen.occupied() or screen.pending_card or screen.card_open):
            screen.warn(texts.say("save_notice.failed"))
