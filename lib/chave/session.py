"""Everything that outlasts a screen: settings, results, and the game in progress."""

from chave.match import OPPONENTS
from rules.variants import LEVELS, custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.match import Match
    from rules.variants import Variant

# Name, number of values, default. New ones go at the end, so that older saves still open.
SETTINGS = (
    ("sound", 2, 1),
    ("lights", 4, 2),
    ("screen", 4, 3),
    ("marks", 4, 0),
    ("digits", 2, 1),
    ("copy", 2, 0),
    ("count", 2, 0),
    ("coach", 2, 0),
)


def size_of(level: "Variant") -> int:
    """Of its statistics and its five best results, in the save record."""
    return 7 + 2 * level.rows + 5 * (48 + level.pegs)


def new_record() -> bytearray:
    """Room for the fullest save. It is made once: later the heap has no gap this long."""
    return bytearray(300 + sum([1 + len(level.id) + size_of(level) for level in LEVELS]))


class Session:
    def __init__(self, record: bytearray) -> None:
        # The results stay packed in the save record, and scores.Level opens one level at a time.
        self.record = record
        self.levels: dict[str, int] = {}  # Where each starts.
        self.end = 17  # Of the last: at first, just past the header and the count of levels.

        self.settings = {name: default for name, _, default in SETTINGS}
        self.language = ""  # Until the player chooses, the firmware's.
        self.custom = custom(4, 6, 10)
        self.name = ""  # The last signature, and its date.
        self.date = 0
        self.duels = [0] * 3 * len(OPPONENTS)  # White's wins, Black's and draws, by opponent.
        self.match: Match | None = None
        self.places: dict[str, int] = {}  # Where the menus' cursors were left. Not saved.

        self.due = False  # Set this to have it saved at the end of the frame.
        self.result: Match | None = None  # Just ended, and not yet counted.
        self.locked = False  # A newer version's record is there, and must not be written over.
        self.sequence = 0
        self.checksum: int | None = None  # Of the body last read or written. -1 matches nothing.

    def unfinished(self) -> "Match | None":
        return self.match if self.match and not self.match.play.outcome else None

    def moved(self) -> None:
        """Follows every move in the match."""
        self.due = True
        if not self.unfinished():
            self.result = self.match
