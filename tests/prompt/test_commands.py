"""`chave score`, `chave solve`, and how the command line ends."""

import json
import os
import subprocess
import sys

import pytest

from chave_desktop.commands import score
from chave_desktop.prompt.parsing import parse_guess
from rules.variants import VARIANTS
from support.command import chave

PROGRAM = [sys.executable, "-P", "-m", "chave_desktop"]


@pytest.mark.parametrize(("game", "marks"), [("cores-1", "1,2\n"), ("Classic", "1,0\n")])
def test_score_counts_whites_by_the_games_rule(game, marks):
    assert chave("score", game, "3123", "1114") == (0, marks, "")


def test_solve_gives_the_count_and_a_guess_that_can_be_played():
    answer = json.loads(chave("solve", "cores-1", "1114=1,2", "--json").out)
    assert answer.keys() == {"left", "hint"}
    assert answer["left"] == 240
    assert parse_guess(VARIANTS["cores-1"], answer["hint"])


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
    def press_ctrl_c(text):
        raise KeyboardInterrupt

    monkeypatch.setattr(score, "parse_game", press_ctrl_c)
    result = chave("score", "classic", "1234", "1234")
    assert (result.status, result.err.strip()) == (130, "chave: Interrupted.")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        command = [*PROGRAM, "score", "classic", "1234", "1234"]
        assert subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE).stderr == b""


def test_output_survives_a_terminal_that_lacks_a_letter(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp437"}
    command = [*PROGRAM, "pack", tmp_path / "cartão.zip"]
    assert b"cart?o.zip" in subprocess.check_output(command, env=environment)


def test_score_loads_neither_the_window_nor_the_simulator():
    command = [sys.executable, "-v", *PROGRAM[1:], "score", "classic", "1234", "1243"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout == "2,2\n"
    assert "import 'click'" in result.stderr
    assert not [name for name in ("pygame", "displayio") if f"import '{name}'" in result.stderr]
