"""The pack of riddles. With CHAVE_POSITIONS set, the slow checks take every riddle."""

import hashlib
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from chave_desktop.workshop import riddles as building
from rules import deduction, riddles, solver
from rules.game import Game
from rules.variants import VARIANTS, custom
from support.deducing import Secrets

PACK = Path(riddles.PACK).read_bytes()
CLASSIC = VARIANTS["classic"]
EVERY = "CHAVE_POSITIONS" in os.environ


def test_the_numbers_are_fixed_for_good():
    """A level that is added goes after these bytes, which must never change."""
    assert hashlib.sha256(PACK[: 9 * 99 * 32]).hexdigest() == (
        "277d52809164439ef61ffc575e4b67789b10ad1f5aecf51d118051a8fa38c758"
    )
    assert len(PACK) == len(riddles.LEVELS) * 99 * 32


@pytest.mark.parametrize("level", riddles.LEVELS)
def test_one_secret_fits_each_riddle_and_no_row_is_spare(level):
    variant = VARIANTS[level]
    everything = Secrets(variant)
    answers = set()
    for number in range(1, 100):
        history, secret = riddles.riddle(variant, number)
        answers.add(secret)
        game = Game(variant, secret)
        assert [game.submit(guess) for guess, _ in history] == [marks for _, marks in history]
        assert not game.outcome and len(history) <= (5 if variant.pegs == 4 else 9)
        # Six pegs take a tenth of a second a riddle, so only some of those are tried as a rule.
        if variant.pegs < 6 or not number % 16 or EVERY:
            first, second = (everything.fitting([row]) for row in history[:2])
            assert first.fitting(history).codes.tolist() == [list(secret)]
            assert len(second.fitting(history[2:])) > 1
            for row in range(1, len(history)):
                assert len(first.fitting(history[1:row] + history[row + 1 :])) > 1
    assert len(answers) == 99


@pytest.mark.parametrize("level", riddles.LEVELS)
def test_the_rules_solve_each_riddle_at_its_grade(level):
    variant = VARIANTS[level]
    for number in range(1, 100) if EVERY else (1, 17, 33, 34, 50, 66, 67, 83, 99):
        grade = solver.finish(deduction.grade(variant, riddles.riddle(variant, number)[0]))
        assert grade == riddles.grade(number) == 1 + (number > 33) + (number > 66)


def test_the_command_builds_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(riddles, "LEVELS", riddles.LEVELS[:1])
    assert CliRunner().invoke(building.main, [str(tmp_path / "pack")]).exit_code == 0
    assert (tmp_path / "pack").read_bytes() == PACK[: 99 * 32]


@pytest.mark.parametrize("number", [0, 100, -1, 1.0, "1", None, True])
def test_a_number_out_of_range(number):
    for ask in (riddles.grade, lambda number: riddles.riddle(CLASSIC, number)):
        with pytest.raises(ValueError, match="a riddle number must be a whole number from 1 to 99"):
            ask(number)


def test_a_custom_game_has_no_riddles():
    with pytest.raises(ValueError, match="no riddles"):
        riddles.riddle(custom(4, 6, 10), 1)


def damaged_packs():
    yield from (None, b"", PACK[:-1], PACK[:-32], bytes(len(PACK)), b"\xff" * len(PACK))
    yield PACK[:-32] + PACK[-64:-32]
    for place in range(len(PACK) - 32, len(PACK)):
        yield PACK[:place] + bytes([PACK[place] ^ 1 << place % 8]) + PACK[place + 1 :]


def test_a_damaged_or_missing_pack(tmp_path, monkeypatch):
    first = riddles.riddle(CLASSIC, 1)
    monkeypatch.setattr(riddles, "PACK", str(path := tmp_path / "riddles.bin"))
    for pack in damaged_packs():
        if pack is not None:
            path.write_bytes(pack)
        with pytest.raises(riddles.DamagedPack, match="riddles.bin, is missing or damaged"):
            riddles.riddle(CLASSIC, 99)
    assert riddles.riddle(CLASSIC, 1) == first
