"""Saves as released versions wrote them. The files never change, and must always open whole."""

from pathlib import Path

import pytest

from rules.variants import LEVELS, VARIANTS
from support.oracle import code
from support.saves import contents, load, record_of

SETTINGS = ("sound", "lights", "screen", "marks", "digits", "copy", "count", "coach")
LONGEST_NAME = "ÃÇÕÉÚ" * 8 + "ÃÇÕÉ"


def save(settings, language, **differences):
    return {
        "settings": dict(zip(SETTINGS, settings, strict=True)),
        "language": language,
        "custom": (4, 6, 10, 4, "paired", False),
        "signature": ("", None),
        "duels": [0] * 12,
        "levels": {},
        "match": None,
    } | differences


def match(kind, level, secrets, rows, **differences):
    return {
        "kind": kind,
        "level": level,
        "secrets": [code(secret) for secret in secrets],
        "rows": [(code(guess), marks) for guess, marks in rows],
        "assisted": False,
        "secret_known": False,
        "opponent": 0,
        "puzzle": 0,
        "seed": 0,
        "crossed": [set(), set()],
    } | differences


def varied_level(n, level):
    table = [
        (
            place + 1,
            (2001 + n, place + 1, n + 10),
            level.puzzle(10 * n + place + 1),
            f"{level.id} é{place}",
        )
        for place in range(1 + n % 5)
    ]
    return 1000 + n, 10 + n, 20 + n, [10 * n + row + 1 for row in range(level.rows)], table


def full_level(level):
    table = [(level.rows, (2099, 12, 31), level.puzzle(n), LONGEST_NAME) for n in range(1, 6)]
    return 60000, 1000, 1000, [400 * (row + 1) for row in range(level.rows)], table


def fullest_duel():
    logik, secrets = VARIANTS["logik"], (code("87654"), code("12345"))
    guesses = [logik.puzzle(n) for n in range(1, 20)]
    rows = [(guess, logik.score(secrets[n % 2], guess)) for n, guess in enumerate(guesses[:-1])]
    duel = match("duel", "logik", ["12345", "87654"], [], crossed=[{1, 2}, {3}])
    return duel | {"rows": [*rows, (guesses[-1], None)]}


CORES_TABLE = [(2, (2025, 1, 2), code("3123"), "Zé"), (4, (2026, 3, 15), code("2531"), "")]
FORMAT_1 = {
    "solo-puzzle": save(
        (1, 0, 1, 2, 0, 0, 0, 0),
        "en",
        match=match(
            "solo",
            "codebreaker-hard",
            ["41684"],
            [("1122.", (1, 0)), ("34567", (0, 2))],
            puzzle=31415,
            crossed=[{2, 6}, set()],
        ),
    ),
    "assisted": save(
        (0, 1, 2, 3, 1, 0, 0, 0),
        "pt",
        custom=(5, 9, 7, 2, "paired", True),
        signature=("Zé", (2026, 3, 15)),
        levels={"cores-1": (9, 2, 3, [0, 1, 0, 2, 3, 1], CORES_TABLE)},
        match=match(
            "solo", "cores-1", ["3123"], [("1114", (1, 2)), ("1332", (0, 4))], assisted=True
        ),
    ),
    "custom": save(
        (0, 2, 3, 0, 0, 1, 0, 0),
        "",
        custom=(6, 10, 12, 3, "anywhere", False),
        match=match(
            "solo", (3, 7, 5, 2, "anywhere", True), ["717"], [("1.2", (0, 1))], secret_known=True
        ),
    ),
    "reverse": save(
        (0, 3, 0, 1, 0, 0, 1, 0),
        "en",
        custom=(2, 2, 1, 1, "paired", False),
        match=match(
            "reverse",
            "classic",
            [],
            [("1122", (1, 0)), ("1344", (0, 1)), ("3526", (1, 2))],
            seed=123456789,
        ),
    ),
    "computer-duel": save(
        (1, 2, 3, 0, 1, 1, 0, 1),
        "pt",
        match=match(
            "duel",
            "logik",
            ["12345", "66778"],
            [("11223", (0, 0)), ("44556", (0, 2)), ("66787", None)],
            opponent=2,
            seed=987654,
            crossed=[{1}, {8}],
        ),
    ),
    "no-game": save(
        (0, 0, 0, 0, 0, 0, 0, 1),
        "pt",
        signature=("Olá, {0} | ÇÃ", (2127, 12, 31)),
        duels=[300 * n + 1 for n in range(12)],
        levels={level.id: varied_level(n, level) for n, level in enumerate(LEVELS[:8])},
    ),
    "fullest-duel": save(
        (0, 2, 3, 2, 1, 0, 0, 1),
        "pt",
        custom=(3, 7, 9, 2, "anywhere", True),
        signature=(LONGEST_NAME, (2099, 12, 31)),
        duels=list(range(1, 13)),
        levels={level.id: full_level(level) for level in LEVELS[:8]},
        match=fullest_duel(),
    ),
}


def released(version, name):
    return (Path(__file__).parent / f"format-{version}" / f"{name}.sav").read_bytes()


@pytest.mark.parametrize("name", FORMAT_1)
def test_format_1_opens_whole_and_survives_the_next_write(name):
    session, trouble = load(released(1, name))
    assert (contents(session), trouble) == (FORMAT_1[name], None)
    assert contents(load(record_of(session))[0]) == FORMAT_1[name]


@pytest.mark.parametrize("name", FORMAT_1)
def test_the_body_is_written_as_released_until_the_version_is_raised(name):
    """An older Chave leaves a higher version alone, but calls a changed body damaged."""
    before = released(1, name)
    after = record_of(load(before)[0])
    assert after[4:6] == before[4:6]
    assert after[16:] == before[16:].rstrip(b"\xff")


def test_the_settings_and_levels_are_those_of_the_version():
    """To add one, raise the version: docs/saves.md has the steps."""
    from chave.save.format import VERSION
    from chave.state import session

    shape = (
        [(name, values) for name, values, _ in session.SETTINGS],
        [(level.id, level.pegs, level.colours, level.rows) for level in VARIANTS.values()],
    )
    assert shape == SHAPES[VERSION]


SHAPES = {
    1: (
        list(zip(SETTINGS, (2, 4, 4, 4, 2, 2, 2, 2), strict=True)),
        [
            ("codebreaker-easy", 4, 6, 10),
            ("codebreaker-intermediate", 5, 8, 10),
            ("codebreaker-hard", 5, 9, 12),
            ("codebreaker-extreme", 6, 10, 12),
            ("cores-1", 4, 6, 6),
            ("cores-2", 5, 7, 8),
            ("cores-3", 6, 8, 10),
            ("logik", 5, 8, 10),
            ("classic", 4, 6, 10),
        ],
    )
}
