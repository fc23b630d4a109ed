"""Holds the notes against one marked row."""

from rules.deduction.notes import SIZE, flaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Marks
    from rules.deduction.notes import Argument, Notes
    from rules.variants import Variant


def earnings(variant: "Variant") -> list[bytes]:
    """Gives tables[k][n]: the marks for k pegs of a colour of which the secret has n copies."""
    tables = [b""]
    for count in range(1, variant.pegs + 1):
        rising = bytes(range(count)) if variant.whites == "paired" else b"\0"
        tables.append(rising + bytes([count]) * variant.pegs)
    return tables


class Row:
    """A marked guess, by colour, so that both ways to count whites share every rule.

    A group is (colour, its slots in the guess, the table of what those pegs earn).
    """

    def __init__(
        self, variant: "Variant", tables: list[bytes], index: int, guess: "Code", marks: "Marks"
    ) -> None:
        self.index = index
        self.guess = guess
        self.black = marks[0]
        self.total = sum(marks)
        self.paired = variant.whites == "paired"
        places = bytearray(variant.colours + 1)
        for slot in range(variant.pegs):
            places[guess[slot]] |= 1 << slot
        self.groups = []
        for colour in range(1, variant.colours + 1):
            if slots := places[colour]:
                self.groups.append((colour, slots, tables[SIZE[slots]]))

    def survey(self, notes: "Notes") -> tuple[int, int, int, int]:
        """Gives the least and most marks that the notes allow, the least whites, and the slots that
        may be black.
        """
        low = high = whites = possible = 0
        places, least, most = notes.slots, notes.least, notes.most
        for colour, slots, earns in self.groups:
            if slots := slots & places[colour]:
                possible |= slots
            high += earns[most[colour]]
            if known := earns[least[colour]]:
                low += known
                whites += max(0, known - SIZE[slots])
        return low, high, whites, possible

    def gains(self, notes: "Notes") -> list[int]:
        """Lists the marks that each further peg of the secret could add, the largest first."""
        gains = []
        for colour, _, earns in self.groups:
            if gain := earns[notes.most[colour]] - earns[notes.least[colour]]:
                gains += [1] * gain if self.paired else [gain]
        return sorted(gains, reverse=True)


def failure(rows: list[Row], notes: "Notes") -> "Argument | None":
    """Finds a plain reason why no secret fits both the notes and one of the rows."""
    if found := flaw(notes):
        return found
    # How many of the secret's pegs have no known colour, and how many possible copies it must lack.
    free = notes.pegs - sum(notes.least)
    spare = sum(notes.most) - notes.pegs
    for row in rows:
        low, high, whites, possible = row.survey(notes)
        total = row.total
        if SIZE[possible & notes.placed] > row.black:
            rule = "many_blacks"
        elif SIZE[possible] < row.black:
            rule = "few_blacks"
        elif low > total:
            rule = "many_marks"
        elif high < total:
            rule = "few_marks"
        elif whites > total - row.black:
            rule = "many_whites"
        elif low + free < total and low + sum(row.gains(notes)[:free]) < total:
            rule = "crowded"
        elif high - spare > total and high - sum(row.gains(notes)[:spare]) > total:
            rule = "forced"
        else:
            continue
        return rule, (row.index,), ()
    return None
