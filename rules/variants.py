"""The games as data: sizes, limits, and the way of counting whites."""

from rules.codes import as_row, check_code, is_code
from rules.marking import WHITES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Marks, Randrange

LAST_PUZZLE = 99999

# Colour 1 is the first name of a palette.
STANDARD = (
    "red", "yellow", "blue", "orange", "purple", "green", "brown", "black", "pink", "turquoise"
)  # fmt: skip
CORES = ("red", "green", "yellow", "blue", "pink", "turquoise", "orange", "purple")

# Saves name a level by its id, so an id never changes. The part before the dash is its game.
_TABLE = (
    # The columns are id, pegs, colours, rows, max_repeats, whites, holes and palette.
    ("codebreaker-easy", 4, 6, 10, 1, "paired", True, STANDARD),
    ("codebreaker-intermediate", 5, 8, 10, 1, "paired", True, STANDARD),
    ("codebreaker-hard", 5, 9, 12, 2, "paired", True, STANDARD),
    ("codebreaker-extreme", 6, 10, 12, 3, "paired", True, STANDARD),
    ("cores-1", 4, 6, 6, 4, "anywhere", False, CORES),
    ("cores-2", 5, 7, 8, 5, "anywhere", False, CORES),
    ("cores-3", 6, 8, 10, 6, "anywhere", False, CORES),
    ("logik", 5, 8, 10, 5, "paired", False, STANDARD),
    ("classic", 4, 6, 10, 4, "paired", False, STANDARD),
)


class Variant:
    """One level of one game. `max_repeats` equals `pegs` where a secret may repeat freely."""

    def __init__(self, row: tuple[str, int, int, int, int, str, bool, tuple[str, ...]]) -> None:
        self.id, self.pegs, self.colours, self.rows = row[:4]
        self.max_repeats, self.whites, self.holes, self.palette = row[4:]

    def score(self, secret: "Code", guess: "Code") -> "Marks":
        """Gives a guess's marks. Only the guess may have holes, and either may repeat colours."""
        if not len(secret) == len(guess) == self.pegs:
            raise ValueError(f"a code has {self.pegs} pegs")
        return WHITES[self.whites](secret, guess, self.colours)

    def contradicted_row(self, code: "Code", history: "History") -> int | None:
        """Gives the index of the first row that rules `code` out as the secret, if one does."""
        check_code(code, self.pegs, self.colours)
        for index, row in enumerate(history):
            guess, marks = as_row(row, self.pegs, self.colours)
            if self.score(code, guess) != marks:
                return index
        return None

    def could_be(self, code: "Code", history: "History") -> bool:
        """Says whether `code` may still be the secret."""
        pegs = tuple(code)
        return (
            is_code(pegs, self.pegs, self.colours)
            and max(map(pegs.count, pegs)) <= self.max_repeats
            and self.contradicted_row(pegs, history) is None
        )

    def draw_secret(self, randrange: "Randrange") -> tuple[int, ...]:
        """Draws any secret that the variant allows, each as likely as the next."""
        from rules.secrets import draw  # Late: the board needs it only to start a game.

        return draw(self, randrange)

    def puzzle(self, number: int) -> tuple[int, ...]:
        """Gives a numbered puzzle's secret. Players share these, so it must never change."""
        from rules.dice import Dice  # Late: the board needs it only to start a game.

        check("a puzzle number", number, 1, LAST_PUZZLE)
        shape = (self.pegs * 11 + self.colours) * 7 + self.max_repeats
        shape = shape * 2 + (self.whites == "anywhere")
        return self.draw_secret(Dice(shape * (LAST_PUZZLE + 1) + number).randrange)


VARIANTS = {row[0]: Variant(row) for row in _TABLE}
DUEL = VARIANTS["logik"]
# These are the solo levels in order, which a dict doesn't keep on the board.
LEVELS = tuple(VARIANTS[row[0]] for row in _TABLE if row[0] != DUEL.id)
del _TABLE


def custom(
    pegs: int,
    colours: int,
    rows: int,
    max_repeats: int | None = None,
    whites: str = "paired",
    holes: bool = False,
) -> Variant:
    """Makes a variant of the player's own, or raises ValueError if it can't be played."""
    check("pegs", pegs, 2, 6)
    check("colours", colours, 2, 10)
    check("rows", rows, 1, 12)
    if max_repeats is None or (isinstance(max_repeats, int) and max_repeats > pegs):
        max_repeats = pegs
    check("max_repeats", max_repeats, 1, pegs)
    if whites not in ("paired", "anywhere"):
        raise ValueError("whites must be 'paired' or 'anywhere'")
    if isinstance(holes, str):  # "no" would count as True.
        raise ValueError("holes must be True or False")
    if colours * max_repeats < pegs:
        raise ValueError(f"{colours} colours, {max_repeats} of each, can't fill {pegs} pegs")
    return Variant(("custom", pegs, colours, rows, max_repeats, whites, bool(holes), STANDARD))


def check(name: str, value: int, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}")
