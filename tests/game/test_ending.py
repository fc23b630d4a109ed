"""The end of a solo game, and the ways on from it."""

import pytest

from chave.draw import theme
from rules.variants import LAST_PUZZLE, VARIANTS, custom
from support.oracle import code
from support.saves import change_save


@pytest.mark.parametrize(
    ("last", "banner", "words"),
    [("1234", theme.GREEN, "Cracked it!"), ("1243", theme.WINE, "Out of rows")],
)
def test_the_covers_flip_one_by_one_and_the_banner_follows(switch_on, last, banner, words):
    player, uncovered = switch_on(custom(4, 6, 1), "1234"), []
    player.send(last)
    while player.view.screen == "solo":
        player.wait(10)
    while words not in player.words:
        assert player.view.busy
        uncovered.append(4 - player.pegs(-1).count(None))
        player.wait(30)
    assert uncovered == sorted(uncovered)
    assert set(uncovered) == {0, 1, 2, 3, 4}
    assert player.area(banner, (0, 30, 160, 60)) > 2000


def test_a_press_skips_to_the_verdict_and_does_nothing_else(switch_on):
    player = switch_on("classic", "1234")
    player.send("1234")
    while player.view.screen == "solo":
        player.wait(10)
    player.keys("wait:750 a")
    assert (player.view.screen, player.view.busy, player.stars()) == ("game_over", False, 3)


def test_an_ending_is_not_played_again_after_the_review(switch_on):
    player = switch_on("classic", "1234")
    player.play("1234")
    before = player.picture().tobytes()
    player.tune()
    player.keys("select b")
    assert (player.picture().tobytes(), player.tune()) == (before, [])


@pytest.mark.parametrize(("number", "following"), [(41, 42), (LAST_PUZZLE, 1)])
def test_after_a_puzzle_comes_the_next_number(switch_on, state, number, following):
    with change_save(state) as session:
        session.puzzle_number = number
    player = switch_on()
    player.start("puzzle")
    player.press("a")
    player.win(1)
    assert f"Game #{number}" in player.words
    assert "Ⓐ next" in player.words
    player.press("a")
    assert f"#{following} " in player.words
    assert player.view.secret == VARIANTS["codebreaker-easy"].puzzle(following)


def test_the_pause_menu_starts_a_new_game_of_the_same_level(switch_on):
    player = switch_on("cores-2", "12345")
    player.play("11111")
    player.pause_and("new")
    assert (player.view.screen, player.view.level, player.view.rows) == ("solo", "cores-2", 0)
    secret = player.view.secret
    assert switch_on().view.secret == secret != code("12345")
