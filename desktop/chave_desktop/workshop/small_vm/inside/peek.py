"""Looks inside the running game, for a script that plays it. The simulator uses this too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def peek(app: "Any") -> tuple[object, ...]:
    """The fields of autoplay.player.View."""
    screen = app.screen
    match = getattr(screen, "match", None) or app.context.session.match
    draft = getattr(screen, "draft", None) or (match and match.draft)
    game = match and match.side(match.turn())
    mode = getattr(screen, "mode", None)
    card = "question" if screen.on_yes else "card" if screen.card_open else ""
    items = getattr(screen, "items", ())
    return (
        app.route.screen,
        card or (type(mode).__name__.lower() if mode else ""),
        items[screen.selected] if items else "",
        tuple(items),
        bool(screen.busy() or screen.job or screen.animation),
        bool(screen.animation),
        id(screen.job) if screen.job else 0,
        game.variant.id if game else "",
        game.secret if game else (),
        len(game.history) if game else 0,
        tuple(draft.pegs) if draft else getattr(match, "guess", ()),
        draft.slot if draft else 0,
    )
