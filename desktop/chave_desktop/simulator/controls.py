"""Which of the computer's keys and gamepad buttons stand for the handheld's."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

# Each of the computer's keys, and what it does.
LEGEND = (
    ("Arrows", "move"),
    ("1-9, 0", "place a peg"),
    ("A, X, Space", "A"),
    ("B, Z, Backspace", "B"),
    ("Enter", "START"),
    ("Tab", "SEL"),
    ("Esc", "switch off"),
)
_KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **dict.fromkeys((pygame.K_a, pygame.K_x, pygame.K_SPACE), "a"),
    **dict.fromkeys((pygame.K_b, pygame.K_z, pygame.K_BACKSPACE), "b"),
    pygame.K_TAB: "select",
}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_FIRST_SCREENS = ("welcome", "offer")  # Start does nothing there, and people expect Enter to.
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_PUSHED, _RELEASED = 18000, 12000


class Controls:
    def __init__(self) -> None:
        controller.init()
        self._gamepads: list[controller.Controller] = []  # A gamepad is silent unless held open.
        self._tilted: set[str] = set()
        self._enter = "start"  # It comes up as the key that it went down as.

    def changes(self, event: pygame.event.Event, screen: str = "") -> list[tuple[str, bool]]:
        """The handheld's keys that an event moves, and whether each goes down."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # It may have gone again before its event is read.
                self._gamepads.append(controller.Controller(event.device_index))
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _KEYBOARD:
            return [(_KEYBOARD[event.key], event.type == pygame.KEYDOWN)]
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _ENTER:
            if event.type == pygame.KEYDOWN:
                self._enter = "a" if screen in _FIRST_SCREENS else "start"
            return [(self._enter, event.type == pygame.KEYDOWN)]
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [(_GAMEPAD[event.button], down)] if event.button in _GAMEPAD else []
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            low, high = _AXES[event.axis]
            return self._tilt(low, -event.value) + self._tilt(high, event.value)
        return []

    def _tilt(self, key: str, push: int) -> list[tuple[str, bool]]:
        was_down = key in self._tilted
        if was_down == (push > (_RELEASED if was_down else _PUSHED)):
            return []
        self._tilted ^= {key}
        return [(key, not was_down)]


def typed_peg(event: pygame.event.Event) -> int:
    """The colour of a digit, as the pegs show it, or 0. It goes by the letter, for any layout."""
    letter = getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
    return "1234567890".find(letter) + 1 if letter else 0
