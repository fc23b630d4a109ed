"""`chave score`, `chave solve`, and how the command line ends."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

from chave_desktop.commands import score
from chave_desktop.prompt.parsing import parse_guess
from rules.variants import VARIANTS
from support import oracle
from support.command import WITH_A_SMALL_GAME, chave
from support.drives import make_board

NO_OUTPUT = "chave: Standard output is closed, so the result can't be shown."
PROGRAM = [sys.executable, "-P", "-m", "chave_desktop"]


@pytest.mark.parametrize(("game", "marks"), [("cores-1", "1,2\n"), ("Classic", "1,0\n")])
def test_score_counts_whites_by_the_games_rule(game, marks):
    assert chave("score", game, "3123", "1114") == (0, marks, "")


def test_solve_gives_the_count_and_a_guess_that_can_be_played():
    answer = json.loads(chave("solve", "cores-1", "1114=1,2", "--json").out)
    assert answer.keys() == {"left", "hint", "probe"}
    assert answer["left"] == 240
    assert parse_guess(VARIANTS["cores-1"], answer["hint"])


def test_score_takes_initials():
    assert chave("score", "classic", "YGOB", "YBGP").out == "1,2\n"


@pytest.mark.parametrize(("marks", "left"), [("BW", 208), ("0A1B", 256), ("1b1w", 208)])
def test_solve_takes_marks_as_letters(marks, left):
    assert chave("solve", "classic", f"1122={marks}").out.startswith(f"{left} codes left\n")


def test_a_hint_that_cannot_be_the_code_says_so_and_what_it_gains():
    answer = json.loads(chave("solve", "classic", "1234=0,0", "--json").out)
    hint, left = oracle.code(answer["hint"]), list(product((5, 6), repeat=4))
    assert answer["probe"] is True and hint not in left
    most = max(Counter(oracle.paired(secret, hint) for secret in left).values())
    last = chave("solve", "classic", "1234=0,0").out.splitlines()[2]
    assert "can't be the code" in last and last.endswith(f"at most {most}.")
    assert json.loads(chave("solve", "classic", "1122=0,4", "--json").out)["probe"] is False


@pytest.mark.parametrize(
    ("rows", "suspects"), [("1122=3,1", [1]), ("3456=0,0 1122=9,9", [2]), ("1122=3,1 3344=3,1", [])]
)
def test_an_impossible_answer_gives_the_json_of_a_contradiction(rows, suspects):
    result = chave("solve", "classic", *rows.split(), "--json")
    assert json.loads(result.out) == {"left": 0, "hint": None, "suspects": suspects}
    assert (result.status, "is impossible" in result.refusal) == (1, True)


@pytest.mark.parametrize(
    ("call", "first_line"),
    [
        ("score custom --colours 10 --max-repeats 1 4270 1024", "0,3"),
        ("score Custom 3123 1114", "1,0"),
        ("score custom --whites anywhere 3123 1114", "1,2"),
        ("score custom --pegs 3 --holes 123 1.2", "1,1"),
        ("solve custom --colors 10 --max-repeats 1", "5040 codes left"),
        ("solve custom --colours 10 --max-repeats 1 0123=0A0B", "360 codes left"),
        ("solve custom --pegs 2 --colours 3", "9 codes left"),
    ],
)
def test_a_custom_game(call, first_line):
    assert chave(*call.split()).out.splitlines()[0] == first_line


def test_on_a_custom_games_last_row_the_hint_can_win():
    answer = json.loads(chave("solve", "custom", "--rows", 2, "1234=0,0", "--json").out)
    assert set(answer["hint"]) <= {"5", "6"}


def test_the_text_game_plays_bulls_and_cows():
    rules = "--game custom --colours 10 --max-repeats 1 --rows 2 --secret 4270".split()  # noqa: SIM905
    command = [*PROGRAM, "play", "--text", *rules]
    output = subprocess.check_output(command, input="1024\n4270\n", text=True)
    assert output.endswith("1024  0,3\n 2  4270  4,0\nYou won in 2 rows! The secret was 4270\n")


def test_solve_names_the_last_code_left():
    result = chave("solve", "classic", "1122=1,0", "1344=0,1", "3526=1,2", "1462=1,1")
    assert result == (0, "1 code left\nhint: 3632\n", "")


@pytest.mark.parametrize(
    ("game", "row", "cause"),
    [
        ("classic", "1234=3,2", "5 marks for 4 pegs"),
        ("classic", "1234=3,1", "no secret of classic gives"),
        ("classic", "1111=0,1", "no secret of classic gives"),
        ("codebreaker-easy", "1111=2,0", "no secret of codebreaker-easy gives"),
    ],
)
def test_an_impossible_answer_is_named(game, row, cause):
    assert f"row 2 ({row}) is impossible: " in (
        line := chave("solve", game, "5566=0,0", row).refusal
    )
    assert cause in line


def test_three_blacks_and_a_white_are_possible_in_jogo_das_cores():
    assert chave("solve", "cores-1", "3121=3,1").status == 0


def test_a_contradiction_names_only_the_rows_that_could_be_mistyped():
    result = chave("solve", "classic", "1111=0,0", "6666=1,0", "1122=3,0", "--json")
    assert "Check row 1 (1111=0,0) or row 3 (1122=3,0)." in result.refusal
    assert json.loads(result.out) == {"left": 0, "hint": None, "suspects": [1, 3]}


def test_two_contradictions_blame_no_single_row():
    rows = ["1111=0,0", "1111=1,0", "2222=0,0", "2222=1,0"]
    assert "at least two are mistyped" in chave("solve", "classic", *rows).refusal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["flsh"], "Did you mean flash?"),
        (["--colour"], "No such option"),
        (["score", "classic", "1234"], "Missing argument 'GUESS'. See 'chave score --help'."),
        (["score", "classic", "1234", "1234", "a\nb"], "unexpected extra argument"),
        (["flash", "--drive"], "requires an argument"),
        (["score", "classic", "--pegs", "4", "1234", "1234"], "only with the game custom"),
        (["play", "--text", "--holes"], "need --game custom"),
        (["solve", "custom", "--pegs", "7"], "pegs must be a whole number from 2 to 6"),
        (["solve", "custom", "--max-repeats", "0"], "--max-repeats must be"),
        (["solve", "custom", "--colours", "3", "--max-repeats", "1"], "can't fill 4 pegs"),
        (["score", "custom", "--colours", "9", "0123", "1234"], "colours start at 1"),
        (["solve", "classic", *["1122=1,0"] * 1000], "too many"),
    ],
)
def test_a_mistake_in_the_call_gets_one_line(arguments, cause):
    result = chave(*arguments)
    assert cause in result.refusal
    assert not result.out


@pytest.mark.parametrize("command", [[], ["flash"], ["pack"], ["score"], ["solve"]])
def test_help_has_examples(command):
    result = chave(*command, "--help")
    assert result.status == 0
    assert " ".join(["chave", *command]) in result.out.partition("Example")[2]


def test_no_arguments_give_the_help_and_version_gives_a_number():
    assert chave() == chave("--help")
    assert chave("--version").out.removeprefix("chave ")[0].isdigit()


def test_ctrl_c_ends_cleanly(monkeypatch):
    def press_ctrl_c(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(score, "choose_game", press_ctrl_c)
    result = chave("score", "classic", "1234", "1234")
    assert (result.status, result.err.strip()) == (130, "chave: Interrupted.")


def into_a_closed_pipe(*arguments, stderr=subprocess.PIPE):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        return subprocess.run([*WITH_A_SMALL_GAME, *arguments], stdout=pipe, stderr=stderr)


def test_a_closed_pipe_ends_quietly():
    assert into_a_closed_pipe("score", "classic", "1234", "1234").stderr == b""


def is_up_to_date(drive):
    return b"up to date" in subprocess.check_output([*WITH_A_SMALL_GAME, "flash", "--drive", drive])


def test_flashing_finishes_though_nobody_reads_its_output(tmp_path):
    result = into_a_closed_pipe("flash", "--drive", make_board(tmp_path))
    cause = "Invalid argument" if os.name == "nt" else "Broken pipe"
    assert result.stderr.decode().strip() == f"chave: Can't print ({cause}). Going on silently."
    assert result.returncode == 0
    assert is_up_to_date(tmp_path)


def test_flashing_finishes_though_nobody_reads_its_errors_either(tmp_path):
    result = into_a_closed_pipe("flash", "--drive", make_board(tmp_path), stderr=subprocess.STDOUT)
    assert result.returncode == 0
    assert is_up_to_date(tmp_path)


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        ("solve classic >&-", 1, NO_OUTPUT),
        ("riddle logik 1 >&-", 1, NO_OUTPUT),
        ("play --text <&- >&-", 0, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(call, status, said):
    result = subprocess.run(["sh", "-c", f'"$@" {call}', "sh", *PROGRAM], capture_output=True)
    assert (result.returncode, result.stderr.decode().strip()) == (status, said)


def test_output_survives_a_terminal_that_lacks_a_letter(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp437"}
    command = [*WITH_A_SMALL_GAME, "pack", tmp_path / "cartão.zip"]
    assert b"cart?o.zip" in subprocess.check_output(command, env=environment)


@pytest.mark.parametrize("name", ["[1].zip", "~game.zip", "$PATH.zip"])
def test_a_files_name_is_taken_as_it_is_typed(tmp_path, name):
    (tmp_path / "1.zip").touch()
    subprocess.run([*WITH_A_SMALL_GAME, "pack", name], cwd=tmp_path, check=True)
    assert [path.name for path in tmp_path.iterdir() if path.stat().st_size] == [name]


def test_score_loads_neither_the_window_nor_the_simulator():
    command = [sys.executable, "-v", *PROGRAM[1:], "score", "classic", "1234", "1243"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout == "2,2\n"
    assert "import 'click'" in result.stderr
    assert not [name for name in ("pygame", "displayio") if f"import '{name}'" in result.stderr]
