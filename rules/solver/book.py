"""Reads the master's strategy books, a node at a time.

books/ID.bin is a tree of nodes, breadth first, with the opening as node 0. Numbers are
little-endian, and a node's bytes are:

    0-2   The guess, four bits a peg, first slot lowest.
    3-6   A bit for each pair of marks that leads to a node: bit t * (t + 1) / 2 + black, where t is
          black + white.
    7-8   The number of the first child. The others follow, in the order of their bits.
    9-10  The check, over the level's id and bytes 0-8.

Up to five pegs, a book goes on until two secrets are left, which the live hint plays perfectly.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from rules import History
    from rules.variants import Variant

_NODE_SIZE = 11
# The board has no os.path, and takes "/" as Windows does.
FOLDER = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "books/"


def look_up(variant: "Variant", history: "History") -> list[int] | None:
    """Gives the book's next guess, or None if play has left it or it is missing or damaged."""
    try:
        with open(FOLDER + variant.id + ".bin", "rb") as file:
            guess, branches, child = _read(file, variant, 0)
            for played, (black, white) in history:
                if played != guess or black < 0 or not 0 <= white <= variant.pegs - black:
                    return None
                branch = (black + white) * (black + white + 1) // 2 + black
                if not branches >> branch & 1:
                    return None
                for earlier in range(branch):
                    child += branches >> earlier & 1
                guess, branches, child = _read(file, variant, child)
            return guess
    except OSError:
        return None


def _read(file: "BinaryIO", variant: "Variant", node: int) -> tuple[list[int], int, int]:
    """Gives a node's guess, a bit for all marks that lead to a child, and its first child."""
    file.seek(node * _NODE_SIZE)
    data = file.read(_NODE_SIZE)
    # The check starts from the node's place and level, so a sound node that has strayed fails too.
    check = node
    for byte in variant.id.encode() + data[:-2]:
        check = (check * 257 + byte) % 65521
    if len(data) < _NODE_SIZE or check != int.from_bytes(data[-2:], "little"):
        raise OSError("damaged book")
    guess = [data[slot >> 1] >> 4 * (slot & 1) & 15 for slot in range(variant.pegs)]
    return guess, int.from_bytes(data[3:7], "little"), int.from_bytes(data[7:9], "little")
