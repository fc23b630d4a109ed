"""What a player has worked out so far, and the steps that add to it."""

from rules.codes import as_number
from rules.solver.arrangements import BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable

    from rules.variants import Variant

    # ("at", colour, slot), ("not_at", colour, slot), ("least", colour, n) or ("most", colour, n).
    Fact = tuple[str, int, int]
    Facts = tuple[Fact, ...]
    # A step's rule, rows and facts. The search makes thousands, and tuples cost the least.
    Argument = tuple[str, tuple[int, ...], Facts]
    # A search yields the steps that it finds, and between them its work, counted in looks at a row.
    Search = Generator["Step | int"]

# A set of slots is an integer with a bit for each. SIZE[slots] is how many it holds.
SIZE = BITS


def members(slots: int) -> tuple[int, ...]:
    return tuple([slot for slot in range(6) if slots >> slot & 1])


class Step:
    """One deduction. Each tier's module lists its rules.

    `rows` are those that it rests on, from 0, and `pegs` the (row, slot) of each peg that it speaks
    of. A supposition's `chain` has the steps that would follow from it, of which the last fails.
    `about` holds whatever else a rule's sentence needs.
    """

    def __init__(
        self, rule: str, rows: tuple[int, ...], facts: "Facts", about: tuple[int, ...] = ()
    ) -> None:
        self.rule = rule
        self.rows = rows
        self.facts = facts
        self.about = about
        self.chain: tuple[Step, ...] = ()
        self.pegs: tuple[tuple[int, int], ...] = ()


class Notes:
    """For each colour, the slots where it may stand, and its least and most copies.

    The tables are indexed by colour, and a hole has no slots and no copies. `placed` is the set of
    slots whose peg is known. Notes are never changed once made: `learn` gives new ones.
    """

    def __init__(
        self, pegs: int, placed: int, slots: bytearray, least: bytearray, most: bytearray
    ) -> None:
        self.pegs = pegs
        self.colours = len(slots) - 1
        self.placed = placed
        self.slots = slots
        self.least = least
        self.most = most

    def places(self, colour: int) -> tuple[int, ...]:
        """Gives the slots, from 0, where the colour may stand."""
        colour = as_number("a colour", colour, 1, self.colours)
        return members(self.slots[colour])

    def copies(self, colour: int) -> tuple[int, int]:
        """Gives the least and the most copies of the colour that the secret may hold."""
        colour = as_number("a colour", colour, 1, self.colours)
        return self.least[colour], self.most[colour]

    def code(self) -> tuple[int, ...]:
        """Gives the pegs that are known to be in place, with 0 in the other slots."""
        pegs = [0] * self.pegs
        for colour, slots in enumerate(self.slots):
            for slot in members(slots & self.placed):
                pegs[slot] = colour
        return tuple(pegs)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Notes)
            and (self.pegs, self.placed, self.slots) == (other.pegs, other.placed, other.slots)
            and (self.least, self.most) == (other.least, other.most)
        )


def blank(variant: "Variant") -> Notes:
    """Makes the notes before any row."""
    slots = bytearray([0] + [(1 << variant.pegs) - 1] * variant.colours)
    most = bytearray([0] + [variant.max_repeats] * variant.colours)
    return Notes(variant.pegs, 0, slots, bytearray(len(slots)), most)


def learn(notes: Notes, facts: "Iterable[Fact]") -> Notes:
    """Makes new notes with the facts added. Raises ValueError if they contradict the old."""
    for fact in facts:
        kind, colour, value = fact
        if kind not in ("at", "not_at", "least", "most"):
            raise ValueError("a fact's kind must be 'at', 'not_at', 'least' or 'most'")
        colour = as_number("a fact's colour", colour, 1, notes.colours)
        value = as_number("a fact's value", value, 0, notes.pegs - (kind in ("at", "not_at")))
        notes = assume(notes, ((kind, colour, value),))
        if flaw(notes):
            raise ValueError(f"the fact {fact} contradicts the notes")
    return notes


def assume(notes: Notes, facts: "Facts") -> Notes:
    """As `learn`, but what comes out may have a flaw."""
    placed = notes.placed
    slots, least, most = notes.slots[:], notes.least[:], notes.most[:]
    for kind, colour, value in facts:
        if kind == "least":
            least[colour] = max(least[colour], value)
        elif kind == "most":
            most[colour] = min(most[colour], value)
        elif kind == "not_at":
            slots[colour] &= ~(1 << value)
        else:
            placed |= 1 << value
            for other in range(len(slots)):
                if other != colour:
                    slots[other] &= ~(1 << value)
    # This much goes without saying: a placed peg is a copy, and copies need slots.
    for colour in range(1, len(slots)):
        copies = SIZE[slots[colour] & placed]
        if copies > least[colour]:
            least[colour] = copies
        if copies >= most[colour]:
            slots[colour] &= placed
        elif SIZE[slots[colour]] < most[colour]:
            most[colour] = SIZE[slots[colour]]
    return Notes(notes.pegs, placed, slots, least, most)


def flaw(notes: Notes) -> "Argument | None":
    """Says why no secret can match these notes, whatever the rows, if that is plain to see."""
    empty = (1 << notes.pegs) - 1
    least, most = notes.least, notes.most
    for colour, slots in enumerate(notes.slots):
        empty &= ~slots
        if least[colour] > most[colour]:
            rule = "no_room" if least[colour] > SIZE[slots] else "no_copies"
            return rule, (), (("least", colour, least[colour]),)
    if empty:
        slot = members(empty)[0]
        return "no_colour", (), tuple([("not_at", colour, slot) for colour in range(1, len(most))])
    if sum(least) > notes.pegs:
        return "many_pegs", (), ()
    return ("few_pegs", (), ()) if sum(most) < notes.pegs else None
