"""The analog stick, read as a four-way pad."""

from analogio import AnalogIn

from hardware.boards import words
from hardware.keys import DOWN, LEFT, RIGHT, UP
from hardware.wiring import pin

# Sticks rest up to 3,000 off centre. Sampling the rest position at start would go wrong under a
# thumb, so the dead zone is wide instead. The gap between the two limits absorbs noise.
CENTRE = 32768
_PUSHED = 16000
_RELEASED = 10000


class Stick:
    def __init__(self, line: str) -> None:
        wires = words(line)
        self.x = AnalogIn(pin(wires["x"]))
        self.y = AnalogIn(pin(wires["y"]))

    def direction(self, current: str | None) -> str | None:
        """Where it points. The current direction holds until its own axis comes back."""
        right, down = self.x.value - CENTRE, self.y.value - CENTRE
        if current:
            push = right if current in (LEFT, RIGHT) else down
            return current if (-push if current in (LEFT, UP) else push) > _RELEASED else None
        if max(abs(right), abs(down)) < _PUSHED:
            return None
        if abs(right) > abs(down):
            return RIGHT if right > 0 else LEFT
        return DOWN if down > 0 else UP
