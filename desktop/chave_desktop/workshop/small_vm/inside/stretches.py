"""Marks stretches of the game's work for callgrind, with a line that says what ended each."""

import sys

import stand_ins as board  # type: ignore[import-not-found]
from peek import peek  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

announcing = False


def mark() -> None:
    board.os.unsetenv("CHAVE")  # By now the name os leads to the stand-ins.


def tell(event: object) -> None:
    mark()
    print("=", repr(event))
    mark()


def announce(app: "Any", name: str) -> None:
    """Has a method of the app tell when it starts and when it ends."""
    method = getattr(app, name)

    def announced(*arguments: object) -> object:
        tell(name)
        result = method(*arguments)
        tell("/" + name)
        return result

    setattr(app, name, announced)


def frame_ends(app: "Any") -> None:
    global announcing
    mark()
    if not announcing:
        announcing = True
        announce(app, "open")
        announce(app, "save")
    print("=", (app.context.power.last_press, len(sys.modules), peek(app)))


board.DISPLAY.refresh = lambda: tell("refresh")
