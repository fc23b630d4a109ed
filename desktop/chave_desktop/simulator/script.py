"""Scripts of key presses, such as "up right a:hold wait:500"."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import click

from chave_desktop.simulator.firmware.keypad import INPUTS
from chave_desktop.simulator.handheld import Handheld

_TAP_MS, _HOLD_MS, _GAP_MS = 60, 600, 60
_LONGEST_WAIT_MS = 3_600_000


@dataclass(frozen=True)
class Word:
    key: str | None  # None for a wait.
    milliseconds: int


def parse(script: str) -> list[Word]:
    return [_parse_word(word) for word in script.lower().replace(",", " ").split()]


def _parse_word(word: str) -> Word:
    key, colon, rest = word.partition(":")
    if key == "wait":
        if re.fullmatch("[0-9]{1,7}", rest) and int(rest) <= _LONGEST_WAIT_MS:
            return Word(None, int(rest))
        raise click.ClickException(
            f"{word[:30]!r} in --keys is no wait: write wait:MS, up to wait:{_LONGEST_WAIT_MS}."
        )
    if key not in INPUTS or (colon and rest != "hold"):
        raise click.ClickException(
            f"{word[:30]!r} in --keys is no key: use up, down, left, right, a, b, start or select,"
            " each with an optional :hold, or wait:MS."
        )
    return Word(key, _HOLD_MS if colon else _TAP_MS)


def perform(handheld: Handheld, word: Word, run: Callable[[int], None] | None = None) -> None:
    """`run` passes the time in place of the handheld's own, for a caller that films it."""
    run = run or handheld.run
    if word.key is None:
        run(word.milliseconds)
        return
    handheld.set_key(word.key, True)
    run(word.milliseconds)
    handheld.set_key(word.key, False)
    run(_GAP_MS)
