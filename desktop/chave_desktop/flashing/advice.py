"""How to restart a board, in words that fit it. A Pico has no reset button."""

import re
from contextlib import suppress
from pathlib import Path

_RASPBERRY_PI = re.compile(rb" with rp2[0-9]{3}", re.IGNORECASE)


def restart(drive: Path) -> str:
    if _has_a_raspberry_pi_chip(drive):
        return "unplug the board and power it up afresh"
    return "press the board's reset button"


def safe_mode(drive: Path) -> str:
    if _has_a_raspberry_pi_chip(drive):
        return "turn it off and on, and press BOOTSEL within the next second"
    return "press reset twice, about a second apart"


def _has_a_raspberry_pi_chip(drive: Path) -> bool:
    with suppress(OSError):
        return bool(_RASPBERRY_PI.search((drive / "boot_out.txt").read_bytes()))
    return False
