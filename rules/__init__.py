"""The rules of Chave's games. They import nothing from outside, so they run on any Python.

Colours are the integers from 1, and 0 is a hole. A code is any sequence of them.
Whatever a caller hands in goes through codes.py.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import TypeVar

    Code = Sequence[int]
    Pegs = tuple[int, ...]
    Marks = tuple[int, int]
    History = Sequence[tuple[Code, Marks]]
    Randrange = Callable[[int], int]

    T = TypeVar("T")
    # A job yields its progress, 0 to 100, between short slices of work, and returns its result.
    Job = Generator[int, None, T]
