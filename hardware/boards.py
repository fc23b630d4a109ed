"""The supported boards, as data. Pins are given by their names in the firmware's `board` module."""

from collections import namedtuple

from hardware.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

Board = namedtuple(
    "Board",
    (
        "name",
        "register",  # The buttons' shift register: clock, data and latch.
        "keys",  # Its inputs, in the order in which they are shifted out.
        "stick",  # X and Y, or None where the directions are buttons.
        "lights",
        "audio",  # The left DAC, which feeds the speaker, and a headphone jack's right or None.
        "amplifier",  # High switches the speaker on.
        "battery",
    ),
)

_REGISTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
_KEYS = (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)  # A PyGamer grounds the last four.

# By board.board_id. The PyBadge LC and the EdgeBadge call themselves "pybadge" too.
BOARDS = {
    "pygamer": Board(
        "PyGamer", _REGISTER, _KEYS, ("JOYSTICK_X", "JOYSTICK_Y"), "NEOPIXEL",
        ("SPEAKER", "A1"), "SPEAKER_ENABLE", "A6",
    ),
    "pybadge": Board(
        "PyBadge", _REGISTER, _KEYS, None, "NEOPIXEL", ("SPEAKER", None), "SPEAKER_ENABLE", "A6"
    ),
}  # fmt: skip
