"""What docs/compatibility.md promises. Add to these tables at a release, and never change a row."""

import inspect
import json
import pkgutil
import subprocess
import sys
import zlib

import click
import pytest

from chave_desktop import cli
from chave_desktop.simulator.state import saved
from rules import deduction, riddles, solver
from rules.challenge import Challenge
from rules.duel import BLACK, WHITE, Duel
from rules.game import Game, IllegalMove
from rules.marking import WHITES, anywhere, paired
from rules.variants import CORES, DUEL, LAST_PUZZLE, LEVELS, STANDARD, VARIANTS, custom
from support.command import chave
from support.oracle import code

CLASSIC, EASY = VARIANTS["classic"], VARIANTS["codebreaker-easy"]

SIGNATURES = {
    "variants:Variant": lambda row: ...,
    "variants:Variant.score": lambda self, secret, guess: ...,
    "variants:Variant.contradicted_row": lambda self, code, history: ...,
    "variants:Variant.could_be": lambda self, code, history: ...,
    "variants:Variant.draw_secret": lambda self, randrange: ...,
    "variants:Variant.puzzle": lambda self, number: ...,
    "variants:custom": (
        lambda pegs, colours, rows, max_repeats=None, whites="paired", holes=False: ...
    ),
    "variants:check": lambda name, value, low, high: ...,
    "game:check_secret": lambda variant, secret: ...,
    "game:Game": lambda variant, secret: ...,
    "game:Game.check": lambda self, guess: ...,
    "game:Game.submit": lambda self, guess: ...,
    "game:Game.abandon": lambda self: ...,
    "duel:Duel": lambda variant, white_secret, black_secret: ...,
    "duel:Duel.submit": lambda self, guess: ...,
    "duel:Duel.abandon": lambda self, player: ...,
    "challenge:Challenge": lambda variant: ...,
    "challenge:Challenge.mark": lambda self, guess, marks: ...,
    "challenge:Challenge.correct": lambda self, row, secret: ...,
    "challenge:Challenge.concede": lambda self: ...,
    "challenge:Challenge.abandon": lambda self: ...,
    "challenge:Challenge.check": lambda self: ...,
    "marking:paired": lambda secret, guess: ...,
    "marking:anywhere": lambda secret, guess: ...,
    "solver:count": lambda variant, history: ...,
    "solver:hint": lambda variant, history: ...,
    "solver:finish": lambda job: ...,
    "solver:Breaker": lambda variant, strength, randrange: ...,
    "solver:Breaker.think": lambda self, history: ...,
    "deduction:facts": lambda variant, history: ...,
    "deduction:reason": lambda variant, history, notes: ...,
    "deduction:grade": lambda variant, history: ...,
    "deduction:blank": lambda variant: ...,
    "deduction:learn": lambda notes, facts: ...,
    "deduction:Notes.copies": lambda self, colour: ...,
    "deduction:Notes.places": lambda self, colour: ...,
    "deduction:Notes.code": lambda self: ...,
    "riddles:riddle": lambda variant, number: ...,
    "riddles:grade": lambda number: ...,
}

# A word in capitals is an argument, and an equals sign marks an option that takes a value.
CUSTOM = " --pegs= --colours= --colors= --rows= --max-repeats= --whites= --holes"
COMMANDS = {
    "play": (
        "--board= --game= --secret= --state= --scale= --text --keys= --screenshot= --gif= --json"
        " --language=" + CUSTOM
    ),
    "flash": "--drive= --dry-run --remove --watch",
    "pack": "FILE",
    "score": "GAME SECRET GUESS" + CUSTOM,
    "solve": "GAME ROWS... --json --why --language=" + CUSTOM,
    "riddle": "GAME NUMBER --answer --language=",
    "bench": "--only= --quick",
    "books": "LEVELS... --out=",
}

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


def accepts_every_call(today, released):
    old, new = (list(inspect.signature(each).parameters.values()) for each in (released, today))
    kept = [parameter.replace(annotation=parameter.empty) for parameter in new[: len(old)]]
    if len(kept) < len(old) or any(added.default is added.empty for added in new[len(old) :]):
        return False
    pairs = zip(old, kept, strict=True)
    return all(was in (now, now.replace(default=now.empty)) for was, now in pairs)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_takes_its_released_arguments(name):
    assert accepts_every_call(pkgutil.resolve_name("rules." + name), SIGNATURES[name])


@pytest.mark.parametrize(
    ("today", "accepted"),
    [
        (lambda pegs, rows=1, holes=False: ..., True),
        (lambda pegs=4, rows=1: ..., True),
        (lambda pegs: ..., False),
        (lambda slots, rows=1: ..., False),
        (lambda pegs, rows=2: ..., False),
        (lambda pegs, rows: ..., False),
        (lambda pegs, *, rows=1: ..., False),
        (lambda pegs, rows=1, *, holes: ..., False),
    ],
)
def test_only_an_addition_counts_as_the_same_signature(today, accepted):
    assert accepts_every_call(today, lambda pegs, rows=1: ...) == accepted


def test_constants():
    assert (WHITE, BLACK, LAST_PUZZLE, DUEL.id) == (0, 1, 99999, "logik")
    assert (WHITES["paired"], WHITES["anywhere"]) == (paired, anywhere)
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


def test_a_games_attributes_and_outcomes():
    won, lost, abandoned = games = [Game(custom(4, 6, 1), code("1234")) for _ in range(3)]
    assert (won.variant.rows, won.secret, won.history, won.outcome) == (1, code("1234"), [], None)
    won.submit(code("1234"))
    lost.submit(code("1243"))
    abandoned.abandon()
    assert [game.outcome for game in games] == ["won", "lost", "abandoned"]
    assert lost.history == [(code("1243"), (2, 2))]


@pytest.mark.parametrize(
    ("white", "black", "outcome"),
    [("22222", "33333", "white"), ("33333", "11111", "black"), ("22222", "11111", "draw")],
)
def test_a_duels_attributes_and_outcomes(white, black, outcome):
    duel = Duel(DUEL, code("11111"), code("22222"))
    assert (duel.variant, duel.turn, duel.games[WHITE].secret) == (DUEL, WHITE, code("22222"))
    duel.submit(code(white))
    assert (duel.turn, duel.waiting, duel.outcome) == (BLACK, code(white), None)
    duel.submit(code(black))
    assert duel.outcome == outcome


def test_a_challenges_attributes_and_outcomes():
    won, lost, abandoned = games = [Challenge(CLASSIC) for _ in range(3)]
    assert (won.variant, won.secret, won.history, won.outcome) == (CLASSIC, (), [], None)
    won.mark(code("1234"), (4, 0))
    lost.concede()
    abandoned.abandon()
    assert [game.outcome for game in games] == ["won", "lost", "abandoned"]
    assert (won.secret, won.history) == (code("1234"), [(code("1234"), (4, 0))])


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


@pytest.mark.parametrize("strength", ["easy", "normal", "master"])
def test_a_breakers_attributes_and_strengths(strength):
    breaker = solver.Breaker(CLASSIC, strength, lambda stop: 0)
    assert (breaker.variant, breaker.strength, breaker.luck) == (CLASSIC, strength, (0, 0, 0))
    assert solver.finish(breaker.think([(code("1122"), (0, 4))])) == code("2211")


def test_the_attributes_of_notes_and_steps():
    rows = [(code("3162"), (2, 1)), (code("3652"), (1, 1))]
    notes = solver.finish(deduction.facts(CLASSIC, rows))
    assert isinstance(notes, deduction.Notes) and (notes.pegs, notes.colours) == (4, 6)
    assert (notes.copies(1), notes.places(6), notes.code()) == ((1, 2), (0, 2, 3), (0, 0, 0, 0))
    step = solver.finish(
        deduction.reason(CLASSIC, [(code("1111"), (0, 0))], deduction.blank(CLASSIC))
    )
    assert isinstance(step, deduction.Step)
    assert (step.rule, step.rows, step.facts) == ("no_mark", (0,), (("most", 1, 0),))
    assert (step.pegs, step.chain) == (((0, 0), (0, 1), (0, 2), (0, 3)), ())


@pytest.mark.parametrize("level", RELEASED_RIDDLES)
def test_a_level_keeps_its_riddles(level):
    every = [riddles.riddle(VARIANTS[level], number) for number in range(1, 100)]
    assert zlib.crc32(json.dumps(every).encode()) == RELEASED_RIDDLES[level]


def test_the_riddles_constants():
    assert (riddles.LAST, riddles.PER_GRADE, riddles.LEVELS[:9]) == (99, 33, (*RELEASED_RIDDLES,))
    assert [riddles.grade(number) for number in (33, 34, 66, 67)] == [1, 2, 2, 3]
    assert issubclass(riddles.DamagedPack, OSError)


def test_rules_can_be_imported_after_chave_desktop(tmp_path):
    program = "import chave_desktop, rules.variants; print(rules.variants.DUEL.id)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path).split() == [
        b"logik"
    ]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_keeps_its_arguments_and_flags(name):
    parameters = cli.chave.get_command(click.Context(cli.chave), name).params
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    options = [each for each in parameters if isinstance(each, click.Option)]
    words = COMMANDS[name].split()
    released = [word.endswith("...") for word in words if word.isupper()]
    assert [argument.nargs == -1 for argument in arguments[: len(released)]] == released
    assert not any(each.required for each in arguments[len(released) :] + options)
    flags = {flag + "=" * (not option.is_flag) for option in options for flag in option.opts}
    assert flags >= {word for word in words if not word.isupper()}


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
    ("command", "option", "choices"),
    [
        ("play", "--board", {"pygamer", "pybadge"}),
        ("bench", "--only", {"game", "solver", "deduction"}),
        ("score", "--whites", {"paired", "anywhere"}),
    ],
)
def test_an_option_keeps_its_choices(command, option, choices):
    parameters = cli.chave.get_command(click.Context(cli.chave), command).params
    (found,) = [each for each in parameters if option in each.opts]
    assert set(found.type.choices) >= choices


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
