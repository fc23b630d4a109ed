"""Looks inside the running game, for a script that plays it. The simulator uses this too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def peek(app: "Any") -> tuple[object, ...]:
    """The fields of autoplay.player.View."""
    screen, match = app.screen, app.session.match
    draft = getattr(screen, "draft", None) or (match and match.draft)
    game = match and match.game(match.turn())
    return (
        app.navigator.name,
        "note" if screen.shown else type(screen.mode).__name__.lower() if screen.mode else "",
        screen.items[screen.place] if hasattr(screen, "items") else "",
        bool(screen.job),
        game.variant.id if game else "",
        game.secret if game else (),
        len(game.history) if game else 0,
        tuple(draft.pegs) if draft else (),
        draft.slot if draft else 0,
    )
