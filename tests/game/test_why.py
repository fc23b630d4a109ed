"""Why? in a game, by the buttons."""

import pytest

from chave.draw import theme
from rules.variants import VARIANTS
from support.deducing import steps

FIRST = "Row 1 got no marks, so the code has no ① or ②."
END = "Play another row."


def ask_why(player):
    player.press("start")
    player.choose("why")
    player.settle()


def after(player, rows):
    for row in rows.split():
        player.play(row)
    return player


def dimmed(player):
    palette = player.app.screen.panel.palette
    tiles = [palette.grid[line] for line in reversed(range(palette.colours))]
    return [colour for colour, tile in enumerate(tiles, 1) if tile != palette.sheet.pegs + colour]


def noted(player, colour):
    """The places, from 1, where the grid in the corner has a block of the colour."""
    picture, (x, y, width, height) = player.picture(), player.app.screen.explanation.grid.cell
    rgb = theme.PEGS[VARIANTS["classic"].palette[colour - 1]].to_bytes(3)
    top = y + 1 + (6 - colour) * height
    pixels = [picture.getpixel((x + 1 + slot * width, top)) for slot in range(4)]
    return [
        place
        for place, pixel in enumerate(pixels, 1)
        if all(abs(a - b) <= 8 for a, b in zip(pixel, rgb, strict=True))
    ]


def test_each_press_gives_a_step_and_adds_it_to_the_notes(switch_on):
    player = after(switch_on("classic", "3634"), "1122 4355")
    ask_why(player)
    assert FIRST in player.words
    assert (noted(player, 1), noted(player, 4)) == ([], [1, 2, 3, 4])
    player.press("a")
    player.settle()
    assert "Row 2 got no ●" in player.words and noted(player, 4) == [2, 3, 4]


def test_a_hold_skips_to_the_end_with_every_step_noted(switch_on):
    player = after(switch_on("cores-1", "3123"), "1114 1332 2155 2616 3121")
    ask_why(player)
    player.keys("a:hold")
    player.settle()
    assert "Only one code is left: ③①②③." in player.words
    player.press("a")
    assert (player.view.screen, dimmed(player)) == ("solo", [1, 2, 4, 5, 6])


def test_the_palette_dims_what_the_notes_rule_out_of_the_cursors_place(switch_on):
    player = after(switch_on("classic", "3634"), "1122 4355")
    assert dimmed(player) == []
    ask_why(player)
    player.press("a")
    player.settle()
    player.press("b")
    assert dimmed(player) == [1, 2, 4]
    player.press("right")
    assert dimmed(player) == [1, 2, 3]
    player.play("1111")  # Dimming is advice, and refuses nothing.
    assert player.view.rows == 3


def test_it_goes_on_from_the_notes_and_keeps_the_row_being_entered(switch_on):
    player = after(switch_on("classic", "3634"), "1122")
    player.enter("56")
    ask_why(player)
    player.press("b")
    ask_why(player)
    assert END in player.words
    player.press("a")
    assert player.view.draft == (5, 6, 0, 0)


@pytest.mark.parametrize("asked", [False, True])
def test_it_makes_a_game_assisted_even_across_a_power_off(switch_on, asked):
    player = switch_on("classic")
    secret = player.view.secret
    player.play([peg % 6 + 1 for peg in secret])
    if asked:
        ask_why(player)
    player = switch_on()
    if player.view.screen == "menu":
        player.choose("continue")
    player.play(secret)
    assert player.app.screen.match.stars == (1 if asked else 3)
    assert ("With help" in player.words, "Streak: 1" in player.words) == (asked, not asked)


def test_before_any_row_it_is_refused_and_costs_nothing(switch_on):
    player = switch_on("classic")
    ask_why(player)
    assert "No row has been played" in player.words and player.flags() == ["yellow"]
    assert not player.app.screen.match.assisted


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_rows_of_each_step_are_lit_and_clear_of_the_card(switch_on, language):
    variant = VARIANTS["codebreaker-extreme"]
    player = switch_on(variant.id, "X37X21", locale=language)
    for number in range(1, 12):
        player.play(variant.puzzle(number))
    ask_why(player)
    named = [step.rows for step, _ in steps(variant, player.app.screen.match.game.history) if step]
    assert any(rows and max(rows) - min(rows) > 5 for rows in named)
    for rows in named:
        picture, board = player.picture(), player.board
        corners = {row: (0, board.top(row) + 10) for row in board.rows if row >= 0}
        wine = tuple(theme.WINE.to_bytes(3))
        lit = [
            row
            for row, corner in corners.items()
            if max(abs(a - b) for a, b in zip(picture.getpixel(corner), wine, strict=True)) <= 8
        ]
        assert lit == sorted(rows)
        player.press("a")
        player.settle()


def test_the_strip_leaves_the_notes_of_ten_colours_whole(switch_on):
    player = switch_on("codebreaker-extreme", "112233")
    player.play("XXXXXX")
    player.pause_and("why")
    player.press("b")
    assert player.area(theme.PEGS["red"], (127, 113, 146, 124)) == 6 * 2 * 10
    assert "No marks" in player.words
