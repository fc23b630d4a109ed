"""Dates, packed into 16 bits so that a later one is a larger number. The board has no clock."""

from hardware import beside

FIRST_YEAR, LAST_YEAR = 2000, 2127


def pack(year: int, month: int, day: int) -> int:
    return (year - FIRST_YEAR) << 9 | month << 5 | day


def unpack(date: int) -> tuple[int, int, int]:
    return FIRST_YEAR + (date >> 9), date >> 5 & 15, date & 31


def days_in(year: int, month: int) -> int:
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 or year % 400 == 0) else 28
    return 30 if month in (4, 6, 9, 11) else 31


def is_real(date: int) -> bool:
    year, month, day = unpack(date)
    return FIRST_YEAR <= year <= LAST_YEAR and 1 <= month <= 12 and 1 <= day <= days_in(year, month)


def today(last: int) -> int:
    """The best guess: the later of the last date entered and the day of flashing."""
    try:
        with open(beside(beside(__file__, "")[:-1], "flashed.txt")) as file:
            date = pack(*map(int, file.read(10).split("-")))
    except (OSError, ValueError, TypeError):
        date = 0
    return max(last, date if is_real(date) else pack(FIRST_YEAR, 1, 1))
