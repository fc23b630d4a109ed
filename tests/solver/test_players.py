import random
from statistics import fmean

import pytest

from chave_desktop.workshop.bench.solver import TARGETS
from chave_desktop.workshop.bench.solver_costs import positions
from chave_desktop.workshop.bench.solver_play import rows_used
from rules import solver
from rules.dice import Dice
from rules.game import Game, check_secret
from rules.variants import VARIANTS, custom

STRENGTHS = ("easy", "normal", "master")
PLAYERS = ("hint", *STRENGTHS)
CLASSIC, LOGIK = VARIANTS["classic"], VARIANTS["logik"]


def job(player, variant, history, seed=1):
    if player == "hint":
        return solver.hint(variant, history)
    return solver.Breaker(variant, player, Dice(seed).randrange).think(history)


def think(player, variant, history, seed=1):
    return solver.finish(job(player, variant, history, seed))


def play(player, variant, seed):
    game = Game(variant, variant.puzzle(seed + 1))
    while not game.outcome:
        game.submit(think(player, variant, game.history, seed))
    return game


def any_variant(dice, rows):
    pegs, colours = dice.randint(2, 6), dice.randint(2, 10)
    cap = dice.randint(-(-pegs // colours), pegs)
    return custom(pegs, colours, rows, cap, dice.choice(["paired", "anywhere"]), True)


@pytest.mark.parametrize("level", ["classic", "cores-1", "codebreaker-easy"])
def test_hints_meet_their_targets_over_every_secret(level):
    rows = list(rows_used(VARIANTS[level], "hint").elements())
    assert fmean(rows) <= TARGETS[level].hint_mean
    assert max(rows) <= 6


@pytest.mark.parametrize("player", PLAYERS)
def test_every_player_plays_legally_in_any_variant_and_never_repeats_a_guess(player):
    dice = random.Random(player)
    for seed in range(25):
        game = play(player, any_variant(dice, 12), seed)
        guesses = [guess for guess, _ in game.history]
        assert len(set(guesses)) == len(guesses)
        assert game.outcome == "won" or player == "easy"


@pytest.mark.parametrize("player", PLAYERS)
def test_the_last_row_gets_a_code_that_can_win(player):
    dice = random.Random(player)
    for seed in range(30):
        variant = any_variant(dice, dice.randint(1, 6))
        secret = variant.draw_secret(dice.randrange)
        guesses = [(dice.randint(1, 2),) * variant.pegs for _ in range(variant.rows - 1)]
        history = [(guess, variant.score(secret, guess)) for guess in guesses]
        guess = think(player, variant, history, seed)
        assert check_secret(variant, guess) == guess
        assert variant.contradicted_row(guess, history) is None


def test_a_hint_probes_when_that_splits_the_secrets_better():
    # 1113 to 1116 are left, and guessing one of them says nothing of the other three.
    history = [((1, 1, 1, last), (3, 0)) for last in (0, 1, 2)]
    guess = think("hint", CLASSIC, history)
    assert len({CLASSIC.score((1, 1, 1, last), guess) for last in (3, 4, 5, 6)}) >= 3


@pytest.mark.parametrize("player", PLAYERS)
def test_a_last_two_secrets_are_guessed_in_turn(player):
    history = [((1, 1, 1, 0), (3, 0)), ((0, 2, 3, 4), (0, 0)), ((0, 0, 0, 1), (0, 1))]
    assert think(player, CLASSIC, history) in [(1, 1, 1, 5), (1, 1, 1, 6)]


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("marks", [(3, 1), (4, 1), (-1, 2), (1, -1), (0, 40)])
def test_impossible_marks_for_its_own_opening_get_none(player, marks):
    assert think(player, CLASSIC, [(think(player, CLASSIC, []), marks)]) is None


@pytest.mark.parametrize("player", PLAYERS)
def test_a_contradiction_gets_none_however_long_ago_it_was(player):
    history = [((1, 1, 1, 1), (0, 0)), ((1, 1, 1, 1), (1, 0))] + [((2, 2, 2, 2), (1, 0))] * 5
    assert think(player, CLASSIC, history) is None


@pytest.mark.parametrize("player", PLAYERS)
def test_progress_never_falls(player):
    for level in ("cores-1", "logik", "codebreaker-extreme"):
        for history in positions(VARIANTS[level], 6, most_rows=5):
            steps = list(job(player, VARIANTS[level], history))
            assert steps == sorted(steps)
            assert all(type(step) is int and 0 <= step <= 100 for step in steps)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_breaker_draws_only_when_made_and_remembers_nothing(strength):
    game = play(strength, LOGIK, seed=7)
    dice = [Dice(7)]
    breaker = solver.Breaker(LOGIK, strength, lambda stop: dice[0].randrange(stop))
    dice.clear()
    for row in reversed(range(len(game.history))):
        assert solver.finish(breaker.think(game.history[:row])) == game.history[row][0]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_each_game_opens_differently(strength):
    assert len({think(strength, LOGIK, [], seed) for seed in range(20)}) > 17


def test_the_strengths_differ_clearly():
    easy, normal, master = (
        fmean(len(play(strength, LOGIK, seed).history) for seed in range(120))
        for strength in STRENGTHS
    )
    assert easy > normal + 1.2
    assert normal > master + 0.2


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="strength"):
        solver.Breaker(LOGIK, "expert", Dice(1).randrange)
