"""Stand-ins for the firmware's modules, as CircuitPython 9.2 and 10 define them.

Each has only what the game and its libraries use, and refuses what the firmware refuses. A name
that is missing here fails loudly, so that it gets checked against the firmware before it is added.
"""

from types import ModuleType


def module(name: str, /, **contents: object) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents)
    return made


def whole(value: object, name: str, low: int = -(1 << 30), high: int = 1 << 30) -> int:
    """An argument that the firmware reads as an integer in a range."""
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return value


def check_type(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
