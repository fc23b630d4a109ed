"""Which board this is, and its pins."""

import sys

import board

from hardware.boards import BOARDS, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


def this_board() -> Board:
    """Stops with a message on a board that has no record."""
    if board.board_id not in BOARDS:
        # Until a program takes the screen, the firmware shows what is printed on it.
        print(f"Chave doesn't know the board '{board.board_id}'.")
        print("It runs on:", ", ".join(sorted(BOARDS)))
        sys.exit()
    return BOARDS[board.board_id]


def pin(name: str) -> "Pin":
    found: Pin = getattr(board, name)
    return found
