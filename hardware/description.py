"""What a description may say. The board and `chave flash` both check it with this."""

from hardware.boards import ADAFRUITS, KEYS, OTHERS, Board, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DRIVERS = ("st7735r", "st7789")
WIDTH, HEIGHT = 160, 128
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Each way to write a line: the words that it needs, and those that it may have too.
_PANEL = "reset backlight rotation colstart rowstart bgr invert"
_FORMS = {
    "CHAVE_DISPLAY": [("driver clock data command select width height", _PANEL)],
    "CHAVE_BUTTONS": [("up down left right a b start select", ""), ("clock data latch", "")],
    "CHAVE_STICK": [("x y", "")],
    "CHAVE_LIGHTS": [("neopixel", "count")],
    "CHAVE_SOUND": [
        ("pwm", "amplifier"), ("dac", "right amplifier"), ("i2s clock word", "amplifier"),
    ],
    "CHAVE_BATTERY": [("pin divider", "")],
    "CHAVE_LABELS": [("", "a b start select")],
}  # fmt: skip
_BY_A_STICK = ("up", "down", "left", "right")
_NUMBERS = {
    "width": (WIDTH, 320), "height": (HEIGHT, 320), "rotation": (0, 270), "colstart": (0, 160),
    "rowstart": (0, 160), "bgr": (0, 1), "invert": (0, 1), "count": (5, 30), "divider": (2, 10),
}  # fmt: skip


def described(board_id: str, setting: "Callable[[str], object]") -> Board:
    """The board's record, if it has one, with each line that is set in place of its own."""
    if board_id in ADAFRUITS:  # They have no heap to spare for the code that reads other lines.
        return ADAFRUITS[board_id]
    record = OTHERS.get(board_id) or [""] * 7 + [board_id]
    lines = [(setting(key), own) for key, own in zip(KEYS, record)]
    return Board(*[own if line is None else str(line).strip() for line, own in lines])


class Checker:
    """`find` gives the pin of a name, which may have several, or None if there is no such pin."""

    def __init__(self, board: Board, find: "Callable[[str], object]") -> None:
        self._board, self._find = board, find
        self._users: dict[object, str] = {}

    def check(self, key: str) -> dict[str, str]:
        """Gives a line's words, or raises ValueError with its first slip."""
        line = self._board[KEYS.index(key)]
        if not line or key not in _FORMS:
            return {}
        given = _well_formed(line)
        self._check_names(key, given)
        for name, value in given.items():
            if key == "CHAVE_LABELS":
                _require(len(value) == 1 and value in LETTERS, f"{name} must be a capital letter")
            elif name == "driver":
                _require(value in DRIVERS, f"no driver {value}: use {' or '.join(DRIVERS)}")
            elif name in _NUMBERS:
                _check_number(name, value)
            else:
                self._claim(f"{name} in {key}", value)
        return given

    def _check_names(self, key: str, given: dict[str, str]) -> None:
        def known(form: tuple[str, str]) -> int:
            return len([name for name in " ".join(form).split() if name in given])

        needed, optional = [names.split() for names in max(_FORMS[key], key=known)]
        for name in given:
            allowed = needed + optional
            _require(name in allowed, f"unknown word {name}: use {' '.join(allowed)}")
        for name in needed:
            _require(name in given or (self._board.stick and name in _BY_A_STICK), f"no {name}=")

    def _claim(self, user: str, name: str) -> None:
        pin = self._find(name)
        _require(pin is not None, f"this board has no pin {name}")
        _require(pin not in self._users, f"{name} is used twice: also for {self._users.get(pin)}")
        self._users[pin] = user


def _well_formed(line: str) -> dict[str, str]:
    _require(max(line.encode()) < 128, "a letter or a space is not plain ASCII")
    names: list[str] = []
    for word in line.split():
        name, _, value = word.partition("=")
        _require(name and value, f"{word} is not name=value, with no spaces")
        _require(name not in names, f"{name}= comes twice")
        names.append(name)
    return words(line)


def _check_number(name: str, value: str) -> None:
    low, high = _NUMBERS[name]
    number = -1 if value.strip("0123456789") else int(value)
    small = name in ("width", "height") and 0 <= number < low
    _require(not small, f"{name}={value} is too small: Chave needs {WIDTH} across, {HEIGHT} down")
    _require(name != "rotation" or number % 90 == 0, "rotation must be 0, 90, 180 or 270")
    _require(low <= number <= high, f"{name} must be a whole number from {low} to {high}")


def _require(holds: object, slip: str) -> None:
    if not holds:
        raise ValueError(slip)
