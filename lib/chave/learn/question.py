"""What a lesson asks about a step, and its verdict on each colour that is tried."""

from chave.learn.explanation import Reason
from chave.texts import say
from chave.texts.phrases import colour_list
from rules.deduction.notes import Notes


class Question:
    """A step may have several facts. The question is about the simplest of the first kind.

    Each set of colours has a bit for each.
    """

    def __init__(self, reasons: list[Reason], notes: Notes | None, colours: int) -> None:
        """It is about the first of `reasons`, and `notes` are as they stand before it."""
        reason, self.colours = reasons[0], colours
        self.kind = kind = reason.facts[0][0]
        self.value: int = min([fact[2] for fact in reason.facts if fact[0] == kind])
        self.known, self.missed = self._shown(notes), 0
        self.right = self._shown(reason.notes) | (kind == "no_place") << reason.facts[0][1]
        self.later = self._shown(reasons[-1].notes)

    def words(self) -> str:
        return say("lesson_card." + self.kind, self.value + 1)

    def ruled_out(self) -> str:
        new = self.right & ~self.known
        colours = [colour for colour in range(1, self.colours + 1) if new >> colour & 1]
        return say("lesson_card.ruled_out", colour_list(colours, "and"), self.value + 1)

    def judge(self, colour: int) -> str:
        """Only "right" and "wrong" are final. The same slip twice is one, as in a double press."""
        bit = 1 << colour
        if bit & self.known:
            return "known"
        if bit & self.right:
            return "right"
        if bit & self.later:
            return "later"
        self.missed |= bit
        return "again" if self.missed == bit else "wrong"

    def _shown(self, notes: Notes | None) -> int:
        """The colours that these notes make true answers."""
        colours = range(1, self.colours + 1)
        return sum([1 << colour for colour in colours if notes and self._shows(notes, colour)])

    def _shows(self, notes: Notes, colour: int) -> bool:
        if self.kind == "at":
            return notes.code()[self.value] == colour
        if self.kind == "not_at":
            return self.value not in notes.places(colour)
        if self.kind == "least":
            return notes.least[colour] > 0
        return self.kind == "most" and notes.most[colour] <= self.value
