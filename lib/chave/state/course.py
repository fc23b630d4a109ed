"""The lessons in order, and which are done."""

from collections import namedtuple

from chave.state.session import Session

Plan = namedtuple("Plan", "name level secret rows")

# A lesson in a rule has no spare row, and can't be solved without that rule. The row that wins a
# worked game is left to the player.
LESSONS = (
    Plan("goal", "classic", "", ""),
    Plan("no_marks", "classic", "5555", "4142 6663"),
    Plan("no_blacks", "classic", "1313", "3162 4526 2431"),
    Plan("play", "codebreaker-easy", "", ""),
    Plan("all_marks", "classic", "2645", "6524 5233 5432"),
    Plan("count_marks", "classic", "5354", "6536 2146 4261 3422"),
    Plan("count_blacks", "classic", "5122", "5632 2125"),
    Plan("choose", "classic", "1236", "1231 1232 1233"),
    Plan("compare", "classic", "4321", "6325 1366 4361"),
    Plan("add", "classic", "1535", "5432 4235 1133 5566"),
    Plan("suppose", "classic", "3352", "4612 1351 3442"),
    Plan("whites", "classic", "", ""),
    Plan("game_1", "cores-1", "3123", "1114 1332 2155 2616 3121"),
    Plan("game_2", "cores-1", "2531", "3336 3442 2311 5321"),
)
# Each lesson's bit in a save. It goes with the lesson if the order changes, and a new lesson takes
# the next free one. They stand apart so that finishing a lesson needn't load the table.
BITS = (0, 1, 2, 12, 3, 4, 5, 13, 8, 9, 10, 6, 7, 11)
REAL_GAME, SIX_PAIRS = 4, 14  # The numbers of "play" and "game_2".


def is_done(session: Session, number: int) -> bool:
    return bool(session.lessons >> BITS[number - 1] & 1)


def finish(session: Session, number: int) -> None:
    session.lessons |= 1 << BITS[number - 1]
