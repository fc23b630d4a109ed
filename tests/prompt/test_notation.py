"""Answers come in the notation that was typed, and a custom game takes the player's colours."""

import json
import os
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from chave_desktop.commands.play import play
from chave_desktop.prompt import colours, notation, painting
from chave_desktop.prompt.own_colours import with_colours_of
from chave_desktop.prompt.parsing import parse_guess
from rules.variants import VARIANTS, custom
from support import oracle
from support.command import chave

LOCK = "solve custom --pegs 3 --colours 10"


def run(call):
    return chave(*call.split())


def typed(lines, options):
    result = CliRunner().invoke(play, ["--text", *options.split()], input=lines)
    assert result.exit_code == 0, result.output
    return result.output.splitlines()


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        (f"{LOCK} 945=0,0 807=1,2 302=1,0", "708"),
        (f"{LOCK} 945=0,0 8x7=1,2 3X2=1,0", "7X8"),
        (f"{LOCK} 945=0,0 8,10,7=1,2 3,10,2=1,0", "7,10,8"),
        (f"{LOCK} 123=0,0 456=0,0 789=0,0", "000"),
        ("solve classic red,red,gReen,green=0,4", "green,green,red,red"),
        ("solve classic encarnado,encarnado,azul,azul=0,4", "azul,azul,encarnado,encarnado"),
        ("solve classic VeVeAzAz=0,4", "Az,Az,Ve,Ve"),
        ("solve classic rrgg=0,4", "GGRR"),
        ("solve logik RRRRR=5,0", "red,red,red,red,red"),
        ("solve classic red,Ve,6,G=0,4", "6611"),
        ("solve custom white,white,gray,gray=0,4", "gray,gray,white,white"),
        ("solve custom branco,white,1,1=0,4", "red,red,white,white"),
    ],
)
def test_the_answer_is_in_the_notation_that_was_typed(call, hint):
    assert run(call).out.splitlines()[:2] == ["1 code left", f"hint: {hint}"]


def test_so_are_the_rows_the_reasons_and_the_refusals():
    why = run(f"{LOCK} 945=0,0 807=1,2 302=1,0 --why").out
    assert " 2  807  1,2\n" in why and why.endswith("Only one code is left: [7][0][8].\n")
    assert "the code has no [red] or [blue]." in run("solve classic red,red,blue,blue=0 --why").out
    assert "row 1 (000=0,0) or row 2 (100=3,0)" in run(f"{LOCK} 000=0,0 100=3,0").refusal
    repeats = run("score custom --colours 10 --max-repeats 1 1020 1234").refusal
    assert "The secret 1020 repeats colour 0" in repeats


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        (f"{LOCK} 945=0,0 807=1,2 302=1,0", "708"),
        (f"{LOCK} 945=0,0 8,10,7=1,2 3,10,2=1,0", "7X8"),
        ("solve classic red,red,green,green=0,4", "6611"),
        ("solve custom red,red,white,white=0,4", "white,white,red,red"),
    ],
)
def test_json_has_a_digit_a_peg_unless_the_colours_are_the_players_own(call, hint):
    assert json.loads(run(call + " --json").out)["hint"] == hint


@given(
    st.sampled_from(sorted(VARIANTS)),
    st.integers(1, 99999),
    st.sampled_from(["1", "0", "10", "red", "vermelha", "ve", "r"]),
)
def test_what_is_printed_in_any_notation_reads_back(game, number, word):
    variant = VARIANTS[game]
    code = variant.puzzle(number)
    assert parse_guess(variant, notation.like(variant, [word], "en").text(code)) == code


@pytest.mark.parametrize(
    ("call", "marks"),
    [
        ("--colours 10 white,black,red,blue red,white,green,green", "0,2"),
        ("white,black,red,blue green,yellow,black,blue", "1,1"),
        ("--colours 2 --pegs 2 gold,silver prata,ouro", "0,2"),
        ("branco,cinzento,lilás,bordo white,lilac,gray,maroon", "2,2"),
        ("light-blue,blue,dark-blue,navy azul-claro,azul-marinho,azul,azul", "1,2"),
        ("white,1,2,3 6,5,2,3", "2,0"),
        ("white,R,Y,B GPYB", "2,0"),
    ],
)
def test_a_custom_game_takes_other_colours(call, marks):
    assert run(f"score custom {call}") == (0, marks + "\n", "")


@given(st.data(), st.sampled_from(["en", "pt"]))
def test_any_six_colours_are_marked_as_their_numbers_would_be(data, language):
    every = st.sampled_from(sorted(colours.names()[language].values()))
    names = data.draw(st.lists(every, min_size=6, max_size=6, unique=True))
    codes = [data.draw(st.tuples(*[st.integers(1, 6)] * 4)) for _ in range(2)]
    texts = [", ".join(names[peg - 1] for peg in code) for code in codes]
    assert chave("score", "custom", *texts).out == "{},{}\n".format(*oracle.paired(*codes))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("score custom --colours 4 white,black,red,blue red,red,red,grey", "5 colours (red, blue"),
        ("score classic white,red,red,red 1234", "Colour white is not in classic"),
        ("score custom grey,R,R,R GRRR", "G could be grey (5) or green (6)"),
        ("play --game custom --secret white,red,red,red --json", "white is not in custom"),
    ],
)
def test_a_colour_that_cannot_be_had_is_refused(call, cause):
    assert cause in run(call).refusal


def test_solve_counts_with_other_colours_and_says_what_it_calls_the_rest():
    lines = run("solve custom white,white,black,black=0,0 red,blue,red,blue=0,0").out.splitlines()
    assert lines[0] == "16 codes left"
    assert lines[-1] == "The colours that you haven't typed are called: yellow, orange."


def test_the_text_game_takes_other_colours_and_says_where_they_go():
    rows = "grey,red\nwhite,red,red,red\ncyan,teal,lime,gold\nBlack Blue White Red\n"
    assert typed(rows, "--game custom --secret black,blue,white,red")[-5:] == [
        "A guess in custom has 4 pegs, but 'grey,red' has 2.",
        " 1  white,red,red,red  1,1",
        "That makes 8 colours (red, blue, white, black, cyan, teal, lime, gold), "
        "and this game has 6. --colours sets how many, up to 10.",
        " 2  black,blue,white,red  4,0",
        "You won in 2 rows! The secret was black,blue,white,red",
    ]
    assert typed("branco 1 2 3\n", "--game custom --secret 1123 --language pt")[-3:-1] == [
        "A cor 6 passa a ser branco, em vez de verde.",
        " 1  branco,vermelho,amarelo,azul  3,0",
    ]


def test_every_other_colour_has_a_shade_for_the_terminal(monkeypatch):
    monkeypatch.setattr(painting, "sys", SimpleNamespace(stdout=SimpleNamespace(isatty=lambda: 1)))
    monkeypatch.setattr(os, "environ", {})
    painted = {}
    for colour, name in colours.names()["en"].items():
        variant = with_colours_of(custom(2, 2, 1), name)
        peg = variant.palette.index(colour) + 1
        painted[colour] = painting.paint(notation.Notation(variant), [peg])
    assert all("\x1b[48;5;" in peg for peg in painted.values())
    assert "\x1b[48;5;231m" in painted["white"]
