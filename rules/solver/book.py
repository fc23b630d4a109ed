"""Reads the master's strategy books, a node at a time. docs/solver.md gives the format."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from rules import History
    from rules.variants import Variant

NODE = 11
# The board has no os.path, and takes "/" as Windows does.
FOLDER = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "books/"


def look_up(variant: "Variant", history: "History") -> list[int] | None:
    """The book's next guess. None if play has left the book, or if it is missing or damaged."""
    try:
        with open(FOLDER + variant.id + ".bin", "rb") as file:
            guess, answers, number = _read(file, variant, 0)
            for pegs, (black, white) in history:
                if pegs != guess or black < 0 or not 0 <= white <= variant.pegs - black:
                    return None
                index = (black + white) * (black + white + 1) // 2 + black
                if not answers >> index & 1:
                    return None
                for step in range(index):
                    number += answers >> step & 1
                guess, answers, number = _read(file, variant, number)
            return guess
    except OSError:
        return None


def _read(file: "BinaryIO", variant: "Variant", number: int) -> tuple[list[int], int, int]:
    """A node's guess, the answers that lead to another node, and the first of those nodes."""
    file.seek(number * NODE)
    data = file.read(NODE)
    # The check starts from the node's place and level, so a sound node that has strayed fails too.
    check = number
    for step in variant.id.encode() + data[:-2]:
        check = (check * 257 + step) % 65521
    if len(data) < NODE or check != int.from_bytes(data[-2:], "little"):
        raise OSError("damaged book")
    guess = [data[slot >> 1] >> 4 * (slot & 1) & 15 for slot in range(variant.pegs)]
    return guess, int.from_bytes(data[3:7], "little"), int.from_bytes(data[7:9], "little")
