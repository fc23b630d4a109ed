"""The rules of Chave's games. They import nothing from outside, so they run on any Python.

Colours are the integers from 1, and 0 is a hole. A code is any sequence of them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Code = Sequence[int]
    Marks = tuple[int, int]
    History = Sequence[tuple[Code, Marks]]
    Randrange = Callable[[int], int]
