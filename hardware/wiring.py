"""Which board this is. Importing it on an unknown one stops with a message."""

import sys

import board

from hardware.boards import BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

if board.board_id not in BOARDS:
    # Until a program takes the screen, the firmware shows what is printed on it.
    print(f"Chave doesn't know the board '{board.board_id}'.")
    print("It runs on:", ", ".join(sorted(BOARDS)))
    sys.exit()

WIRING = BOARDS[board.board_id]


def pin(name: str) -> "Pin":
    found: Pin = getattr(board, name)
    return found
