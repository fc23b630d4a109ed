"""Stops a row from being sent if the rules refuse it, or if there is a reason to ask first."""

from chave.texts import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.widgets.guessing import Guessing


def check(screen: "Guessing") -> bool:
    """Whether the row can go at once. If not, this says why, or asks."""
    if reason := screen.refusal():
        screen.warn(say(f"refusals.{reason}"))
        return False
    if found := doubt(screen):
        words, row = found
        screen.look_at(row)
        screen.note(say(words, row + 1), True, on_yes=screen.send, on_no=screen.resume)
    return not found


def doubt(screen: "Guessing") -> tuple[str, int] | None:
    """Why to ask before sending, and the row that shows it."""
    variant, history, guess = screen.game.variant, screen.game.history, tuple(screen.draft.pegs)
    for row, (played, _) in enumerate(history):
        if played == guess:
            return "doubtful.played", row
    if not screen.session.settings["coach"] or not all(guess):
        return None
    if (index := variant.contradicted_row(guess, history)) is not None:
        return "doubtful.contradicted", index
    return None if variant.could_be(guess, ()) else ("doubtful.repeats", len(history))
