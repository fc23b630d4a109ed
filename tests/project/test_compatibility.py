"""What docs/compatibility.md promises. Add to these tables at a release, and never change a row.

test_manual.py runs the manual's examples. This holds the data that players share, and
what the manual says without an example.
"""

import json
import subprocess
import sys
import zlib

import pytest

from chave_desktop.simulator.state import saved
from rules import riddles
from rules.challenge import Challenge
from rules.game import Game, IllegalMove
from rules.variants import CORES, LEVELS, STANDARD, VARIANTS, custom
from support.command import chave
from support.oracle import code

EASY = VARIANTS["codebreaker-easy"]

# Pegs, colours, rows, max_repeats, whites and holes, then the checksum of some 200 puzzles.
RELEASED_LEVELS = {
    "codebreaker-easy": ((4, 6, 10, 1, "paired", True), 0xD304B6C7),
    "codebreaker-intermediate": ((5, 8, 10, 1, "paired", True), 0x3E8B6969),
    "codebreaker-hard": ((5, 9, 12, 2, "paired", True), 0x7FD4984C),
    "codebreaker-extreme": ((6, 10, 12, 3, "paired", True), 0xFBE304C9),
    "cores-1": ((4, 6, 6, 4, "anywhere", False), 0x812AC095),
    "cores-2": ((5, 7, 8, 5, "anywhere", False), 0x0B3ED0A8),
    "cores-3": ((6, 8, 10, 6, "anywhere", False), 0xD6E45948),
    "logik": ((5, 8, 10, 5, "paired", False), 0x9E8E2934),
    "classic": ((4, 6, 10, 4, "paired", False), 0x8A2A2343),
}

# The checksum of each level's 99 riddles.
RELEASED_RIDDLES = {
    "codebreaker-easy": 0xDA36A42F,
    "codebreaker-intermediate": 0xF9B3B9F2,
    "codebreaker-hard": 0x4E8D15CA,
    "codebreaker-extreme": 0xAC722476,
    "cores-1": 0x0B02A49E,
    "cores-2": 0xB63C69C8,
    "cores-3": 0x24DEEF1A,
    "logik": 0xEA211244,
    "classic": 0x3A948A24,
}


def test_the_colours_and_the_levels_keep_their_order():
    assert (
        " ".join(STANDARD[:10]) == "red yellow blue orange purple green brown black pink turquoise"
    )
    assert " ".join(CORES[:8]) == "red green yellow blue pink turquoise orange purple"
    solo = [level for level in RELEASED_LEVELS if level != "logik"]
    assert [level.id for level in LEVELS if level.id in RELEASED_LEVELS] == solo


def puzzles_checksum(variant):
    return zlib.crc32(b"".join(bytes(variant.puzzle(number)) for number in range(1, 100_000, 499)))


@pytest.mark.parametrize("level", RELEASED_LEVELS)
def test_a_level_keeps_its_rules_colours_and_puzzles(level):
    v = VARIANTS[level]
    rules = v.pegs, v.colours, v.rows, v.max_repeats, v.whites, v.holes
    assert (rules, puzzles_checksum(v)) == RELEASED_LEVELS[level]
    assert (v.id, v.palette) == (level, CORES if level.startswith("cores") else STANDARD)


@pytest.mark.parametrize(
    ("arguments", "checksum"),
    [
        ((2, 2, 1), 0x4516BC4B),
        ((3, 10, 8, 1), 0x04375344),
        ((5, 3, 6, 2), 0xED864E79),
        ((6, 10, 12, None, "anywhere", True), 0x2016815C),
    ],
)
def test_a_custom_game_keeps_its_puzzles(arguments, checksum):
    variant = custom(*arguments)
    assert (variant.id, variant.palette, puzzles_checksum(variant)) == (
        "custom",
        STANDARD,
        checksum,
    )


@pytest.mark.parametrize(
    ("reason", "move"),
    [
        ("over", lambda: [(game := Game(EASY, code("1234"))).abandon(), game.abandon()]),
        ("length", lambda: Game(EASY, code("123"))),
        ("colour", lambda: Game(EASY, code("1237"))),
        ("hole", lambda: Game(EASY, code("123."))),
        ("repeats", lambda: Game(EASY, code("1233"))),
        ("empty", lambda: Game(EASY, code("1234")).submit(code("...."))),
        ("last", lambda: Game(custom(2, 2, 1, holes=True), code("12")).submit(code("1."))),
        ("marks", lambda: Challenge(EASY).mark(code("1234"), (3, 2))),
    ],
)
def test_a_refusal_keeps_its_reason(reason, move):
    with pytest.raises(ValueError) as refusal:
        move()
    assert isinstance(refusal.value, IllegalMove)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("level", RELEASED_RIDDLES)
def test_a_level_keeps_its_riddles(level):
    every = [riddles.riddle(VARIANTS[level], number) for number in range(1, 100)]
    assert zlib.crc32(json.dumps(every).encode()) == RELEASED_RIDDLES[level]


def test_the_riddles_keep_their_grades():
    assert [riddles.grade(number) for number in (33, 34, 66, 67)] == [1, 2, 2, 3]


def test_rules_can_be_imported_after_chave_desktop(tmp_path):
    program = "import chave_desktop, rules.variants; print(rules.variants.DUEL.id)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path).split() == [
        b"logik"
    ]


@pytest.mark.parametrize(
    ("status", "call"),
    [
        (0, "--version"),
        (0, "-h"),
        (0, "score classic 1234 1122"),
        (1, "score classic 1234 112"),
        (1, "score clasic 1234 1122"),
        (1, "solve classic 1111=0,0 1111=1,0"),
        (1, "solve classic 1122=3,1"),
        (0, "riddle classic 99"),
        (1, "riddle classic 100"),
        (2, "riddle classic"),
        (1, "play --keys jump"),
        (1, "flash --drive no-such-folder"),
        (2, "score classic 1234"),
        (2, "play --secret 1234"),
        (2, "books sudoku"),
        (2, "bench --only sound"),
        (2, "flsh"),
    ],
)
def test_exit_statuses(status, call):
    assert chave(*call.split()).status == status


@pytest.mark.parametrize(
    "guess", ["3X16.9", "3-10-1-6-_-9", "AzTuVeVd.Rs", "blue,turquesa;red verde . ROSA"]
)
def test_a_code_keeps_its_meaning(guess):
    assert chave("score", "codebreaker-extreme", "3X1629", guess).out == "5,0\n"


def test_what_solve_prints():
    rows = "1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1"
    assert chave("solve", "classic", *rows).out == "1 code left\nhint: 3632\n"
    solved = json.loads(chave("solve", "classic", *rows, "--json").out)
    assert (solved["left"], solved["hint"]) == (1, "3632")
    stuck = json.loads(chave("solve", "classic", "1111=0,0", "1111=1,0", "--json").out)
    assert (stuck["left"], stuck["hint"], stuck["suspects"]) == (0, None, [1, 2])


def test_why_adds_a_list_of_sentences_to_the_json():
    why = json.loads(chave("solve", "classic", "1122=0,0", "--why", "--json").out)["why"]
    assert type(why) is list and {type(sentence) for sentence in why} == {str}


def test_a_script_needs_no_wait_between_its_rows(tmp_path):
    """In an empty slot, Up goes on from the peg of the row before."""
    rows = [" right ".join(["up " * (1 + row % 5), "up", "up", "up a:hold"]) for row in range(8)]
    game = "--game", "classic", "--secret", "6666", "--state", tmp_path
    assert chave("play", *game, "--keys", " ".join(rows)).status == 0
    sent = [guess for guess, _ in saved(tmp_path).match.game.history]
    assert sent == [
        code(row) for row in ("1111", "3222", "6333", "4444", "3555", "4666", "6111", "3222")
    ]


def test_a_script_enters_a_row_and_reports_it_and_its_state_folder_lasts(tmp_path):
    row = "up right up up right down left b up a right up a:hold"  # 1161
    game = "--game", "classic", "--secret", "1613", "--state", tmp_path
    report = json.loads(chave("play", *game, "--keys", row + " wait:500", "--json").out)
    black, white, unlit = [25, 0, 0], [25, 25, 25], [0, 0, 0]
    assert report["leds"] == [black, white, white, unlit, unlit]
    assert (len(report["pixel_bytes"]), type(report["nvm_writes"])) == (14, int)
    for name in ("nvm.bin", "CIRCUITPY/code.py", "CIRCUITPY/saves/chave.sav"):
        assert (tmp_path / name).is_file()
    assert list(tmp_path.glob("CIRCUITPY/lib/chave/manifest-*.txt"))
    again = chave("play", "--state", tmp_path, "--json")
    assert json.loads(again.out)["leds"] == report["leds"]
    assert chave("play", "--keys", "select:hold,START wait:0 b:250").status == 0
