"""Checks the codes and rows that callers hand in, so that the code behind can trust them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks, Pegs


def is_code(code: "Code", pegs: int, colours: int, holes: bool = False) -> bool:
    lowest = 0 if holes else 1
    try:
        for peg in code:
            if not lowest <= peg <= colours or peg % 1:
                return False
    except TypeError:
        return False
    return len(code) == pegs


def check_code(code: "Code", pegs: int, colours: int, holes: bool = False) -> None:
    if not is_code(code, pegs, colours, holes):
        role, lowest = ("guess", 0) if holes else ("secret", 1)
        raise ValueError(f"a {role} has {pegs} pegs, from {lowest} to {colours}, unlike {code!r}")


def as_marks(marks: "Marks") -> "Marks":
    """Gives two integers. They may still be marks that no secret earns."""
    try:
        black, white = marks
        if black == int(black) and white == int(white):
            return int(black), int(white)
    except (TypeError, ValueError):
        pass
    raise ValueError(f"marks are two whole numbers, unlike {marks!r}")


def as_row(row: "tuple[Code, Marks]", pegs: int, colours: int) -> "tuple[Pegs, Marks]":
    if len(row) != 2:
        raise ValueError(f"a row is (guess, (black, white)), unlike {row!r}")
    check_code(row[0], pegs, colours, True)
    return tuple(map(int, row[0])), as_marks(row[1])
