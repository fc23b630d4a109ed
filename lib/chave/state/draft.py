"""The row that the player is putting together, and what each key does to it."""

from hardware.keys import HOLD_B, SIDEWAYS, VERTICAL, A, B
from rules.variants import Variant


class Draft:
    """`slot` is where the cursor is. One past the last slot is the send button."""

    def __init__(self, variant: Variant, above: tuple[int, ...] = ()) -> None:
        self.pegs = [0] * variant.pegs
        self.slot = 0
        self.above = above or bytes(variant.pegs)
        self.colours = variant.colours

    def on_tick(self) -> bool:
        return self.slot == len(self.pegs)

    def colour(self) -> int:
        """The peg under the cursor, or 0."""
        return 0 if self.on_tick() else self.pegs[self.slot]

    def edit(self, key: str, crossed: int = 0) -> bool:
        """Applies a key, or says False if it can't act. `crossed` has a bit for each colour."""
        if key in SIDEWAYS:
            self.slot = max(0, min(len(self.pegs), self.slot + SIDEWAYS[key]))
        elif key in VERTICAL:
            if self.on_tick() and all(self.pegs):
                return False
            if self.on_tick():
                self.slot = self.pegs.index(0)
            self.cycle(VERTICAL[key], crossed)
        elif key == A:
            above = self.above[self.slot]
            self.pegs[self.slot] = self.colour() or (0 if crossed >> above & 1 else above)
            self.slot += 1
        elif key == B:
            if not (self.slot or self.colour()):
                return False
            if not self.colour():
                self.slot = max(0, self.slot - 1)
            self.place(0)
        elif key == HOLD_B:
            self.pegs, self.slot = [0] * len(self.pegs), 0
        return True

    def place(self, peg: int) -> None:
        """From the send button, this steps back to the last slot."""
        self.slot = min(self.slot, len(self.pegs) - 1)
        self.pegs[self.slot] = peg

    def cycle(self, step: int, crossed: int) -> None:
        colour = self.colour() or self.above[self.slot] or (0 if step > 0 else 1)
        for _ in range(self.colours):
            colour = (colour - 1 + step) % self.colours + 1
            if not crossed >> colour & 1:
                break
        self.place(colour)
