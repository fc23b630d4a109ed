"""Finds all that is certain, with the solver's way of visiting every secret that fits."""

from rules.deduction.notes import Notes
from rules.solver.arrangements import UNSEEN, arrange, fitting
from rules.solver.counting import mixes_of, prepare, shapes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import History, Job, Pegs
    from rules.solver.arrangements import Masks
    from rules.variants import Variant


def exact(variant: "Variant", history: "History", notes: Notes, brief: bool) -> "Job[Notes | None]":
    """Finds just what the secrets that fit have in common, or None if none fits.

    `notes` must be true. They only save work: no secret is sought that they rule out.

    A `brief` search is the first half of a job. It leaves a colour's most copies as noted if their
    number varies, which often lets it stop early.
    """
    if not (prepared := prepare(variant, history)):
        return None
    rows, colours, unseen, sieves = prepared
    yield 0
    # The rows with the most blacks are the quickest to dismiss a mix.
    rows = [row for black in range(6, -1, -1) for row in rows if row[1][0] == black]
    colours = [colour for colour in colours if colour == UNSEEN or notes.most[colour]]
    seen = _Seen(notes, colours, unseen)
    shapes = shapes_of(variant)
    yield 0
    work = 0
    for index, shape in enumerate(shapes):
        progress = index * (50 if brief else 100) // len(shapes)
        masks = None
        for mix in mixes_of(shape, colours, sieves):
            work += 1
            if mix and seen.wants(shape, mix):
                if not masks:
                    masks, size = yield from arrange(shape, progress)
                work += 1 + len(rows) * 2 // 3
                if kept := fitting(mix, masks, (1 << size) - 1, rows):
                    yield progress
                    work += 6
                    seen.take(shape, mix, masks, kept, brief)
                    if seen.result() == notes:
                        return notes
            if work > 6:
                work = 0
                yield progress
    return seen.result() if any(seen.most) else None


class _Seen:
    """What the secrets so far have shown, by colour. UNSEEN stands for each untried colour."""

    def __init__(self, notes: Notes, colours: list[int], unseen: list[int]) -> None:
        self.notes = notes
        self.unseen = unseen
        self.known = [colour for colour in colours if colour != UNSEEN and notes.least[colour]]
        # These are the colours that every secret has held.
        self.colours = colours
        self.least = bytearray([notes.pegs] * (UNSEEN + 1))
        self.most = bytearray(UNSEEN + 1)
        # These are the slots in which each colour has yet to be seen.
        self.slots = notes.slots + bytes(UNSEEN - notes.colours)
        self.slots[UNSEEN] = (1 << notes.pegs) - 1

    def wants(self, shape: "Pegs", mix: "Pegs") -> bool:
        """Says whether a secret of this mix is possible, and could show anything new."""
        spare = len(self.unseen) - mix.count(UNSEEN)
        for colour in self.known:
            if colour not in mix:
                return False
        if spare < 0:
            return False
        for colour, copies in zip(mix, shape):
            if self.slots[colour] or not self.least[colour] <= copies <= self.most[colour]:
                return True
        for colour in self.colours:  # noqa: SIM110 - a generator would allocate at every mix.
            if colour not in mix or colour == UNSEEN and spare:
                return True
        return False

    def take(self, shape: "Pegs", mix: "Pegs", masks: "Masks", kept: int, brief: bool) -> None:
        # A secret holds a given untried colour for certain only if it holds them all.
        lacked = UNSEEN if mix.count(UNSEEN) < len(self.unseen) else 0
        self.colours = [colour for colour in self.colours if colour in mix and colour != lacked]
        for group, colour in enumerate(mix):
            self.least[colour] = min(self.least[colour], shape[group])
            self.most[colour] = max(self.most[colour], shape[group])
            for slot, mask in enumerate(masks[group]):
                if self.slots[colour] >> slot & 1 and kept & mask:
                    self.slots[colour] ^= 1 << slot
        for colour, most in enumerate(self.most if brief else b""):
            if most > (self.least[colour] if colour in self.colours else 0):
                self.most[colour] = self.notes.pegs

    def result(self) -> Notes:
        notes = self.notes
        slots, least, most = notes.slots[:], notes.least[:], notes.most[:]
        once = shared = 0
        for colour in range(1, len(slots)):
            entry = UNSEEN if colour in self.unseen else colour
            slots[colour] &= ~self.slots[entry]
            most[colour] = min(most[colour], self.most[entry])
            least[colour] = self.least[entry] if entry in self.colours else 0
            shared |= once & slots[colour]
            once |= slots[colour]
        return Notes(notes.pegs, once & ~shared, slots, least, most)
