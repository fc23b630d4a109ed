"""Begins a match or a hint, and gives the route to it."""

from chave.context import Context
from chave.routes import Route, after_break, resume
from chave.screen import Screen
from chave.state.match import DuelMatch, Match, SoloMatch
from chave.texts import say
from rules.game import Game
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.card import Action


def after_asking(screen: Screen, start: "Action") -> Route | None:
    """Starts at once, or asks first if that would end a game in progress."""
    if not (match := screen.session.unfinished()):
        return start()
    screen.card.ask(say("question.loss" if match.is_at_stake() else "question.new_game"), start)
    return None


def solo(context: Context, variant: Variant, puzzle: int = 0, coached: bool = False) -> Route:
    secret = variant.puzzle(puzzle) if puzzle else variant.draw_secret(context.device.randrange)
    context.session.puzzle_number = puzzle or context.session.puzzle_number
    match = SoloMatch(Game(variant, secret), context.session.scores, puzzle)
    match.coached = coached
    return begin(context, match)


def choose_secrets(opponent: int, series: list[int]) -> Route:
    route = Route("secret", opponent, series)
    return route if opponent else Route("handover", 0, route)


def again(context: Context, match: Match) -> Route:
    """Another game of the same kind. After a puzzle comes the next number."""
    if isinstance(match, DuelMatch):
        return choose_secrets(match.opponent, match.series)
    if isinstance(match, SoloMatch):
        return solo(context, match.game.variant, match.next_puzzle(), match.coached)
    return Route("reverse", match.game.variant.id)


def begin(context: Context, match: Match) -> Route:
    context.session.begin(match)
    return after_break(match)


def hint(match: Match) -> Route:
    """Back to the board with the hint as its draft, or first to finish the search for it."""
    if not match.next_hint:
        return Route("thinking", match)
    game = match.side(match.turn())
    fits = game.variant.could_be(match.take_hint(), game.history)
    return resume(match, say("hint_note.fits" if fits else "hint_note.probe"))
