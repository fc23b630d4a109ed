"""The riddles, by the buttons."""

import pytest

from chave.state import progress
from rules import riddles
from rules.variants import VARIANTS
from support.saves import change_save

EASY = VARIANTS[riddles.LEVELS[0]]


@pytest.fixture
def at_riddles(switch_on, state):
    def at_riddles(solved=(), level=0):
        with change_save(state) as session:
            session.language, session.riddle_level = "en", level
            for number in solved:
                progress.solve(session, level, number)
        player = switch_on()
        player.start("riddles")
        return player

    return at_riddles


def leave_ending(player, key):
    player.wait(700)
    player.settle()
    player.press(key)


@pytest.mark.parametrize(("number", "grade"), [(1, "Gentle"), (34, "Tricky"), (67, "Fiendish")])
def test_the_next_unsolved_riddle_opens_and_why_leads_to_its_answer(at_riddles, number, grade):
    player = at_riddles(range(1, number))
    assert grade in player.words and f"{number - 1} of 99 solved" in player.words
    player.keys("a right")
    history, secret = riddles.riddle(EASY, number)
    assert f"Riddle {number}" in player.words
    assert [player.marks(row) for row in range(len(history))] == [marks for _, marks in history]
    player.press("select")
    player.settle()
    player.keys("a:hold")
    player.settle()
    assert "left: " + "".join(chr(ord("①") + peg - 1) for peg in secret) in player.words
    player.press("a")
    player.play(secret)
    assert "With help" in player.words and player.saves == 1


@pytest.mark.parametrize(
    ("level", "rule"), [("codebreaker-easy", "repeats no colour"), ("cores-1", "even a spare one")]
)
def test_a_riddle_opens_with_the_rules_that_its_answer_rests_on(at_riddles, level, rule):
    player = at_riddles(level=riddles.LEVELS.index(level))
    player.press("a")
    assert rule in player.words
    player.press("up")
    assert rule not in player.words and player.view.draft[0]


def test_a_wrong_answer_shows_the_row_that_it_breaks_and_writes_nothing(at_riddles):
    player = at_riddles()
    history, secret = riddles.riddle(EASY, 1)
    guess, (black, white) = history[0]
    player.press("a")
    player.send(guess)
    assert f"row 1 would get ●●●●, but it got {'●' * black}{'○' * white}" in player.words
    assert (player.flags(), player.saves) == (["yellow"], 0)
    player.play(secret)
    assert "After a wrong try" in player.words and player.saves == 1


def test_an_answer_with_an_empty_place_is_no_try(at_riddles):
    player = at_riddles()
    player.keys("a up a:hold")
    assert "Fill every place" in player.words
    player.play(player.view.secret)
    assert "In one try, without help" in player.words


def test_progress_is_kept_and_solved_riddles_are_passed_over(at_riddles, switch_on):
    player = at_riddles([2, 3])
    player.press("a")
    player.play(player.view.secret)
    leave_ending(player, "a")
    assert "Riddle 4" in player.words and player.saves == 1
    player = switch_on()
    player.go_to("riddles")
    assert "3 solved" in player.words
    player.keys("a up")
    assert "0 of 99 solved" in player.words


def test_solving_a_riddle_again_writes_nothing(at_riddles):
    player = at_riddles([1])
    player.keys("right right down")
    assert "Gentle ✓" in player.words
    player.press("a")
    player.play(player.view.secret)
    assert "1 of 99 solved" in player.words and player.saves == 0


def test_with_all_solved_the_first_follows_the_last(at_riddles):
    player = at_riddles(range(1, 99))
    player.press("a")
    player.play(player.view.secret)
    assert "99 of 99 solved" in player.words
    leave_ending(player, "a")
    assert "Riddle 1 " in player.words


def test_a_riddle_leaves_the_game_in_progress_alone(switch_on):
    player = switch_on("classic", "3634")
    player.play("1122")
    player.press("start")
    player.choose("menu")
    player.start("riddles")
    player.keys("a select")
    player.settle()
    player.press("b")
    player.play(player.view.secret)
    player = switch_on()
    if player.view.screen == "menu":
        player.choose("continue")
    assert (player.view.secret, player.view.rows) == ((3, 6, 3, 4), 1)
    assert not player.app.screen.match.assisted


def test_number_zero_is_refused(at_riddles):
    player = at_riddles()
    player.keys("right right down a")
    assert "Riddles run from 1 to 99." in player.words
    assert (player.view.screen, player.flags()) == ("riddles", ["yellow"])


@pytest.mark.parametrize("pack", [None, b"", bytes(99 * 32)], ids=["missing", "empty", "zeros"])
def test_a_damaged_pack_gets_a_clear_message(at_riddles, state, pack):
    (file,) = (state / "CIRCUITPY").rglob("riddles.bin")
    file.unlink() if pack is None else file.write_bytes(pack)
    player = at_riddles()
    player.press("a")
    assert "missing or damaged. Flash Chave again." in player.words
    player.press("b")
    assert player.view.screen == "menu"
