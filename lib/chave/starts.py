"""Begins each kind of match."""

from chave.match import CHALLENGE, DUEL, SOLO, Match
from chave.texts import say
from rules import variants
from rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Action, Route, Screen
    from chave.session import Session
    from rules import Code

SEEDS = 1 << 29


def after_asking(screen: "Screen", start: "Action") -> "Route":
    """Starts at once, or asks first if that would end a game in progress."""
    if not screen.session.unfinished():
        return start()
    screen.note(say("new_game.over"), flag=True, on_yes=start)
    return None


def solo(app: "App", variant: variants.Variant, puzzle: int = 0) -> "Route":
    secret = variant.puzzle(puzzle) if puzzle else variant.draw_secret(app.device.randrange)
    match = Match(SOLO, Game(variant, secret))
    match.puzzle = puzzle
    return replace_match(app.session, match)


def choose_secrets(opponent: int) -> "Route":
    return ("secret", opponent) if opponent else ("handover", 0, ("secret", 0))


def duel(app: "App", opponent: int, white_secret: "Code", black_secret: "Code") -> "Route":
    from rules.duel import Duel

    match = Match(DUEL, Duel(variants.DUEL, white_secret, black_secret))
    match.opponent, match.seed = opponent, app.device.randrange(SEEDS)
    app.session.due = True  # The secrets were the players' own work.
    return replace_match(app.session, match)


def challenge(app: "App", variant: variants.Variant) -> "Route":
    from rules.challenge import Challenge

    match = Match(CHALLENGE, Challenge(variant))
    match.seed = app.device.randrange(SEEDS)
    return replace_match(app.session, match)


def replace_match(session: "Session", match: Match) -> "Route":
    """A new game is first written with its first row, unless an old one must go from the save."""
    if before := session.unfinished():
        session.due = True
        # Walking away from a game is a loss, or it would keep any streak alive.
        if before.kind == SOLO and before.play.history:
            before.play.abandon()
            session.moved()
        elif before.opponent and before.game(0).history:
            before.play.abandon(0)
            session.moved()
    session.match = match
    return match.route(resuming=True)
