"""Opens the parts that a PyGamer and a PyBadge have. `Described` adds those of other boards."""

import board
from keypad import ShiftRegisterKeys

from hardware.boards import Board, words
from hardware.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from audiobusio import I2SOut
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from busdisplay import BusDisplay
    from displayio import Group
    from keypad import Keys
    from microcontroller import Pin

    Output = AudioOut | PWMAudioOut | I2SOut
    Scanner = tuple[Keys | ShiftRegisterKeys, tuple[str, ...]]


class Wiring:
    dims = True  # The screen's brightness can be set.
    frame: "Callable[[Group, BusDisplay], Group] | None" = None  # For a screen of another size.
    stretch = 1  # The sound needs this many samples in half a cycle.
    rests_low = False  # Between notes its output is at the bottom, and not in the middle.

    def __init__(self, lines: Board) -> None:
        self.lines = lines
        self.panel: BusDisplay = getattr(board, "DISPLAY", None)  # type: ignore[assignment]

    def scanner(self) -> "Scanner":
        """With the key of each of its inputs. A PyGamer grounds the last four."""
        wires = words(self.lines.buttons)
        register = ShiftRegisterKeys(
            clock=pin(wires["clock"]),
            data=pin(wires["data"]),
            latch=pin(wires["latch"]),
            key_count=8,
            value_when_pressed=True,
        )
        return register, (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)

    def audio(self) -> "Output":
        from audioio import AudioOut  # An RP2040 has no DAC, and so no such module.

        wires = words(self.lines.sound)
        if "right" in wires:
            return AudioOut(pin(wires["dac"]), right_channel=pin(wires["right"]))
        return AudioOut(pin(wires["dac"]))


def pin(name: str) -> "Pin":
    found: Pin = getattr(board, name)
    return found
