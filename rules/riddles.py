"""Riddles: a few marked rows that exactly one secret fits.

Players share their numbers, so a riddle never changes. The pack has a record for each, level by
level. Numbers are little-endian, and a record's bytes are:

    0-2    The secret, four bits a peg, first slot lowest.
    3-29   Up to nine guesses in the same form, then zeros. Their marks are worked out.
    30-31  The checksum.
"""

from rules.codes import as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Marks, Pegs
    from rules.variants import Variant

# Each level has riddles 1 to LAST, the easiest first, in three grades of PER_GRADE.
LAST = 99
PER_GRADE = 33
# The pack holds the levels in this order. A new level goes at the end.
LEVELS = (
    "codebreaker-easy", "codebreaker-intermediate", "codebreaker-hard", "codebreaker-extreme",
    "cores-1", "cores-2", "cores-3", "logik", "classic",
)  # fmt: skip
RECORD = 32
# The board has no os.path.
PACK = __file__[: __file__.rfind(".")] + ".bin"


class DamagedPack(OSError):
    """The pack is missing or unreadable, or the riddle's record fails its check."""


def riddle(variant: "Variant", number: int) -> "tuple[list[tuple[Pegs, Marks]], Pegs]":
    """Gives (history, secret). Raises ValueError if there is no such riddle, or DamagedPack."""
    if variant.id not in LEVELS:
        raise ValueError(f"the level {variant.id} has no riddles")
    number = as_number("a riddle number", number, 1, LAST)
    index = LEVELS.index(variant.id) * LAST + number - 1
    try:
        with open(PACK, "rb") as file:
            file.seek(index * RECORD)
            record = file.read(RECORD)
    except OSError:
        record = b""
    if len(record) < RECORD or record[-2:] != checksum(index, record[:-2]):
        raise DamagedPack(f"the pack of riddles, {PACK}, is missing or damaged")
    codes = []
    for start in range(0, RECORD - 2, 3):
        if packed := int.from_bytes(record[start : start + 3], "little"):
            codes.append(tuple([packed >> 4 * slot & 15 for slot in range(variant.pegs)]))
    secret = codes[0]
    return [(guess, variant.score(secret, guess)) for guess in codes[1:]], secret


def grade(number: int) -> int:
    """Gives the grade of the riddles with this number, from 1 to 3."""
    number = as_number("a riddle number", number, 1, LAST)
    return (number - 1) // PER_GRADE + 1


def checksum(index: int, body: bytes) -> bytes:
    """It starts from the record's place, so that a sound record that has strayed fails too."""
    total = index + 1
    for byte in body:
        total = (total * 257 + byte) % 65521
    return total.to_bytes(2, "little")
