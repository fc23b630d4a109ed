"""Looks inside the running game, for a script that plays it. The simulator uses this too."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

spellings: dict[str, str] = {}  # What the linker has called the names used here.


def at(found: "Any", *names: str) -> "Any":
    """Follows attributes, and gives None if one is missing."""
    for name in names:
        found = getattr(found, spellings.get(name, name), None)
    return found


def peek(app: "Any") -> tuple[object, ...]:
    """The fields of autoplay.player.View."""
    screen = at(app, "screen")
    match = at(screen, "match") or at(app, "context", "session", "match")
    draft = at(screen, "editor", "draft") or at(match, "draft")
    game = match and at(match, "side")(at(match, "turn")())
    listing = at(screen, "list") or screen
    items, job = at(listing, "items") or (), at(screen, "tasks", "job")
    animating = bool(at(screen, "tasks", "animation"))
    return (
        at(app, "route", "screen"),
        _mode(screen),
        items[at(listing, "selected")] if items else "",
        tuple(items),
        bool(job or animating),
        animating,
        id(job) if job else 0,
        at(game, "variant", "id") or "",
        at(game, "secret") or (),
        len(at(game, "history") or ()),
        tuple(at(draft, "pegs") or at(match, "guess") or ()),
        at(draft, "slot") or 0,
    )


def _mode(screen: "Any") -> str:
    if at(screen, "card", "is_open"):
        return "question" if at(screen, "card", "on_yes") else "card"
    return "lookback" if at(screen, "editor", "mode") else ""
