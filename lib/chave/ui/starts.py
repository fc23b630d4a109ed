"""Begins each kind of match, and gives the route to it."""

from chave.state.match import DuelMatch, Match, ReverseMatch, SoloMatch
from chave.texts import say
from chave.ui import routes
from rules.challenge import Challenge
from rules.dice import SEEDS
from rules.duel import Duel
from rules.game import Game
from rules.variants import DUEL, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.ui.screen import Action, Screen
    from rules import Code


def after_asking(screen: "Screen", start: "Action") -> "Route | None":
    """Starts at once, or asks first if that would end a game in progress."""
    if not screen.session.unfinished():
        return start()
    screen.ask(say("new_game.over"), start)
    return None


def solo(context: "Context", variant: Variant, puzzle: int = 0) -> "Route":
    secret = variant.puzzle(puzzle) if puzzle else variant.draw_secret(context.device.randrange)
    return _begin(context, SoloMatch(Game(variant, secret), context.session.scores, puzzle))


def choose_secrets(opponent: int) -> "Route":
    return routes.secret(opponent) if opponent else routes.handover(0, routes.secret(0))


def duel(context: "Context", opponent: int, white_secret: "Code", black_secret: "Code") -> "Route":
    match = DuelMatch(Duel(DUEL, white_secret, black_secret), context.session.scores, opponent)
    match.seed = context.device.randrange(SEEDS)
    context.session.save_due = True  # The secrets were the players' own work.
    return _begin(context, match)


def reverse(context: "Context", variant: Variant) -> "Route":
    match = ReverseMatch(Challenge(variant))
    match.seed = context.device.randrange(SEEDS)
    return _begin(context, match)


def _begin(context: "Context", match: Match) -> "Route":
    context.session.begin(match)
    return routes.resume(match, after_break=True)
