"""Going over a finished game."""

import re
import unicodedata
from collections import Counter

import pytest

from chave.draw import theme
from rules.variants import VARIANTS, custom
from support import oracle
from support.oracle import code


def review(player, guesses):
    for guess in guesses.split():
        player.play(guess)
    if player.view.screen == "solo":
        player.pause_and("abandon")
    player.press("select")
    player.settle()


def bar(player, row):
    """The length of the bar beside a row."""
    y = player.board.top(row) + 5
    return sum(player.area(rgb, (100, y, 160, y + 1)) for rgb in (theme.GOLD, theme.GREEN))


def turn(player, keys):
    player.keys(keys)
    player.settle()
    return player.words


def most_left(codes, guess):
    return max(Counter(oracle.anywhere(each, guess) for each in codes).values())


def test_the_review_of_the_published_game(switch_on):
    player, guesses = switch_on("cores-1", "3123"), "1114 1332 2155 2616 3121 3123"
    review(player, guesses)
    turn(player, "up up")
    left, counts, bars, bettered = oracle.secrets(VARIANTS["cores-1"]), [], [], []
    for row, guess in enumerate(map(code, guesses.split())):
        marks, before = oracle.anywhere(code("3123"), guess), left
        left = [each for each in left if oracle.anywhere(each, guess) == marks]
        assert f"after row 5 Row {row + 1} left {len(left)} of {len(before)} codes " in player.words
        assert ("If this were the code" in player.words) == (guess not in before)
        words = player.words if guess in before else turn(player, "a")
        if better := re.search(r"Better: (.{4}) It leaves up to (\d+) .* up to (\d+)", words):
            pick = tuple(int(unicodedata.numeric(peg)) for peg in better[1])
            assert most_left(before, pick) == int(better[2]) < int(better[3])
            assert most_left(before, guess) == int(better[3])
            bettered.append(row + 1)
        elif row < 5:
            assert f"at most {most_left(before, guess)} code" in words
        counts.append(len(left))
        bars.append(bar(player, row))
        turn(player, "a")
    assert counts == [240, 18, 6, 2, 1, 1]
    assert {3, 4} <= set(bettered)
    assert bars[0] > bars[1] > bars[2] > bars[3] > bars[4] == bars[5] > 0
    player.press("b")
    assert player.view.screen == "game_over"


def test_it_opens_at_the_first_slip_with_the_row_that_ruled_it_out_in_view(switch_on):
    player = switch_on("codebreaker-easy", "1234")
    review(player, "5123 1... .2.. ..3. 12.. 1235 1111")
    assert "Row 6 left " in player.words
    assert "If this were the code, row 1 would get ○○○○, but it got ○○○." in player.words
    assert (player.marks(0), player.marks(5)) == ((0, 3), (3, 0))
    top = player.board.top(0)
    assert player.area(theme.WINE) == player.area(theme.WINE, (0, top, 160, top + 11)) > 0


def test_the_winning_row_is_not_second_guessed(switch_on):
    player = switch_on("classic", "2222")
    review(player, "1111 2222")
    assert "Row 1 left " in player.words and "Better" in player.words
    assert turn(player, "down").endswith(
        "left 1 of 625 codes This row cracked the code. Ⓐ next   ↕ row   Ⓑ back"
    )


@pytest.mark.parametrize(
    ("level", "secret", "guesses", "keys", "verdict"),
    [
        ("classic", "3632", "1122 1344 3526 1462 1111", "down a", "one code was left: ③⑥③②"),
        (custom(2, 3, 2), "12", "33 33", "a", "It could have won, and this row couldn't."),
        (custom(2, 3, 2), "12", "33 11", "down", "A fair last try"),
    ],
)
def test_with_nothing_left_to_learn_a_row_should_try_to_win(
    switch_on, level, secret, guesses, keys, verdict
):
    player = switch_on(level, secret)
    review(player, guesses)
    assert verdict in turn(player, keys)


@pytest.mark.parametrize(
    ("secret", "guesses", "summary"),
    [
        ("2222", "1111 2222", "A lucky win: 1 in 625"),
        ("2222", "2222", "A lucky win: 1 in 1296"),
        ("3632", "1122 1344 3526 1462 3632", "Deduced: certain after row 4"),
        ("3632", "1122 1344 3526 1462 1111", "It was certain after row 4"),
        ("2222", "1111", "625 codes were still possible"),
    ],
)
def test_luck_is_told_from_deduction(switch_on, secret, guesses, summary):
    player = switch_on("classic", secret)
    review(player, guesses)
    assert summary in player.words


def test_a_game_with_no_rows_has_no_review(switch_on):
    player = switch_on(custom(4, 6, 1), "1234")
    review(player, "")
    assert player.view.screen == "game_over"
    assert "review" not in player.words
