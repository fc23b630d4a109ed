"""What a player has written in the grid. It may be wrong, so nothing reasons from it."""

from rules.deduction.notes import Notes
from rules.variants import Variant

MOST_COLOURS, MOST_PEGS = 10, 6


class OwnNotes:
    def __init__(self) -> None:
        self.ruled_out = bytearray(1 + MOST_COLOURS)  # Each colour has a bit for each slot.
        self.placed = bytearray(MOST_PEGS)  # Each slot has its colour, or 0.

    def is_blank(self) -> bool:
        return not (any(self.ruled_out) or any(self.placed))

    def as_grid(self, variant: Variant, crossed: int) -> Notes:
        """They say nothing of how many copies a colour has."""
        slots, placed = bytearray(1 + variant.colours), 0
        for slot, colour in enumerate(self.placed):
            if colour:
                slots[colour] |= 1 << slot
                placed |= 1 << slot
        for colour in range(1, len(slots)):
            if not crossed >> colour & 1:
                slots[colour] |= (1 << variant.pegs) - 1 & ~(placed | self.ruled_out[colour])
        return Notes(variant.pegs, placed, slots, bytearray(), bytearray())
