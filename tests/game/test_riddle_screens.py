"""The riddles, by the buttons."""

import pytest

from chave.draw import theme
from chave.state import progress
from chave_desktop.workshop.bench import budgets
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


@pytest.mark.parametrize("number", [1, 34, 67])
def test_the_next_unsolved_riddle_opens_and_why_leads_to_its_answer(at_riddles, number):
    player = at_riddles(range(1, number))
    assert f"{number - 1} of 99 solved Riddle {number}" in player.words
    player.keys("a right")
    history, secret = riddles.riddle(EASY, number)
    assert f"Riddle {number}" in player.words
    assert [player.marks(row) for row in range(len(history))] == [marks for _, marks in history]
    player.pause_and("why")
    player.keys("a:hold")
    player.settle()
    assert "left: " + "".join(chr(ord("①") + peg - 1) for peg in secret) in player.words
    player.press("a")
    player.play(secret)
    assert "With help" in player.words and player.saves == 1


@pytest.mark.parametrize(
    ("level", "rule"),
    [
        ("codebreaker-easy", "No colour twice"),
        ("codebreaker-extreme", "At most 3 alike"),
        ("cores-1", "Spares earn ○"),
        ("classic", "Colours may repeat"),
    ],
)
def test_the_rule_that_the_answer_rests_on_stays_in_view(at_riddles, level, rule):
    player = at_riddles(level=riddles.LEVELS.index(level))
    player.keys("a up")
    assert rule in player.words and player.view.draft[0]


@pytest.mark.parametrize("level", ["classic", "cores-1", "cores-3"])
def test_a_riddle_of_any_length_opens_with_every_clue_in_view(at_riddles, level):
    player, at = at_riddles(level=riddles.LEVELS.index(level)), {}
    for number in range(1, 100):
        history, _ = riddles.riddle(VARIANTS[level], number)
        at.setdefault(len(history), (number, [marks for _, marks in history]))
    for rows, (number, marks) in at.items():
        player.keys("down " * ((number - 1) // 11) + "right " * ((number - 1) % 11) + "a")
        assert [player.marks(row) for row in range(rows)] == marks
        assert rows > 3 or "Only one code fits" in player.words
        player.pause_and("menu")


def test_select_looks_back_as_in_a_game(at_riddles):
    player = at_riddles()
    player.keys("a select a:hold")
    assert player.view.draft == riddles.riddle(EASY, 1)[0][-1][0]


def test_the_grid_has_a_filled_cell_for_each_solved_riddle(at_riddles):
    solved = [1, 11, 12, 33, 34, 67, 99]
    player, filled = at_riddles(solved), []
    for number in range(1, 100):
        line, column = divmod(number - 1, 11)
        x, y = 47 + 10 * column, 20 + 8 * line + 3 * (line // 3)
        filled += [number] * (player.area(theme.GREEN, (x, y, x + 8, y + 6)) == 48)
    assert filled == solved


def test_a_wrong_answer_shows_the_row_that_it_breaks_and_writes_nothing(at_riddles):
    player = at_riddles()
    history, secret = riddles.riddle(EASY, 1)
    guess, (black, white) = history[0]
    player.press("a")
    player.send(guess)
    assert "Wrong. Try again." in player.words
    assert f"row 1 would get ●●●●, but it got {'●' * black}{'○' * white}" in player.words
    assert (player.flags(), player.saves) == (["yellow"], 0)
    player.play(secret)
    assert "After a wrong try" in player.words and player.saves == 1
    assert player.stars() == 0  # They wouldn't be kept.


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
    player.keys("a select")
    assert "Intermediate" in player.words and "0 of 99 solved" in player.words


def test_solving_a_riddle_again_writes_nothing(at_riddles):
    player = at_riddles([1])
    player.keys("left a")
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
    player.press("a")
    player.pause_and("why")
    player.press("b")
    player.play(player.view.secret)
    player = switch_on()
    if player.view.screen == "menu":
        player.choose("continue")
    assert (player.view.secret, player.view.rows) == ((3, 6, 3, 4), 1)
    assert not player.app.screen.match.assisted


def test_the_cursor_goes_round_the_grid_in_small_steps(at_riddles):
    player = at_riddles()
    for key, number in [("left", 99), ("down", 11), ("right", 12), ("up", 1), ("up", 89)]:
        before = player.circuit.panel.pixel_bytes
        player.press(key)
        assert f"Riddle {number}" in [line.words for line in player.lines()]
        assert player.circuit.panel.pixel_bytes - before <= budgets.CURSOR_BYTES


@pytest.mark.parametrize("pack", [None, b"", bytes(99 * 32)], ids=["missing", "empty", "zeros"])
def test_a_damaged_pack_gets_a_clear_message(at_riddles, state, pack):
    (file,) = (state / "CIRCUITPY").rglob("riddles.bin")
    file.unlink() if pack is None else file.write_bytes(pack)
    player = at_riddles()
    player.press("a")
    assert "missing or damaged. Flash Chave again." in player.words
    player.press("b")
    assert player.view.screen == "menu"


def test_start_offers_why_as_the_strip_says_and_names_no_stars(at_riddles):
    player = at_riddles()
    player.keys("a start")
    assert (player.view.screen, player.view.item) == ("pause", "why")
    assert "star" not in player.words
