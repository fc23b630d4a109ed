"""The lessons in order, and which are done."""

from collections import namedtuple

from chave.state.session import Session

Plan = namedtuple("Plan", "name level secret rows")

# A lesson with no rows is learnt by trying pegs out.
# No lesson has a spare row, and none can be solved without the rule that it brings in. Saves keep
# a bit for each place in this list, so a new lesson goes at the end.
LESSONS = (
    Plan("goal", "classic", "", ""),
    Plan("no_marks", "classic", "5555", "4142 6663"),
    Plan("no_blacks", "classic", "1313", "3162 4526 2431"),
    Plan("all_marks", "classic", "2645", "6524 5233 5432"),
    Plan("count_marks", "classic", "5354", "6536 2146 4261 3422"),
    Plan("count_blacks", "classic", "5122", "5632 2125"),
    Plan("whites", "classic", "", ""),
    Plan("game_1", "cores-1", "3123", "1114 1332 2155 2616 3121 3123"),
    Plan("compare", "classic", "4321", "6325 1366 4361"),
    Plan("add", "classic", "1535", "5432 4235 1133 5566"),
    Plan("suppose", "classic", "3352", "4612 1351 3442"),
    Plan("game_2", "cores-1", "2531", "3336 3442 2311 5321 2531"),
)


def is_done(session: Session, number: int) -> bool:
    return bool(session.lessons >> (number - 1) & 1)


def finish(session: Session, number: int) -> None:
    session.lessons |= 1 << (number - 1)
