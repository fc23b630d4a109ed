"""Going over a finished game."""

import re
import unicodedata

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


def test_the_review_of_the_published_game(switch_on):
    player, guesses = switch_on("cores-1", "3123"), "1114 1332 2155 2616 3121 3123"
    review(player, guesses)
    left, counts, bars = oracle.secrets(VARIANTS["cores-1"]), [], []
    for row, guess in enumerate(map(code, guesses.split())):
        marks, before = oracle.anywhere(code("3123"), guess), left
        left = [each for each in left if oracle.anywhere(each, guess) == marks]
        verdict = "It could have been" if guess in before else "Earlier rows had ruled it out"
        assert f"Row {row + 1}: codes {len(before)} → {len(left)} {verdict}" in player.words
        assert "Deduced: certain after row 5" in player.words
        pick = re.search("I'd have tried ([①-⑥]{4}) ", player.words)[1]
        counts.append(len(left))
        bars.append(bar(player, row))
        player.press("down")
        player.settle()
    assert counts == [240, 18, 6, 2, 1, 1]
    assert bars[0] > bars[1] > bars[2] > bars[3] > bars[4] == bars[5] > 0
    assert tuple(map(unicodedata.numeric, pick)) == code("3123")
    player.press("b")
    assert player.view.screen == "game_over"


@pytest.mark.parametrize(
    ("secret", "guesses", "summary"),
    [
        ("2222", "1111 2222", "Lucky: 1 in 625"),
        ("2222", "2222", "Lucky: 1 in 1296"),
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
