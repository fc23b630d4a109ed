"""Everything that outlasts a screen: settings, results, and the game in progress."""

from chave import saves
from chave.match import OPPONENTS
from rules.variants import custom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.match import Match
    from hardware.store import Store


class Session:
    def __init__(self) -> None:
        self.settings = {name: default for name, _, default in saves.SETTINGS}
        self.language = ""  # Until the player chooses, the firmware's.
        self.custom = custom(4, 6, 10)
        self.name = ""  # The last signature, and its date.
        self.date = 0
        self.levels: dict[str, bytes] = {}  # Still packed: scores.Level opens one when needed.
        self.duels = [0] * 3 * len(OPPONENTS)  # White's wins, Black's and draws, by opponent.
        self.match: Match | None = None
        self.places: dict[str, int] = {}  # Where the menus' cursors were left. Not saved.

        self.due = False  # Set this to have it saved at the end of the frame.
        self.locked = False  # A newer version's record is there, and must not be written over.
        self.sequence = 0
        self.fingerprint: int | None = None  # Of what was last read or written.

    def unfinished(self) -> "Match | None":
        return self.match if self.match and not self.match.play.outcome else None

    def moved(self) -> None:
        """Follows every move in the match. Its result goes into the same write as its last row."""
        self.due = True
        if not self.unfinished():
            from chave.scores import record_result

            record_result(self)

    def save_if_due(self, store: "Store") -> bool:
        """False if a write failed. What it held goes into the next one."""
        due, self.due = self.due, False
        if not due or self.locked:
            return True
        parts = saves.pack(self)
        fingerprint = saves.checksum(parts)
        if fingerprint == self.fingerprint:
            return True
        self.sequence = min(self.sequence + 1, saves.LAST_SEQUENCE)
        written = store.write_memory(saves.seal(parts, self.sequence))
        self.fingerprint = fingerprint if written else None
        return written
