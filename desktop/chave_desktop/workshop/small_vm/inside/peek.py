"""Looks inside the running game, for a script that plays it. The simulator uses this too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def peek(app: "Any") -> tuple[object, ...]:
    """The fields of autoplay.player.View."""
    screen, match = app.screen, app.context.session.match
    draft = getattr(screen, "draft", None) or (match and match.draft)
    game = match and match.side(match.turn())
    mode = getattr(screen, "mode", None)
    return (
        app.route.screen,
        "note" if screen.open_note else type(mode).__name__.lower() if mode else "",
        screen.items[screen.selected] if hasattr(screen, "items") else "",
        bool(screen.job),
        game.variant.id if game else "",
        game.secret if game else (),
        len(game.history) if game else 0,
        tuple(draft.pegs) if draft else getattr(match, "guess", ()),
        draft.slot if draft else 0,
    )
