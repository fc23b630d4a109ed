"""The games as data: sizes, limits, and the way of counting whites."""

from rules.codes import as_code, as_history, as_number, integer
from rules.dice import Dice
from rules.marking import WHITES
from rules.secrets import draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Marks, Pegs, Randrange

LAST_PUZZLE = 99999

# Colour 1 is the first name of a palette.
STANDARD = (
    "red", "yellow", "blue", "orange", "purple", "green", "brown", "black", "pink", "turquoise"
)  # fmt: skip
CORES = ("red", "green", "yellow", "blue", "pink", "turquoise", "orange", "purple")


class Variant:
    """One level of one game. `max_repeats` equals `pegs` where a secret may repeat freely."""

    def __init__(
        self,
        id: str,
        pegs: int,
        colours: int,
        rows: int,
        max_repeats: int,
        whites: str,
        holes: bool,
        palette: tuple[str, ...],
    ) -> None:
        self.id = id
        self.pegs = pegs
        self.colours = colours
        self.rows = rows
        self.max_repeats = max_repeats
        self.whites = whites
        self.holes = holes
        self.palette = palette

    def score(self, secret: "Code", guess: "Code") -> "Marks":
        """Gives a guess's marks. Only the guess may have holes, and either may repeat colours."""
        secret = as_code(secret, self.pegs, self.colours)
        return WHITES[self.whites](secret, as_code(guess, self.pegs, self.colours, True))

    def contradicted_row(self, code: "Code", history: "History") -> int | None:
        """Gives the index of the first row that rules `code` out as the secret, if one does."""
        secret = as_code(code, self.pegs, self.colours)
        return self._contradicted(secret, as_history(history, self.pegs, self.colours))

    def could_be(self, code: "Code", history: "History") -> bool:
        """Says whether `code` may still be the secret."""
        rows = as_history(history, self.pegs, self.colours)
        try:
            secret = as_code(code, self.pegs, self.colours)
        except ValueError:
            return False
        return (
            max(map(secret.count, secret)) <= self.max_repeats
            and self._contradicted(secret, rows) is None
        )

    def _contradicted(self, secret: "Pegs", rows: "list[tuple[Pegs, Marks]]") -> int | None:
        for index, (guess, marks) in enumerate(rows):
            if WHITES[self.whites](secret, guess) != marks:
                return index
        return None

    def draw_secret(self, randrange: "Randrange") -> tuple[int, ...]:
        """Draws any secret that the variant allows, each as likely as the next."""
        return draw(self, randrange)

    def puzzle(self, number: int) -> tuple[int, ...]:
        """Gives a numbered puzzle's secret. Players share these, so it must never change."""
        number = as_number("a puzzle number", number, 1, LAST_PUZZLE)
        shape = (self.pegs * 11 + self.colours) * 7 + self.max_repeats
        shape = shape * 2 + (self.whites == "anywhere")
        return self.draw_secret(Dice(shape * (LAST_PUZZLE + 1) + number).randrange)


# Saves name a level by its id, so an id never changes. The part before the dash is its game.
# The solver and deduction take no more pegs or colours than `custom` allows.
_TABLE = (
    # The columns are id, pegs, colours, rows, max_repeats, whites, holes and palette.
    Variant("codebreaker-easy", 4, 6, 10, 1, "paired", True, STANDARD),
    Variant("codebreaker-intermediate", 5, 8, 10, 1, "paired", True, STANDARD),
    Variant("codebreaker-hard", 5, 9, 12, 2, "paired", True, STANDARD),
    Variant("codebreaker-extreme", 6, 10, 12, 3, "paired", True, STANDARD),
    Variant("cores-1", 4, 6, 6, 4, "anywhere", False, CORES),
    Variant("cores-2", 5, 7, 8, 5, "anywhere", False, CORES),
    Variant("cores-3", 6, 8, 10, 6, "anywhere", False, CORES),
    Variant("logik", 5, 8, 10, 5, "paired", False, STANDARD),
    Variant("classic", 4, 6, 10, 4, "paired", False, STANDARD),
)
VARIANTS = {level.id: level for level in _TABLE}
DUEL = VARIANTS["logik"]
# These are the solo levels in order, which a dict doesn't keep on the board.
LEVELS = tuple([level for level in _TABLE if level is not DUEL])


def custom(
    pegs: int,
    colours: int,
    rows: int,
    max_repeats: int | None = None,
    whites: str = "paired",
    holes: bool = False,
) -> Variant:
    """Makes a variant of the player's own, or raises ValueError if it can't be played."""
    pegs = as_number("pegs", pegs, 2, 6)
    colours = as_number("colours", colours, 2, 10)
    rows = as_number("rows", rows, 1, 12)
    if max_repeats is None or (integer(max_repeats) or 0) > pegs:
        max_repeats = pegs
    max_repeats = as_number("max_repeats", max_repeats, 1, pegs)
    if whites not in ("paired", "anywhere"):
        raise ValueError("whites must be 'paired' or 'anywhere'")
    if isinstance(holes, str):  # "no" would count as True.
        raise ValueError("holes must be True or False")
    if colours * max_repeats < pegs:
        raise ValueError(f"{colours} colours, {max_repeats} of each, can't fill {pegs} pegs")
    return Variant("custom", pegs, colours, rows, max_repeats, whites, bool(holes), STANDARD)
