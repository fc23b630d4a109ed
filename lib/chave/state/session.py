"""Everything that outlasts a screen: settings, scores, and the game in progress."""

from chave.state.scores import Scores
from rules.variants import custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match

# Each is a name, its number of values, and its default. A new one goes at the end, and raises the
# save's version.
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
RIDDLE_BYTES = 9 * 13  # Nine levels have 99 riddles each, and a riddle takes a bit.


class Session:
    def __init__(self) -> None:
        self.settings = {name: default for name, _, default in SETTINGS}
        self.language = ""  # Until the player chooses one, the firmware's is used.
        self.custom = custom(4, 6, 10)
        self.scores = Scores()
        self.match: Match | None = None
        # The menus come back as they were left. These wait for the next save, and never cause one.
        self.last_choice = ""
        self.puzzle_level, self.puzzle_number, self.riddle_level = 0, 1, 0
        self.lessons = 0  # It has a bit for each lesson that is done.
        self.riddles = bytearray(RIDDLE_BYTES)  # See ui/progress.py.
        self.save_due = False  # The loop saves before it shows the frame.

    def unfinished(self) -> "Match | None":
        return self.match if self.match and not self.match.game.outcome else None

    def begin(self, match: "Match") -> None:
        """A new game is first saved with its first row, unless an old one must leave the save."""
        if before := self.unfinished():
            if before.is_at_stake():
                before.give_up()
            self.save_due = True
        self.match = match
