"""The first start, and what the menu remembers."""

import pytest

from rules.variants import VARIANTS


def test_the_first_start_asks_for_the_language_once(switch_on):
    player = switch_on()
    assert "Language · Idioma English Português" in player.words
    player.press("b")
    assert "Language · Idioma" in switch_on().words  # Nothing has been chosen yet.
    player = switch_on()
    player.keys("down a")
    player = switch_on()
    assert player.view.screen == "menu"
    assert "Fácil" in player.words


def test_taking_the_language_that_is_offered_counts_as_an_answer(switch_on):
    switch_on().press("a")
    player = switch_on(locale="pt_BR")
    assert player.view.screen == "menu"
    assert "Easy" in player.words


def test_a_save_skips_the_question(switch_on):
    assert switch_on(settings={"sound": 0}).view.screen == "menu"


def test_a_given_game_skips_the_question(switch_on):
    assert switch_on("classic").view.screen == "solo"


def test_each_game_has_a_card_and_they_form_a_ring(switch_on):
    player, titles = switch_on(), []
    player.to_menu()
    for _ in range(6):
        titles += [line.words for line in player.lines() if line.top == 47]
        player.press("right")
    games = ["Codebreaker", "Jogo das Cores", "Logik", "Classic and more", "Learn"]
    assert titles == [*games, games[0]]


@pytest.mark.parametrize("level", ["codebreaker-hard", "cores-2", "classic"])
def test_the_last_level_outlasts_the_power_with_no_write_of_its_own(switch_on, level):
    switch_on().to_menu()
    player = switch_on()
    player.start(level)
    player.wait(3000)
    assert player.saves == 0
    player.win(1)
    player.keys("b b right down wait:3000")
    assert (player.view.screen, player.saves) == ("menu", 1)
    assert switch_on().view.item == level


def test_the_last_opponent_outlasts_the_power(switch_on):
    player = switch_on()
    player.start("normal")
    player.keys("select a")
    player.pause_and("abandon")
    assert switch_on().view.item == "normal"


@pytest.mark.parametrize(("won", "offered"), [(False, 42), (True, 43)])
def test_the_puzzle_to_play_outlasts_the_power_with_no_write_of_its_own(switch_on, won, offered):
    switch_on().to_menu()
    player = switch_on()
    player.start("puzzle")
    player.keys("down down left up left up up up up a")
    assert player.saves == 0
    if won:
        player.play(VARIANTS["classic"].puzzle(42))
    else:
        player.pause_and("abandon")
    assert (player.view.screen, player.saves) == ("game_over", 1)
    player = switch_on()
    assert player.view.item == "puzzle"
    player.keys("a a")
    assert f"#{offered}" in player.words
    assert player.view.level == "classic"
    assert player.view.secret == VARIANTS["classic"].puzzle(offered)


def test_levels_with_as_many_pegs_show_their_colours_and_repeats(switch_on):
    player = switch_on()
    player.to_menu()
    assert player.pegs_at(70, 72, 5) == ["orange", "purple", "green", "brown", "black"]
    assert player.pegs_at(70, 83, 5) == ["green", "brown", "black", "pink", "pink"]


@pytest.mark.parametrize("way", ["new", "menu"])
def test_ending_a_game_says_when_that_is_a_loss(switch_on, way):
    player = switch_on("classic", "1234")
    for loss in (False, True):
        player.press("start")
        player.choose(way)
        if way == "menu":
            player.choose("classic")
        assert "End the game" in player.words and ("a loss" in player.words) == loss
        player.agree()
        player.play((player.view.secret[0] % 6 + 1,) * 4)
