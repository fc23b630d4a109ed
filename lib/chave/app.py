"""The only loop. Nothing else in the game waits or sleeps."""

import gc

from chave.context import Context
from chave.routes import OVER_THE_LAST, Route
from chave.screen import Screen
from chave.screens import SCREENS
from chave.texts import say
from hardware import clock
from hardware.device import Device
from hardware.keys import A

_IDLE_MS = 10


class App:
    def __init__(self, device: Device) -> None:
        self.device, self.context = device, Context(device)
        self.route, self.screen = Route("starting"), Screen(self.context)
        self._hold_percent = 0
        self._save_failed = self._told = False

    def run(self) -> None:
        crash = None
        while True:
            try:
                self.start(after_crash=crash is not None)
                self.step()
                crash = None
                while True:
                    self.step()
            except Exception as error:  # Ctrl-C and auto-reload are no Exceptions, so they pass.
                if crash:  # The firmware shows a traceback on the screen, which beats nothing.
                    raise crash  # noqa: B904
                crash = error
                self.device.report(error)

    def start(self, after_crash: bool) -> None:
        self.open(Route("starting", after_crash))
        if route := self.screen.on_idle():
            self.open(route)
        self._show(changed=True)
        self.context.keeper.write_spare()

    def step(self) -> None:
        """One frame: a key, or else a step of whatever is under way, and then what follows."""
        self.device.store.watch()
        self._check_save()
        key = self._read_key()
        working = self.screen.tasks.is_due()
        route = self._press(key) if key else self._go_on(working)
        # Saving comes before showing, or the power switch could take back what has been seen.
        if route:
            self._save(leaving=route.screen != self.route.screen)
            self.open(route)
        paused = self.context.power.has_just_paused()
        if key or paused:
            self._save(paused=paused)
        self._show(changed=bool(key or working or route))
        # Nothing on the heap ever moves. With garbage left lying, what lasts would be scattered
        # above it, and soon no gap would be long enough.
        if key or route:
            gc.collect()
        clock.sleep_ms(0 if key or route or self.screen.tasks.is_due() else _IDLE_MS)

    def open(self, route: Route) -> None:
        self.route, self._told = route, False
        self.device.buttons.forget()
        self._close(keep_in_view=route.screen in OVER_THE_LAST)
        try:
            self.screen = SCREENS[route.screen](self.context, *route.arguments)
        except MemoryError:  # What the last screen left has cut the free heap into short gaps.
            self._close(keep_in_view=False)
            gc.collect()
            self.screen = SCREENS[route.screen](self.context, *route.arguments)

    def _close(self, keep_in_view: bool) -> None:
        """The old screen goes before the new one is loaded, because there isn't room for both."""
        self.context.scene.clear(keep=keep_in_view)
        self.screen = Screen(self.context)

    def _read_key(self) -> str | None:
        buttons, power, screen = self.device.buttons, self.context.power, self.screen
        holds = (A,) if screen.card.on_yes else screen.focus.holds
        key = buttons.read(() if power.dimmed else holds)
        if key and power.wake():  # The press that wakes a dimmed board does nothing else.
            buttons.forget()
            return None
        return key

    def _press(self, key: str) -> Route | None:
        screen = self.screen
        self.context.keeper.warm()
        if self._told:
            self._save_failed = self._told = False
        if screen.tasks.is_guarded():
            return screen.tasks.skip()
        if route := screen.tasks.skip():
            return route
        if screen.card.on_yes:
            return screen.card.answer(key)
        screen.card.close()  # A remark costs no press.
        return screen.on_key(key)

    def _go_on(self, working: bool) -> Route | None:
        if working:
            return self.screen.tasks.step()
        return None if self.screen.tasks.animation else self.screen.on_idle()

    def _save(self, leaving: bool = False, paused: bool = False) -> None:
        session = self.context.session
        if (
            session.has_moved_on()
            or ((leaving or paused) and session.has_new_preferences())
            or (paused and session.has_new_notes())
        ):
            self.device.buttons.sample()
            session.take_as_saved()
            self.context.keeper.save(session)
            self.device.buttons.sample()

    def _check_save(self) -> None:
        """The warning follows the player from screen to screen, until a key is pressed on it."""
        keeper, screen = self.context.keeper, self.screen
        if keeper.unchecked:
            self._save_failed = not keeper.check()
        if self._save_failed and not (screen.tasks.animation or screen.card.is_open):
            screen.card.warn(say("save_notice.failed"))
            self._told = True

    def _show(self, changed: bool) -> None:
        context, screen, percent = self.context, self.screen, self.device.buttons.hold_percent()
        changed |= screen.card.draw()  # A key's calls would leave too little of the stack for it.
        if percent != self._hold_percent:
            self._hold_percent, changed = percent, True
            (screen.card if screen.card.on_yes else screen.focus).on_hold(percent)
        if context.power.update(screen.patient) or changed:
            self.device.display.refresh()
        context.signals.update(percent)
