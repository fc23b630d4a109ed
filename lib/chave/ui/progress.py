"""Which riddles are solved, and the way into one."""

from chave.state.match import Exercise
from chave.texts import say
from chave.ui import routes
from rules import riddles
from rules.game import Game
from rules.variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.session import Session
    from chave.ui.routes import Route
    from chave.ui.screen import Screen

_LEVEL_BYTES = 13  # A level's riddles have a bit each, in the order of the pack.


def is_solved(session: "Session", level: int, number: int) -> bool:
    byte, bit = divmod(number - 1, 8)
    return bool(session.riddles[level * _LEVEL_BYTES + byte] >> bit & 1)


def solve(session: "Session", level: int, number: int) -> None:
    if not is_solved(session, level, number):
        byte, bit = divmod(number - 1, 8)
        session.riddles[level * _LEVEL_BYTES + byte] |= 1 << bit
        session.save_due = True


def unsolved(session: "Session", level: int) -> list[int]:
    return [n for n in range(1, riddles.LAST + 1) if not is_solved(session, level, n)]


def next_unsolved(session: "Session", level: int, after: int = 0) -> int:
    """With all of them solved, it is simply the next."""
    left = unsolved(session, level)
    return ([n for n in left if n > after] + left + [after % riddles.LAST + 1])[0]


def start(screen: "Screen", level: int, number: int) -> "Route | None":
    variant = VARIANTS[riddles.LEVELS[level]]
    try:
        history, secret = riddles.riddle(variant, number)
    except riddles.DamagedPack:
        screen.warn(say("riddle_page.damaged"))
        return None
    game = Game(variant, secret)
    game.history, screen.session.riddle_level = history, level
    return routes.riddle(Exercise(game, number))
