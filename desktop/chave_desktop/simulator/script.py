"""Scripts of key presses, such as "up right a:hold b:250 wait:500"."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import click

from chave_desktop.simulator.firmware.keypad import INPUTS
from chave_desktop.simulator.handheld import Handheld

_TAP_MS, _HOLD_MS, _GAP_MS = 60, 600, 60
_LONGEST_MS = 3_600_000


@dataclass(frozen=True)
class Word:
    key: str | None  # None for a wait.
    milliseconds: int


def parse(script: str) -> list[Word]:
    return [_parse_word(word) for word in script.lower().replace(",", " ").split()]


def _parse_word(word: str) -> Word:
    key, colon, length = word.partition(":")
    if key == "wait":
        if _is_length(length, shortest=0):
            return Word(None, int(length))
        raise _mistake(word, f"is no wait: write wait:MS, up to wait:{_LONGEST_MS}")
    if key not in INPUTS:
        raise _mistake(
            word,
            "is no key: use up, down, left, right, a, b, start or select,"
            " each with an optional :hold or :MS, or wait:MS",
        )
    if not colon:
        return Word(key, _TAP_MS)
    if length == "hold":
        return Word(key, _HOLD_MS)
    if _is_length(length, shortest=1):
        return Word(key, int(length))
    raise _mistake(
        word,
        f"is no length of press: write {key}:hold, or whole milliseconds"
        f" from {key}:1 to {key}:{_LONGEST_MS}",
    )


def _is_length(text: str, shortest: int) -> bool:
    return bool(re.fullmatch("[0-9]{1,7}", text)) and shortest <= int(text) <= _LONGEST_MS


def _mistake(word: str, cause: str) -> click.ClickException:
    return click.ClickException(f"{word[:30]!r} in --keys {cause}.")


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
