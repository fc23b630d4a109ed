"""Saves as released versions wrote them. The files never change, and must always open whole."""

import struct
from pathlib import Path

import pytest

from chave.save.format import VERSION
from chave.state import session as sessions
from chave.state.course import BITS, LESSONS
from chave_desktop.flashing.install import install
from chave_desktop.simulator.state import saved
from rules import riddles
from rules.variants import VARIANTS
from support.oracle import code
from support.saves import contents, file_of, load, record_at, record_of, sealed

SETTINGS = ("sound", "lights", "screen", "marks", "digits", "copy", "count", "coach")
LONGEST_NAME = "ÃÇÕÉÚ" * 8 + "ÃÇÕÉ"
LEVELS = [
    ("codebreaker-easy", 4, 6, 10),
    ("codebreaker-intermediate", 5, 8, 10),
    ("codebreaker-hard", 5, 9, 12),
    ("codebreaker-extreme", 6, 10, 12),
    ("cores-1", 4, 6, 6),
    ("cores-2", 5, 7, 8),
    ("cores-3", 6, 8, 10),
    ("logik", 5, 8, 10),
    ("classic", 4, 6, 10),
]
SOLO_LEVELS = [VARIANTS[name] for name, *_ in LEVELS if name != "logik"]


def save(settings, language, **differences):
    """In formats 1 and 2 sound is 1 for on, which is today's loud."""
    return {
        "settings": dict(zip(SETTINGS, settings, strict=True)) | {"sound": 2 * settings[0]},
        "language": language,
        "custom": (4, 6, 10, 4, "paired", False),
        "signature": ("", None),
        "duels": [0] * 12,
        "levels": {},
        "match": None,
        "stars": {},
        "last_choice": "",
        "puzzle": (0, 1),
        "riddle_level": 0,
        "lessons": set(),
        "riddles": set(),
    } | differences


def match(kind, level, secrets, rows, **differences):
    return {
        "kind": kind,
        "level": level,
        "secrets": [code(secret) for secret in secrets],
        "rows": [(code(guess), marks) for guess, marks in rows],
        "assisted": False,
        "secret_known": False,
        "coached": False,
        "opponent": 0,
        "puzzle": 0,
        "seed": 0,
        "crossed": [set(), set()],
        "notes": [(set(), {})] * 2,
        "series": [0, 0],
    } | differences


def stars(*counts):
    return {level.id: count for level, count in zip(SOLO_LEVELS, counts, strict=True)}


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
        stars={"cores-1": 3},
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
        levels={level.id: varied_level(n, level) for n, level in enumerate(SOLO_LEVELS)},
        stars=stars(3, 3, 3, 3, 3, 3, 3, 3),
    ),
    "fullest-duel": save(
        (0, 2, 3, 2, 1, 0, 0, 1),
        "pt",
        custom=(3, 7, 9, 2, "anywhere", True),
        signature=(LONGEST_NAME, (2099, 12, 31)),
        duels=list(range(1, 13)),
        levels={level.id: full_level(level) for level in SOLO_LEVELS},
        stars=stars(1, 1, 1, 1, 2, 2, 1, 1),
        match=fullest_duel(),
    ),
}


def grown(name, series=None, **progress):
    """A format 2 save has all that its namesake in format 1 has, and the new fields."""
    before = FORMAT_1[name]
    return before | progress | ({"match": before["match"] | {"series": series}} if series else {})


# A riddle is its level's place in the pack, and its number.
FORMAT_2 = {
    "solo-puzzle": grown("solo-puzzle", last_choice="puzzle", puzzle=(2, 31415)),
    "assisted": grown("assisted", stars={"cores-1": 2}, last_choice="cores-1", lessons={1}),
    "custom": grown("custom", last_choice="custom", puzzle=(8, 99999), riddle_level=1),
    "reverse": grown("reverse", last_choice="reverse", lessons={12}, riddles={(8, 99)}),
    "computer-duel": grown(
        "computer-duel",
        series=[3, 258],
        last_choice="normal",
        puzzle=(5, 70001),
        riddle_level=7,
        lessons={1, 3, 10},
        riddles={(0, 1), (0, 10), (1, 2), (8, 99)},
    ),
    "no-game": grown(
        "no-game",
        stars=stars(3, 2, 1, 0, 1, 3, 0, 2),
        last_choice="riddles",
        puzzle=(7, 256),
        riddle_level=4,
        lessons={2, 8, 9},
        riddles={(level, 11 * level + 1) for level in range(9)},
    ),
    "fullest-duel": grown(
        "fullest-duel",
        series=[65535, 65534],
        stars=stars(3, 3, 2, 2, 1, 1, 2, 3),
        last_choice="codebreaker-intermediate",
        puzzle=(6, 99998),
        riddle_level=8,
        lessons=set(range(1, 13)),
        riddles={(level, number) for level in range(9) for number in range(1, 100)},
    ),
}


def noted(name, sound, *notes):
    """Each player's notes are the (colour, slot) pairs ruled out and the colours placed by slot."""
    before = FORMAT_2[name]
    match = before["match"] and before["match"] | {"notes": list(notes)}
    return before | {"settings": before["settings"] | {"sound": sound}, "match": match}


BLANK = set(), {}
FORMAT_3 = {
    "solo-puzzle": noted("solo-puzzle", 1, ({(1, 0), (9, 4), (9, 2)}, {1: 7}), BLANK),
    "assisted": noted("assisted", 2, (set(), {0: 3, 3: 6}), BLANK),
    "no-game": noted("no-game", 0),
    "fullest-duel": noted("fullest-duel", 1, ({(2, 1)}, {4: 8}), ({(8, 3)}, {0: 5})),
}
FORMATS = {1: FORMAT_1, 2: FORMAT_2, 3: FORMAT_3}


def released(version, name):
    return (Path(__file__).parent / f"format-{version}" / f"{name}.sav").read_bytes()


@pytest.mark.parametrize("place", ["memory", "file"])
@pytest.mark.parametrize(("version", "name"), [(v, name) for v in FORMATS for name in FORMATS[v]])
def test_a_save_opens_whole_and_survives_the_next_write(version, name, place):
    record, expected = released(version, name), FORMATS[version][name]
    session, trouble = load(**{place: record})
    assert (record[4:6], contents(session), trouble) == (bytes((version, 0)), expected, None)
    assert contents(load(record_of(session))[0]) == expected


@pytest.mark.parametrize("version", FORMATS)
def test_a_save_in_the_chips_memory_moves_to_the_file_as_it_is(switch_on, state, version):
    record = record_at(released(version, "fullest-duel"))
    file_of(state).write_bytes(released(version, "assisted").ljust(4096, b"\xff"))
    install(state / "CIRCUITPY")
    (state / "nvm.bin").write_bytes(sealed(record[16:], 70000, version))
    assert switch_on().view.screen == "handover"
    (state / "nvm.bin").unlink()
    assert contents(saved(state)) == FORMATS[version]["fullest-duel"]


@pytest.mark.parametrize("version", FORMATS)
def test_a_short_file_opens_and_asks_for_a_flash_which_mends_it(switch_on, state, version):
    switch_on("classic").send("1111")
    short = released(version, "solo-puzzle").ljust(4096, b"\xff")
    file_of(state).write_bytes(short)
    for rows, guess in ((2, "11111"), (3, "33333")):
        player = switch_on()
        assert "chave flash" in player.words
        player.press("a")
        assert (player.view.level, player.view.rows) == ("codebreaker-hard", rows)
        player.send(guess)
    assert file_of(state).read_bytes() == short
    install(state / "CIRCUITPY")
    player = switch_on()
    assert (player.view.screen, player.view.rows) == ("solo", 4)


def test_no_file_is_left_untested():
    files = {f"{path.parent.name}/{path.stem}" for path in Path(__file__).parent.glob("*/*.sav")}
    assert files == {f"format-{v}/{name}" for v in FORMATS for name in FORMATS[v]}


@pytest.mark.parametrize("name", FORMATS[max(FORMATS)])
def test_the_body_is_written_as_released_until_the_version_is_raised(name):
    """An older Chave leaves a higher version alone, but calls a changed body damaged."""
    before = released(max(FORMATS), name)
    after = record_of(load(before)[0])
    assert (after[4:6], after[16:]) == (before[4:6], before[16:])


def test_progress_is_laid_out_as_the_manual_says():
    solved = bytearray(117)
    solved[0], solved[1], solved[13], solved[116] = 0x01, 0x02, 0x02, 0x04
    progress = b"\x06normal" + bytes.fromhex("05 71110100 07 0502 75") + solved
    assert released(2, "computer-duel").endswith(progress + bytes.fromhex("0300 0201"))


def test_notes_are_laid_out_as_the_manual_says():
    white = bytes.fromhex("01 00 00 00 00 00 00 00 14 00  00 07 00 00 00 00")
    assert released(3, "solo-puzzle").endswith(white + bytes(16))


@pytest.mark.parametrize(
    ("wins", "table", "earned"),
    [
        ([], [], 0),
        ([1, 2], [], 1),
        ([5], [5], 3),
        ([1, 6], [6], 2),
        ([7, 9], [7, 9], 2),
        ([8], [8], 1),
    ],
)
def test_format_1_earns_the_stars_of_its_best_unaided_win(wins, table, earned):
    """Classic's par is 5. A win that isn't in the table may have had help."""
    block = struct.pack("<13H", 9, 0, 0, *(wins.count(rows) for rows in range(1, 11)))
    entries = [struct.pack("<BH5B", rows, 26 << 9 | 3 << 5 | 15, 1, 2, 3, 4, 0) for rows in table]
    block += bytes([len(entries)]) + b"".join(entries)
    no_levels = released(1, "reverse")[16:].rstrip(b"\xff")
    body = b"\x01\x07classic" + block.ljust(7 + 2 * 10 + 5 * (48 + 4), b"\0") + no_levels[1:]
    session, trouble = load(sealed(body, version=1))
    assert (contents(session)["stars"], trouble) == ({"classic": earned}, None)


def test_the_settings_levels_lessons_and_riddles_are_those_of_the_version():
    """To add one, raise the version: docs/saves.md has the steps."""
    shape = (
        [(name, values) for name, values, _ in sessions.SETTINGS],
        [(level.id, level.pegs, level.colours, level.rows) for level in VARIANTS.values()],
        " ".join(plan.name for _, plan in sorted(zip(BITS, LESSONS, strict=True))),
        [(level, riddles.LAST) for level in riddles.LEVELS],
    )
    assert shape == SHAPES[VERSION]


SHAPES = {1: (list(zip(SETTINGS, (2, 4, 4, 4, 2, 2, 2, 2), strict=True)), LEVELS)}
SHAPES[2] = (
    *SHAPES[1],
    "goal no_marks no_blacks all_marks count_marks count_blacks whites game_1 compare add suppose"
    " game_2",
    [(level, 99) for level, *_ in LEVELS],
)
SHAPES[3] = ([("sound", 3), *SHAPES[2][0][1:]], LEVELS, SHAPES[2][2] + " play choose", SHAPES[2][3])
