import json
import re

import pytest
from click.testing import CliRunner

from chave_desktop.commands.play import play
from chave_desktop.prompt.notation import code_text
from rules import riddles
from rules.variants import VARIANTS
from support.command import chave

NO_MARKS = "Row 1 got no marks, so the code has no [1] or [2]."
DONE = "No other colour or place is certain yet. Play another row."


def typed(lines, *options):
    arguments = ["--text", "--game", "classic", "--secret", "3634", *options]
    result = CliRunner().invoke(play, arguments, input=lines)
    assert result.exit_code == 0
    return result.output.splitlines()


def test_why_adds_steps_and_changes_nothing_else():
    plain, why = (chave("solve", "classic", "1122=0,0", *flag).out for flag in ([], ["--why"]))
    assert why.startswith(plain) and why.splitlines()[-2:] == [NO_MARKS, DONE]
    report = json.loads(chave("solve", "classic", "1122=0,0", "--why", "--json").out)
    assert (report["left"], report["why"]) == (256, [NO_MARKS, DONE])


def test_why_in_portuguese_after_reading_colour_names():
    lines = chave("solve", "classic", "red red azul azul=0,0", "--why", "--language", "PT").out
    assert lines.startswith("Restam 256 chaves\ndica: ")
    assert "A linha 1 não teve marcas, logo a chave não tem [1] nem [3].\n" in lines
    assert chave("solve", "classic").out.startswith("1296 codes left\n")


def test_why_with_a_tenth_colour_holes_and_more_rows_than_a_board_has():
    rows = ["X.X.=0,0"] * 29 + ["1234=4,0"]
    result = chave("solve", "custom", "--colours", 10, "--holes", "--why", *rows)
    assert "the code has no [X]." in result.out
    assert result.out.endswith("Only one code is left: [1][2][3][4].\n")


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (
            "codebreaker-easy 1234=1,1",
            "Only two of row 1's colours are in the code, so the other two are [5] and [6].",
        ),
        (
            "codebreaker-extreme 112233=0,1 445566=0,1 778899=1,1",
            "Add up rows 1, 2 and 3. By their marks, their colours give at most 1+1+3 of the "
            "code's 6 pegs. So the code has [X].",
        ),
    ],
)
def test_why_counts_the_pegs_that_other_colours_must_fill(position, words):
    assert chave("solve", *position.split(), "--why").out.splitlines()[-2:] == [words, DONE]


def test_why_names_the_rows_that_contradict_each_other():
    assert "Check row 1" in chave("solve", "classic", "1111=0,0", "1122=3,0", "--why").refusal


@pytest.mark.parametrize("level", riddles.LEVELS)
def test_a_riddle_keeps_its_answer_until_asked(level):
    history, secret = riddles.riddle(VARIANTS[level], 99)
    asked = chave("riddle", level, 99).out
    rows = re.findall(r"^ \d  (\S+)  (\d),(\d)$", asked, re.MULTILINE)
    assert rows == [(code_text(guess), *map(str, marks)) for guess, marks in history]
    assert "grade 3 of 3" in asked and code_text(secret) not in asked
    answered = chave("riddle", level, 99, "--answer").out
    assert answered.startswith(asked) and "Suppose" in answered
    assert answered.endswith(f"answer: {code_text(secret)}\n")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("riddle classic 0", "from 1 to 99"),
        ("riddle classic 100", "from 1 to 99"),
        ("riddle custom 1", "A custom game has no riddles"),
        ("riddle clasic 1", "Did you mean classic?"),
        ("riddle classic 1 --language fr", "'en', 'pt'"),
        ("play --language pt", "--language needs --text"),
    ],
)
def test_a_mistake_gets_one_line(call, message):
    assert message in chave(*call.split()).refusal


def test_a_missing_pack(monkeypatch, tmp_path):
    monkeypatch.setattr(riddles, "PACK", str(tmp_path / "riddles.bin"))
    assert "is missing or damaged. Install" in chave("riddle", "classic", 1).refusal


def test_the_text_game_gives_one_step_for_each_why_and_keeps_its_notes():
    lines = typed("1122\nwhy\nWhy?\n3333\nwhy\n")
    assert lines[-5:-2] == [NO_MARKS, DONE, " 2  3333  2,0"]
    assert (
        lines[-2] == "With [3][3][3] in the code, row 2 would get too many marks. "
        "So the code has no third [3]."
    )
    assert sum("is a black mark" in line for line in lines) == 1


def test_following_the_text_games_hints_wins():
    script = ""
    for _ in range(6):
        lines = typed(script + "hint\n")
        if lines[-1].startswith("You won"):
            return
        script += next(line[6:] for line in lines if line.startswith("hint: ")) + "\n"
    pytest.fail(f"the hints {script.split()} didn't win")


def test_the_text_game_in_portuguese():
    lines = typed("1122\nPorquê?\ndica\n3634\n", "--language", "pt")
    assert lines[0].startswith("classic: descobre a chave de 4 peças em 10 linhas.")
    assert "A linha 1 não teve marcas, logo a chave não tem [1] nem [2]." in lines
    assert any(re.fullmatch("dica: [1-6]{4}", line) for line in lines)
    assert lines[-1] == "Acertaste em 2 linhas! A chave era 3634"
