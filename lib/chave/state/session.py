"""Everything that outlasts a screen: settings, scores, and the game in progress."""

from collections import namedtuple

from chave.state.match import Match
from chave.state.scores import Scores
from rules.variants import custom

Setting = namedtuple("Setting", "name values default")

# A new one goes at the end, and raises the save's version.
SETTINGS = (
    Setting("sound", 3, 2),
    Setting("lights", 4, 2),
    Setting("screen", 4, 3),
    Setting("marks", 4, 0),
    Setting("digits", 2, 1),
    Setting("copy", 2, 0),
    Setting("count", 2, 0),
    Setting("coach", 2, 0),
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
        self.riddles = bytearray(RIDDLE_BYTES)  # See progress.py.
        self.take_as_saved()

    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.game.outcome else None

    def begin(self, match: Match) -> None:
        if (before := self.unfinished()) and before.is_at_stake():
            before.give_up()
        self.match = match

    def has_moved_on(self) -> bool:
        """Whether there is progress to save."""
        left = self._saved_match is not None and self._saved_match is not self.unfinished()
        return left or self._progress() != self._saved_progress

    def has_new_preferences(self) -> bool:
        """These can wait for the next screen, so that stepping through a setting is one write."""
        return self._preferences() != self._saved_preferences

    def has_new_notes(self) -> bool:
        """These wait for a pause in the presses, so that the way back to the board is quick."""
        return self._notes() != self._saved_notes

    def take_as_saved(self) -> None:
        self._saved_match, self._saved_progress = self.unfinished(), self._progress()
        self._saved_preferences, self._saved_notes = self._preferences(), self._notes()

    def save_again(self) -> None:
        self._saved_progress = None

    def _progress(self) -> object:
        match = self.unfinished()
        return self.scores.changes, self.lessons, bytes(self.riddles), match and match.progress()

    def _preferences(self) -> object:
        return dict(self.settings), self.language, self.custom

    def _notes(self) -> bytes:
        match, written = self.unfinished(), b""
        if match:  # Blank notes are the same as none.
            for own, crossed in zip(match.own_notes, match.crossed):
                written += own.ruled_out + own.placed + crossed.to_bytes(2, "big")
        return written.rstrip(b"\0")
