import io
import random
import re
import sys

import pytest

from chave_desktop.editable import languages
from chave_desktop.prompt import text_game
from chave_desktop.prompt.notation import code_text
from rules.variants import VARIANTS


@pytest.fixture
def play(monkeypatch):
    languages.use("en")

    def play(game, secret, typed, terminal=False):
        screen = io.StringIO()
        screen.isatty = lambda: terminal
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO(typed))
            patch.setattr(sys, "stdout", screen)
            text_game.play(VARIANTS[game], secret)
        return screen.getvalue()

    return play


def rows(output):
    return re.findall(r"^ ?(\d+)  (\S+)  (\d,\d)$", output, re.MULTILINE)


def test_the_worked_example_of_jogo_das_cores(play):
    output = play("cores-1", "3123", "1114\n1332\n2155\n2616\n3121\n3123")
    assert [marks for _, _, marks in rows(output)] == ["1,2", "0,4", "1,1", "0,2", "3,1", "4,0"]
    assert output.endswith("You won in 6 rows! The secret was 3123\n")


def test_a_bad_line_is_explained_once_and_costs_no_row(play):
    output = play("classic", "3632", f"112\n\n1129\n{'1' * 100_000}\nhelp\n1122\n")
    assert rows(output) == [("1", "1122", "1,0")]
    assert [output.count(cause) for cause in ("has 3", "Colour 9", "too long")] == [1, 1, 1]


def test_the_last_row_must_be_complete_and_a_miss_loses(play):
    output = play("codebreaker-easy", "1234", "1...\n" * 10 + "1243\n1234\n")
    assert rows(output)[8:] == [("9", "1...", "1,0"), ("10", "1243", "2,2")]
    assert "The last row must be complete" in output
    assert output.endswith("You lost: no rows are left. The secret was 1234\n")


@pytest.mark.parametrize("typed", ["", "QUIT\n12345\n"])
def test_quitting_or_the_end_of_input_reveals_the_secret(play, typed):
    assert play("logik", "12345", typed).endswith("Game abandoned. The secret was 12345\n")


def test_with_no_secret_one_is_drawn(play, monkeypatch):
    monkeypatch.setattr(random, "randrange", random.Random(7).randrange)
    secret = VARIANTS["logik"].draw_secret(random.Random(7).randrange)
    assert "You won in 1 row!" in play("logik", None, code_text(secret))


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_pegs_are_coloured_only_on_a_terminal(play, monkeypatch, terminal, no_color, coloured):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    output = play("classic", "3632", "1122\n", terminal)
    assert ("\x1b[48;5;203m" in output) == ("\x1b" in output) == coloured  # A red peg.
