"""The notes that a player writes, by the buttons."""

import pytest

from chave.draw import theme
from chave_desktop.simulator.state import saved
from support.oracle import code


def dimmed(player):
    palette = player.app.screen.editor.panel.palette
    tiles = [palette.grid[n] for n in range(palette.colours)][:: -1 if palette.upright else 1]
    return [colour for colour, tile in enumerate(tiles, 1) if tile != palette.sheet.pegs + colour]


def dimmed_by_place(player):
    found = []
    for _ in player.view.draft:
        found.append(dimmed(player))
        player.press("right")
    player.keys("left " * len(found))
    return found


def test_a_cell_is_ruled_out_then_placed_then_open_again(switch_on):
    player = switch_on("classic", "1234")
    for keys, expected in (
        ("not in this place", [2]),
        ("it goes here", [1, 3, 4, 5, 6]),
        ("rub out", []),
    ):
        player.keys("select:hold up right right")
        assert keys in player.words
        player.keys("a b")
        assert dimmed_by_place(player) == [[], expected, [], []]


def test_they_are_free_and_outlast_rows_and_the_power_switch(switch_on):
    player = switch_on("classic", "1234")
    player.keys("select:hold right a up right a a")
    player.wait(1100)
    player = switch_on()
    player.play("5566")
    assert dimmed_by_place(player) == [[1], [1, 3, 4, 5, 6], [], []]
    player.play("1234")
    assert player.stars() == 3


def test_crossing_a_colour_out_takes_back_its_places(switch_on):
    player = switch_on("classic", "1234")
    player.keys("select:hold right a a left a b")
    assert dimmed_by_place(player) == [[1]] * 4


def test_why_reasons_from_the_rows_alone_and_corrects_the_grid(switch_on):
    player = switch_on("classic", "3634")
    player.play("1122")
    player.keys("select:hold right a a up up right a b")  # Red is first, and blue isn't second.
    player.pause_and("why")
    assert "the code has no ① or ②" in player.words
    player.press("a")
    player.settle()
    assert "Play another row" in player.words
    player.press("a")
    assert dimmed_by_place(player) == [[1, 2], [1, 2, 3], [1, 2], [1, 2]]
    player.wait(1100)
    assert dimmed_by_place(switch_on()) == [[1, 2], [1, 2, 3], [1, 2], [1, 2]]


def test_why_brings_back_a_colour_that_it_proves_is_in_the_code(switch_on, state):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.keys("select:hold a b")
    player.pause_and("why")
    player.press("a")
    player.settle()
    player.press("b")
    player.wait(1100)
    assert saved(state).match.crossed == [0, 0]


def test_why_with_nothing_to_say_is_no_help(switch_on):
    player = switch_on("classic", "1562")
    player.play("1234")
    player.pause_and("why")
    assert "Play another row" in player.words
    assert not player.app.screen.match.assisted


def test_each_player_of_a_duel_has_their_own(switch_on):
    player = switch_on()
    player.start("people")
    player.keys("a:hold select a a:hold select a a:hold select:hold right a b")
    for expected in ([1], [], [1]):
        assert dimmed(player) == expected
        player.play((2 + player.view.rows,) * 5)
        player.keys("a:hold a a:hold" if player.view.screen == "round" else "a:hold")
        player.settle()


def test_a_riddle_has_them_too(switch_on):
    player = switch_on()
    player.start("riddles")
    player.keys("a left select:hold right a b")
    assert (player.view.screen, dimmed(player)) == ("riddle", [1])


@pytest.mark.parametrize("level", ["classic", "codebreaker-extreme"])
def test_the_rows_are_in_view_and_a_placed_peg_shows_on_yellow(switch_on, level):
    player = switch_on(level)
    pegs = len(player.view.secret)
    player.play(code("123456")[:pegs][::-1])
    player.keys("select:hold up right a a up up")
    names = ["green", "purple", "orange", "blue", "yellow", "red"][-pegs:]
    assert player.pegs_at(1, 1, pegs) == names
    x, y, width, height = player.app.screen.notebook.cell
    top = y + (player.app.screen.variant.colours - 2) * height
    box = x + 1, top + 1, x + width, top + height
    assert min(width, height) >= 9
    assert all(player.area(rgb, box) >= 16 for rgb in (theme.PEGS["yellow"], 0, theme.WHITE))
