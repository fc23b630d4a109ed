import pytest

from rules.duel import BLACK, WHITE, Duel
from rules.game import Game, IllegalMove
from rules.variants import VARIANTS, custom
from support.oracle import code


def reason_for(action, *arguments):
    with pytest.raises(IllegalMove) as refusal:
        action(*arguments)
    return refusal.value.reason


@pytest.mark.parametrize(
    ("secret", "reason"),
    [("123", "length"), ("1237", "colour"), ("12.4", "hole"), ("1231", "repeats")],
)
def test_forbidden_secrets(secret, reason):
    assert reason_for(Game, VARIANTS["codebreaker-easy"], code(secret)) == reason


@pytest.mark.parametrize(
    ("level", "guess", "reason"),
    [
        ("classic", (1, 2, 3), "length"),
        ("classic", (1, 2, 3, 7), "colour"),
        ("classic", (1, 2, 3, -1), "colour"),
        ("classic", "1234", "colour"),
        ("classic", (1, 2, 3, 0), "hole"),
        ("codebreaker-easy", (0, 0, 0, 0), "empty"),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(level, guess, reason):
    game = Game(VARIANTS[level], code("1234"))
    assert reason_for(game.submit, guess) == reason
    assert (game.history, game.outcome) == ([], None)


def test_holes_use_up_a_row_but_the_last_row_must_be_full():
    game = Game(custom(4, 6, 2, holes=True), code("1234"))
    assert game.submit(code("123.")) == (3, 0)
    assert reason_for(game.submit, code("123.")) == "last"
    assert game.submit(code("1234")) == (4, 0)
    assert game.outcome == "won"


@pytest.mark.parametrize("outcome", ["won", "lost", "abandoned"])
def test_nothing_follows_the_end(outcome):
    game = Game(custom(4, 6, 1), code("1234"))
    if outcome == "abandoned":
        game.abandon()
    else:
        game.submit(code("1234" if outcome == "won" else "1111"))
    assert reason_for(game.submit, code("1234")) == reason_for(game.abandon) == "over"
    assert game.outcome == outcome


def test_the_game_keeps_its_own_copies():
    secret, guess = [1, 2, 3, 4], [1, 1, 1, 1]
    game = Game(VARIANTS["classic"], secret)
    game.submit(guess)
    secret[0] = guess[0] = 6
    assert (game.secret, game.history) == (code("1234"), [(code("1111"), (1, 0))])


def new_duel():
    return Duel(VARIANTS["logik"], code("11111"), code("12345"))


def test_a_duel_holds_whites_marks_back():
    duel = new_duel()
    assert duel.submit(code("12345")) is None
    assert (duel.outcome, duel.games[WHITE].history) == (None, [])
    assert reason_for(duel.submit, code("1111.")) == "hole"
    assert duel.submit(code("11122")) == ((5, 0), (3, 0))


@pytest.mark.parametrize(
    ("misses", "white", "black", "outcome"),
    [
        (0, "12345", "88888", "white"),
        (0, "88888", "11111", "black"),
        (0, "12345", "11111", "draw"),
        (9, "88888", "88888", "draw"),
        (9, "12345", "88888", "white"),
        (9, "88888", "11111", "black"),
    ],
)
def test_how_a_duel_ends(misses, white, black, outcome):
    duel = new_duel()
    for guess in ["77777"] * 2 * misses + [white, black]:
        assert duel.outcome is None
        duel.submit(code(guess))
    assert duel.outcome == outcome
    assert reason_for(duel.submit, code("11111")) == "over"


@pytest.mark.parametrize(("player", "winner"), [(WHITE, "black"), (BLACK, "white")])
def test_giving_up_a_duel(player, winner):
    duel = new_duel()
    duel.abandon(player)
    assert duel.outcome == winner
