"""Begins each kind of match, and gives the route to it."""

from chave.state.match import DuelMatch, Match, SoloMatch
from chave.texts import say
from chave.ui import routes
from rules.game import Game
from rules.variants import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.ui.screen import Action, Screen


def after_asking(screen: "Screen", start: "Action") -> "Route | None":
    """Starts at once, or asks first if that would end a game in progress."""
    if not screen.session.unfinished():
        return start()
    screen.ask(say("question.new_game"), start)
    return None


def solo(context: "Context", variant: Variant, puzzle: int = 0) -> "Route":
    secret = variant.puzzle(puzzle) if puzzle else variant.draw_secret(context.device.randrange)
    context.session.puzzle_number = puzzle or context.session.puzzle_number
    return begin(context, SoloMatch(Game(variant, secret), context.session.scores, puzzle))


def choose_secrets(opponent: int, series: list[int]) -> "Route":
    route = routes.secret(opponent, series)
    return route if opponent else routes.handover(0, route)


def again(context: "Context", match: Match) -> "Route":
    """Another game of the same kind. After a puzzle comes the next number."""
    if isinstance(match, DuelMatch):
        return choose_secrets(match.opponent, match.series)
    if isinstance(match, SoloMatch):
        return solo(context, match.game.variant, match.next_puzzle())
    return routes.reverse(match.game.variant.id)


def begin(context: "Context", match: Match) -> "Route":
    context.session.begin(match)
    return routes.resume(match, after_break=True)
