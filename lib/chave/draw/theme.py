"""The game's colours, as 0xRRGGBB."""

DARK, NIGHT, STRIPE, NAVY, LIT = 0x080818, 0x101830, 0x182440, 0x283058, 0x4058A8
DIM, GREY, WHITE = 0x404C80, 0x98A4D0, 0xF8FCF8
CREAM, TRAY, GOLD, BRONZE = 0xF8F0D0, 0xD8B880, 0xF8C838, 0x985810
GREEN, WINE, PLUM = 0x28A858, 0x782848, 0x281830
# A box may have any of these, and all boxes share one palette.
PAINTS = DARK, NIGHT, STRIPE, NAVY, LIT, DIM, WHITE, CREAM, TRAY, GOLD, BRONZE, GREEN, WINE, PLUM

# By the names in a variant's palette.
PEGS = {
    "red": 0xF03030,
    "yellow": 0xF8E838,
    "blue": 0x3070F8,
    "orange": 0xF89018,
    "purple": 0xA038D8,
    "green": 0x28C060,
    "brown": 0x885020,
    "black": 0x000000,
    "pink": 0xF8A8D0,
    "turquoise": 0x50F0E8,
}

# (black mark, white mark). The first of each pair is the darker, so greyscale tells them apart.
MARKS = ((0x000000, WHITE), (0xC00000, WHITE), (0x0010B0, 0xFFE830), (0x005820, 0xFFD0E8))
