"""Which riddles are solved."""

from chave.state.session import Session
from rules import riddles

_LEVEL_BYTES = 13  # A level's riddles have a bit each, in the order of the pack.


def is_solved(session: Session, level: int, number: int) -> bool:
    byte, bit = divmod(number - 1, 8)
    return bool(session.riddles[level * _LEVEL_BYTES + byte] >> bit & 1)


def solve(session: Session, level: int, number: int) -> None:
    byte, bit = divmod(number - 1, 8)
    session.riddles[level * _LEVEL_BYTES + byte] |= 1 << bit


def unsolved(session: Session, level: int) -> list[int]:
    return [n for n in range(1, riddles.LAST + 1) if not is_solved(session, level, n)]


def next_unsolved(session: Session, level: int, after: int = 0) -> int:
    """With all of them solved, it is simply the next."""
    left = unsolved(session, level)
    return ([n for n in left if n > after] + left + [after % riddles.LAST + 1])[0]
