"""Par, the stars that a win earns, and what a streak counts."""

import math
import re
from pathlib import Path

import pytest

from chave.state.results import PARS
from chave_desktop.simulator.state import saved
from chave_desktop.workshop.bench.solver import TARGETS
from rules.variants import LEVELS, VARIANTS
from support import oracle
from support.saves import change_save

EASY = VARIANTS["codebreaker-easy"]


def test_par_is_the_masters_mean_rounded_up_and_is_in_the_manual():
    """The solver's tests and benchmark hold the master to these limits, which are close."""
    for level in LEVELS:
        target = TARGETS[level.id]
        total = target.master_total
        mean = total / len(oracle.secrets(level)) if total else target.hint_mean
        assert math.ceil(mean) == PARS[level.id]
    page = (Path(__file__).parents[2] / "docs/playing.md").read_text(encoding="utf-8")
    assert f"| Par | {' | '.join(str(PARS[level.id]) for level in LEVELS)} |" in page


@pytest.mark.parametrize(("rows", "stars"), [(4, 3), (5, 2), (6, 2), (7, 1)])
def test_stars_go_by_rows_against_par_and_the_menu_keeps_them(switch_on, rows, stars):
    player = switch_on(EASY.id)
    player.win(rows)
    assert f"{rows} rows, par 4" in player.words
    assert player.stars() == stars
    assert "Easy " + "★" * stars + "☆" * (3 - stars) in switch_on().words


def test_the_menu_keeps_the_best_stars_and_a_loss_earns_none(switch_on):
    player = switch_on(EASY.id)
    player.win(1)
    player.keys("b a")
    player.pause_and("abandon")
    assert player.stars() == 0
    player.press("a")
    player.win(5)
    assert "Easy ★★★" in switch_on().words


@pytest.fixture
def on_a_streak(switch_on, state):
    """At the menu, with three wins in a row on Easy."""
    with change_save(state) as session:
        level = session.scores.of(EASY)
        level.played = level.streak = level.best_streak = level.wins[5] = 3
    return switch_on()


def streak_after_the_power_switch(switch_on):
    player = switch_on()
    if player.view.screen == "solo":
        player.pause_and("menu")
    player.more("statistics")
    return int(re.search(r"Streak: (\d+)", player.words)[1])


def test_a_win_extends_the_streak(on_a_streak, switch_on):
    on_a_streak.start(EASY.id)
    assert "♨3" in on_a_streak.words
    on_a_streak.win(2)
    assert "Streak: 4" in on_a_streak.words
    assert streak_after_the_power_switch(switch_on) == 4


def test_an_assisted_win_earns_one_star_and_leaves_the_streak(on_a_streak, switch_on):
    on_a_streak.start(EASY.id)
    on_a_streak.pause_and("hint")
    on_a_streak.win(1)
    assert on_a_streak.stars() == 1
    assert "Streak: 3 With help" in on_a_streak.words
    assert streak_after_the_power_switch(switch_on) == 3


def test_a_solved_puzzle_leaves_the_streak(on_a_streak, switch_on):
    on_a_streak.start("puzzle")
    on_a_streak.press("a")
    on_a_streak.win(1)
    assert "Cracked it!" in on_a_streak.words
    assert streak_after_the_power_switch(switch_on) == 3


def test_a_lost_puzzle_leaves_the_streak_as_help_says(on_a_streak, switch_on):
    on_a_streak.start("puzzle")
    on_a_streak.press("a")
    on_a_streak.pause_and("abandon")
    assert streak_after_the_power_switch(switch_on) == 3


@pytest.mark.parametrize(
    ("rows", "item", "streak"), [(0, "abandon", 0), (1, "new", 0), (0, "new", 3), (1, "menu", 3)]
)
def test_giving_up_or_leaving_a_begun_game_for_another_ends_the_streak(
    on_a_streak, switch_on, rows, item, streak
):
    on_a_streak.start(EASY.id)
    for _ in range(rows):
        on_a_streak.play("1111")
    on_a_streak.pause_and(item)
    assert streak_after_the_power_switch(switch_on) == streak


@pytest.mark.parametrize("won", [True, False])
def test_a_given_code_earns_one_star_and_leaves_the_streak_alone(switch_on, state, won):
    switch_on("cores-1").win(6)
    assert switch_on().view.screen == "menu"
    player = switch_on("cores-1", "1111")
    player.win(1) if won else player.pause_and("abandon")
    level = saved(state).scores.of(VARIANTS["cores-1"])
    assert (level.stars, level.streak, level.best_streak) == (2, 1, 1)
    player = switch_on("classic", "1111")
    player.win(1) if won else player.pause_and("abandon")
    player = switch_on()
    player.go_to("classic")
    assert ("Classic ★☆☆" if won else "Classic ☆☆☆") in player.words


def test_a_loss_ends_the_streak_when_no_more_games_can_be_counted(switch_on, state):
    with change_save(state) as session:
        level = session.scores.of(VARIANTS["classic"])
        level.played, level.streak, level.best_streak, level.wins[4] = 65535, 7, 7, 7
    switch_on("classic").pause_and("abandon")
    level = saved(state).scores.of(VARIANTS["classic"])
    assert (level.played, level.streak, level.best_streak) == (65535, 0, 7)
