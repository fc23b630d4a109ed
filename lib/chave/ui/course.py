"""The lessons in order, and the way into each."""

from chave.state.match import Exercise
from chave.ui import routes
from rules.game import Game
from rules.variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.session import Session
    from chave.ui.routes import Route

# Each is a name, a level, a secret and its rows. One with no rows is learnt by trying pegs out.
# No lesson has a spare row, and none can be solved without the rule that it brings in. Saves keep
# a bit for each place in this list, so a new lesson goes at the end.
LESSONS = (
    ("goal", "classic", "", ""),
    ("no_marks", "classic", "5555", "4142 6663"),
    ("no_blacks", "classic", "1313", "3162 4526 2431"),
    ("all_marks", "classic", "2645", "6524 5233 5432"),
    ("count_marks", "classic", "5354", "6536 2146 4261 3422"),
    ("count_blacks", "classic", "5122", "5632 2125"),
    ("whites", "classic", "", ""),
    ("game_1", "cores-1", "3123", "1114 1332 2155 2616 3121 3123"),
    ("compare", "classic", "4321", "6325 1366 4361"),
    ("add", "classic", "1535", "5432 4235 1133 5566"),
    ("suppose", "classic", "3352", "4612 1351 3442"),
    ("game_2", "cores-1", "2531", "3336 3442 2311 5321 2531"),
)


def start(number: int) -> "Route":
    """Lessons count from 1. After the last comes their list."""
    if number > len(LESSONS):
        return routes.lessons(len(LESSONS))
    _, level, secret, rows = LESSONS[number - 1]
    if not rows:
        return routes.trying(number)
    game = Game(VARIANTS[level], [int(peg) for peg in secret])
    for row in rows.split():
        game.submit([int(peg) for peg in row])
    return routes.reasoning(Exercise(game, number), "lesson")


def is_done(session: "Session", number: int) -> bool:
    return bool(session.lessons >> (number - 1) & 1)


def finish(session: "Session", number: int) -> None:
    if not is_done(session, number):
        session.lessons, session.save_due = session.lessons | 1 << (number - 1), True
