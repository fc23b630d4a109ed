"""What the manual says of each solo game, through the buttons."""

import re

import pytest

from chave.draw import theme
from rules.variants import LEVELS, VARIANTS, custom
from support import oracle
from support.oracle import code

STANDARD = "red yellow blue orange purple green brown black pink turquoise"
CORES = "red green yellow blue pink turquoise orange purple"
WHITES = {"paired": "○ right colour, wrong place", "anywhere": "○ any other peg of a colour"}


@pytest.mark.parametrize("variant", LEVELS, ids=lambda variant: variant.id)
def test_every_level_is_on_the_menu_with_its_sizes_palette_and_rule(switch_on, variant):
    player = switch_on()
    player.start(variant.id)
    secret = player.view.secret
    assert player.view.level == variant.id
    assert max(map(secret.count, secret)) <= variant.max_repeats
    assert all(secret)
    limits = {1: "It repeats no colour.", variant.pegs: "It may repeat colours."}
    limit = limits.get(variant.max_repeats, f"It has at most {variant.max_repeats} of a colour.")
    assert f"Find the hidden code. {limit} ● right colour, right place" in player.words
    assert WHITES[variant.whites] in player.words
    names = (CORES if variant.id.startswith("cores") else STANDARD).split()[: variant.colours]
    for name in [*names, names[0]]:
        player.press("up")
        assert player.pegs(0)[0] == name
    guess = (2,) * variant.pegs  # A guess may repeat a colour whatever the secret may.
    player.play(guess)
    assert player.marks(0) == getattr(oracle, variant.whites)(secret, guess)
    assert "Find the hidden code" not in player.words
    numbers = [int(line.words) for line in player.lines() if line.words.isdigit()]
    hidden = re.search(r"▼ (\d+) more", player.words)
    assert numbers == list(range(1, variant.rows + 1 - (int(hidden[1]) if hidden else 0)))


@pytest.mark.parametrize(
    ("level", "secret", "guess", "marks"),
    [
        ("classic", "1234", "1122", (1, 1)),
        ("classic", "3123", "1114", (1, 0)),
        ("cores-1", "3123", "1114", (1, 2)),
        ("cores-1", "1114", "3123", (1, 0)),
        ("codebreaker-easy", "1234", "1.2.", (1, 1)),
        ("classic", "1234", "2134", (2, 2)),  # Grouped, though the whites' pegs come first.
    ],
)
def test_marks(switch_on, level, secret, guess, marks):
    player = switch_on(level, secret)
    player.play(guess)
    assert player.marks(0) == marks
    whites = "more in code" if level == "cores-1" else "elsewhere"
    assert f"● {marks[0]} in place  ○ {marks[1]} {whites}" in player.words


def test_a_row_with_no_marks_is_said_to_have_none(switch_on):
    player = switch_on("classic", "1234")
    player.play("5566")
    assert player.marks(0) == (0, 0)
    assert "No marks" in player.words


@pytest.mark.parametrize("level", ["classic", "codebreaker-extreme"])
def test_the_row_being_played_never_looks_like_the_last_when_more_are_to_come(switch_on, level):
    variant, unannounced = VARIANTS[level], []
    player = switch_on(level, "123456"[: variant.pegs])
    for row in range(1, variant.rows):
        numbers = [int(line.words) for line in player.lines() if line.words.isdigit()]
        if max(numbers) == row and "▼" not in player.words:
            unannounced.append(row)
        player.play((1,) * variant.pegs)
    assert unannounced == []


def test_the_pegs_are_big_for_six_rows_and_then_shrink_with_every_row_kept(switch_on):
    player, guesses = switch_on("classic", "3632"), "1122 1344 3526 1462 2222 3612".split()  # noqa: SIM905
    for guess in guesses:
        assert player.board.sheet.width == 16
        player.play(guess)
    assert player.board.sheet.width == 12
    for row, guess in enumerate(map(code, guesses)):
        assert player.pegs(row) == [STANDARD.split()[peg - 1] for peg in guess]
        assert player.marks(row) == oracle.paired(code("3632"), guess)


@pytest.mark.parametrize(
    ("variant", "keys", "why"),
    [
        ("codebreaker-easy", "a:hold", "Place a peg first"),
        ("cores-1", "up a:hold", "Fill every place first"),
        ("cores-1", "up a a a a a", "Fill every place first"),
        (custom(4, 6, 1, holes=True), "up a:hold", "The last row must be full"),
        ("classic", "select", "No row has been played"),
    ],
)
def test_a_refusal_raises_the_yellow_flag_and_says_why(switch_on, variant, keys, why):
    player = switch_on(variant, "1234")
    player.keys(keys)
    assert why in player.words
    assert player.flags() == ["yellow"]
    assert player.view.rows == 0
    player.press("left")
    assert player.flags() == []


def test_the_send_button_turns_green_once_the_row_is_full_and_any_peg_can_still_change(switch_on):
    player = switch_on("cores-1", "1234")
    player.enter("111.")
    button = (80, 18, 140, 34)
    assert not player.area(theme.GREEN, button)
    player.enter("1111")
    player.press("left")
    assert player.area(theme.GREEN, button) > 300
    player.send("2111")
    assert player.pegs(0) == ["green", "red", "red", "red"]


def test_a_row_with_a_hole_uses_up_a_row_and_cannot_win(switch_on):
    player = switch_on("codebreaker-easy", "1234")
    player.play("123.")
    assert (player.view.screen, player.view.rows, player.marks(0)) == ("solo", 1, (3, 0))


def test_a_row_played_before_is_named_and_goes_only_on_a_hold(switch_on):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.keys("a a a a a")
    assert "the same as row 1." in player.words
    assert (player.view.rows, player.view.draft) == (1, code("1111"))
    player.keys("a:hold")
    assert player.view.rows == 2


@pytest.mark.parametrize(("last", "flag"), [("1234", "green"), ("6666", "red")])
def test_the_last_row_wins_or_loses_and_the_level_can_be_played_again(switch_on, last, flag):
    player = switch_on("cores-1", "1234")
    for guess in ["1111", "1112", "1113", "1114", "1115", last]:
        player.play(guess)
    assert (player.flags(), player.pegs(-1)) == ([flag], ["red", "green", "yellow", "blue"])
    player.press("a")
    assert (player.view.screen, player.view.level, player.view.rows) == ("solo", "cores-1", 0)
    assert player.view.secret != code("1234")


def test_giving_up_asks_first_and_then_reveals_the_secret(switch_on):
    player = switch_on("cores-1", "1234")
    player.press("start")
    player.choose("abandon")
    player.keys("b b")
    assert player.view.screen == "solo"
    player.pause_and("abandon")
    assert "You gave up" in player.words
    assert (player.flags(), player.pegs(-1)) == (["red"], ["red", "green", "yellow", "blue"])


def test_another_pair_of_mark_colours(switch_on):
    player = switch_on("classic", "1234")
    player.play("1243")
    player.press("start")
    player.choose("settings")
    player.go_to("marks")
    player.keys("right right b b")
    assert player.marks(0, pair=theme.MARKS[2]) == (2, 2)
    assert player.marks(0) == (0, 0)


def test_a_custom_game_reaches_the_limits_and_no_further(switch_on):
    player = switch_on()
    player.start("custom")
    player.keys("right " * 3 + "down " + "right " * 5 + "down " + "right " * 3)
    player.keys("down left down right down right a")
    variant = player.app.context.session.match.game.variant
    sizes = variant.pegs, variant.colours, variant.rows, variant.max_repeats
    assert (*sizes, variant.whites, variant.holes) == (6, 10, 12, 5, "anywhere", True)


def test_an_impossible_custom_game_cannot_be_selected(switch_on):
    player = switch_on()
    player.start("custom")
    player.keys("up up up left left left left up up left left left")
    assert "too few colours" in player.words
    player.press("a")
    assert sorted(player.view.secret) == [1, 2, 3, 4]


def test_the_smallest_custom_game(switch_on):
    player = switch_on()
    player.start("custom")
    player.keys("left " * 3 + "down " + "left " * 5 + "down " + "left " * 10 + "a")
    variant = player.app.context.session.match.game.variant
    assert (variant.pegs, variant.colours, variant.rows) == (2, 2, 1)
    player.play(player.view.secret)
    assert "Cracked it! 1 row" in player.words


def test_a_typed_puzzle_number_gives_its_secret_and_stays_in_view(switch_on):
    player = switch_on()
    player.start("puzzle")
    player.keys("up up up right up up up right up right up up up up right up right" + " up" * 4)
    player.press("a")
    assert player.view.secret == VARIANTS["codebreaker-extreme"].puzzle(31415)
    player.send("1.....")
    assert "#31415" in switch_on().words


def test_a_random_puzzle_number_and_no_puzzle_zero(switch_on):
    player = switch_on()
    player.start("puzzle")
    player.keys("left down a")
    assert "from 1 to 99999" in player.words
    player.keys("select a")
    number = int(player.words.partition("#")[2].split()[0])
    assert player.view.secret == VARIANTS["codebreaker-easy"].puzzle(number)


def test_ordinary_games_have_no_number_and_differ(switch_on):
    player, secrets = switch_on(), set()
    player.start("cores-3")
    for _ in range(4):
        assert "#" not in player.words
        secrets.add(player.view.secret)
        player.pause_and("abandon")
        player.press("a")
    assert len(secrets) == 4
