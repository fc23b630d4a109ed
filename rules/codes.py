"""The one validator: what callers hand in becomes plain ints, which the code behind can trust."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rules import Code, History, Marks, Pegs, Randrange


class IllegalMove(ValueError):
    """A refusal: IllegalMove(reason). The reason is a code, which the texts put into words.

    "over": the game has ended.       "length": too many or too few slots.
    "colour": not one of the level's. "empty": no peg at all.
    "hole": the row must be full.     "last": the last row must be full.
    "repeats": a secret has too many copies of a colour.
    "marks": no guess can earn these marks.
    """

    @property
    def reason(self) -> str:
        return str(self.args[0])


def integer(value: "Any") -> int | None:
    """Gives any true integer, such as numpy's, as a plain int, and None for anything else.

    A float is no integer even when it is whole. Nor is a bool, which is a comparison's answer.
    """
    if type(value) is int:  # The board's int has no __index__.
        return value
    try:
        return None if isinstance(value, bool) else int(value.__index__())
    except (AttributeError, TypeError):
        return None


def as_number(name: str, value: int, low: int, high: int) -> int:
    number = integer(value)
    if number is None or not low <= number <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}")
    return number


def roll(randrange: "Randrange", stop: int) -> int:
    return as_number("what randrange gives", randrange(stop), 0, stop - 1)


def as_pegs(code: "Code", pegs: int, colours: int, lowest: int) -> "Pegs":
    """Raises IllegalMove unless the code is `pegs` integers from `lowest` to `colours`."""
    code = _items(code)
    if len(code) != pegs:
        raise IllegalMove("length")
    kind, whole = type, int  # The board is slow to look up a built-in.
    for peg in code:
        if kind(peg) is not whole or not lowest <= peg <= colours:
            break
    else:
        return code  # The game's own codes end here, without a call for each peg.
    plain = []
    for peg in code:
        number = integer(peg)
        if number is None or not lowest <= number <= colours:
            raise IllegalMove("colour")
        plain.append(number)
    return tuple(plain)


def as_code(code: "Code", pegs: int, colours: int, holes: bool = False) -> "Pegs":
    """As `as_pegs`, where the code is no move: the ValueError says in words what is wrong."""
    lowest = 0 if holes else 1
    try:
        return as_pegs(code, pegs, colours, lowest)
    except IllegalMove:
        role = "guess" if holes else "secret"
    raise ValueError(f"a {role} has {pegs} pegs, from {lowest} to {colours}, unlike {code!r}")


def as_marks(marks: "Marks") -> "Marks":
    """Gives two integers. They may still be marks that no secret earns."""
    pair = _items(marks)
    if len(pair) == 2:
        black, white = integer(pair[0]), integer(pair[1])
        if black is not None and white is not None:
            return black, white
    raise ValueError(f"marks are two whole numbers, unlike {marks!r}")


def as_history(history: "History", pegs: int, colours: int) -> "list[tuple[Pegs, Marks]]":
    """Gives a copy, so that a row played during a job doesn't disturb it."""
    try:
        given = iter(history)
    except TypeError:
        raise ValueError(f"a history is a sequence of rows, unlike {history!r}") from None
    rows = []
    for row in given:
        pair = _items(row)
        if len(pair) != 2:
            raise ValueError(f"a row is (guess, (black, white)), unlike {row!r}")
        rows.append((as_code(pair[0], pegs, colours, True), as_marks(pair[1])))
    return rows


def _items(sequence: "Any") -> "tuple[Any, ...]":
    """Gives no items for what has none, or has them in no order."""
    if type(sequence) is tuple:
        return sequence
    try:
        return () if isinstance(sequence, (set, dict)) else tuple(sequence)
    except TypeError:
        return ()
