"""What a keyboard can do and the buttons can't. It looks into the running game."""

from typing import Any

from chave_desktop.simulator import script
from chave_desktop.simulator.handheld import Handheld

_STEP_MS = 50


def screen_name(handheld: Handheld) -> str:
    app = _app(handheld)
    return str(app.route.screen) if app else ""


def place_peg(handheld: Handheld, peg: int) -> None:
    """Puts it under the cursor and presses Right, if a row is being entered and has that colour."""
    app = _app(handheld)
    if not app:
        return
    if app.context.power.dimmed:  # As with any key, the first only wakes it.
        _press_right(handheld)
        return
    while _editor(app) and app.screen.tasks.animation and not handheld.ended:
        handheld.run(_STEP_MS)  # A quick typist is at the next row before the marks are in.
    editor = _editor(app)
    if not editor or not editor.entering or editor.mode or app.screen.card.on_yes:
        return
    if peg <= editor.draft.colours and not editor.draft.on_tick():
        editor.draft.place(peg)
        _press_right(handheld)


def _app(handheld: Handheld) -> Any:
    """None until code.py has made it."""
    return getattr(getattr(handheld.interpreter, "main", None), "app", None)


def _editor(app: Any) -> Any:
    return getattr(app.screen, "editor", None)


def _press_right(handheld: Handheld) -> None:
    script.perform(handheld, script.parse("right")[0])
