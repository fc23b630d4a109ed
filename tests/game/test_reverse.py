"""The computer breaks the player's code."""

import pytest

from rules.challenge import Challenge
from rules.variants import VARIANTS
from support import oracle
from support.oracle import code

SECRET = code("6251")


def mark(player, black, white):
    player.keys("up " * black + "right " * white + "a")
    player.settle()


def mark_truly(player):
    while player.view.screen == "marking":
        mark(player, *oracle.paired(SECRET, player.view.draft))


def mark_the_second_row_wrongly(player):
    """Gives that row's true marks, and those that it got."""
    while player.view.screen == "marking":
        marks = oracle.paired(SECRET, player.view.draft)
        if player.view.rows == 1:
            truth = marks
            marks = given = (0, 1) if marks != (0, 1) else (0, 2)
        mark(player, *marks)
    return truth, given


@pytest.fixture
def marker(switch_on):
    player = switch_on()
    player.start("reverse")
    player.press("a")
    player.settle()
    return player


def test_it_starts_on_classic_and_states_the_secrets_limits_first(switch_on):
    player = switch_on()
    player.start("reverse")
    assert "◀ Classic ▶" in player.words
    assert "Think of a secret code of 4 pegs" in player.words
    assert "①②③④⑤⑥ It may repeat colours." in player.words
    player.keys("right right right right")  # Past the custom game.
    assert "5 pegs, in these colours: ①②③④⑤⑥⑦⑧⑨ It has at most 2 of a colour." in player.words
    player.press("a")
    player.settle()
    assert (player.view.screen, player.view.level) == ("marking", "codebreaker-hard")


def test_the_computer_breaks_a_code_that_is_marked_truly(marker):
    mark_truly(marker)
    assert f"I got it! I found your code in {marker.view.rows} rows." in marker.words
    assert marker.view.rows <= 6
    assert marker.flags() == ["red"]  # The flags are the player's.
    assert marker.pegs(-1) == ["green", "yellow", "purple", "red"]


def test_just_the_marks_that_no_code_could_give_are_refused(marker):
    guess = marker.view.draft
    possible = {oracle.paired(each, guess) for each in oracle.secrets(VARIANTS["classic"])}
    for marks in [(black, white) for black in range(4) for white in range(5 - black)]:
        mark(marker, *marks)
        assert marker.view.rows == (marks in possible)
        if marks not in possible:
            assert f"No code could give this row {oracle.drawn(marks)}." in marker.words
            assert marker.flags() == ["yellow"]
        marker.press("b")
    assert (3, 1) not in possible


def test_there_are_never_more_marks_than_pegs(marker):
    marker.keys("left")
    assert marker.marks(0) == (0, 4)
    marker.keys("up up up")
    assert marker.marks(0) == (3, 1)
    marker.keys("right")
    assert marker.marks(0) == (3, 0)


def test_b_clears_the_marks_and_then_takes_back_the_last_row(marker, switch_on):
    first = marker.view.draft
    mark(marker, 0, 0)
    marker.keys("up b")
    assert (marker.view.rows, marker.marks(1)) == (1, (0, 0))
    marker.press("b")
    assert (marker.view.rows, marker.view.draft) == (0, first)
    player = switch_on()
    player.settle()
    assert (player.view.rows, player.view.draft) == (0, first)
    mark_truly(player)
    assert player.view.secret == SECRET


def test_a_wrong_mark_is_found_shown_and_corrected(marker, switch_on):
    truth, given = map(oracle.drawn, mark_the_second_row_wrongly(marker))
    assert "No code fits" in marker.words
    player = switch_on()
    player.settle()
    player.send(SECRET)
    assert f"You gave row 2 {given}, but it earns {truth}." in player.words
    player.press("a")
    player.settle()
    mark_truly(player)
    assert player.view.secret == SECRET


def test_when_no_code_fits_the_last_marks_can_be_taken_back(marker):
    mark_the_second_row_wrongly(marker)
    rows = marker.view.rows
    marker.press("select")
    assert (marker.view.screen, marker.view.rows) == ("marking", rows - 1)


def test_all_blacks_that_contradict_earlier_marks_are_not_believed():
    challenge = Challenge(VARIANTS["classic"])
    challenge.mark(code("1122"), (0, 0))
    challenge.mark(code("1345"), (4, 0))
    assert challenge.outcome is None
    challenge.correct(0, code("1345"))
    assert challenge.outcome == "won"
