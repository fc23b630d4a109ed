"""The game's colours, as 0xRRGGBB."""

NIGHT = 0x101820
SLATE = 0x586880
LIT_ROW = 0x8090B0
SHADE = 0x303C50
GREY = 0x98A4B8
WHITE = 0xF8F8F8
GOLD = 0xFFC830

# By the names in a variant's palette.
PEGS = {
    "red": 0xE02020,
    "yellow": 0xFFE830,
    "blue": 0x2050F8,
    "orange": 0xFF9010,
    "purple": 0x9028B8,
    "green": 0x20B860,
    "brown": 0x683810,
    "black": 0x000000,
    "pink": 0xFFA8D0,
    "turquoise": 0x48E8E0,
}

# (black mark, white mark). The first of each pair is the darker, so greyscale tells them apart.
MARKS = ((0x000000, WHITE), (0xC00000, WHITE), (0x0010B0, 0xFFE830), (0x003810, 0xFFB0D8))
