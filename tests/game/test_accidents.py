"""No press may cost the player something by accident."""

import pytest

from chave.draw import theme
from chave_desktop.simulator.state import saved
from rules.variants import VARIANTS, custom
from support import oracle
from support.oracle import code


def test_any_press_under_550_ms_is_a_tap(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    player.press("up")
    for slot, length in enumerate((20, 260, 380, 420, 530), 1):
        player.keys(f"a:{length}")
        assert (player.view.rows, player.view.slot) == (0, slot)
    player.keys("a:570")
    assert player.view.rows == 1


def test_a_run_of_taps_never_sends_a_row_with_holes(switch_on):
    player = switch_on("codebreaker-easy", "1234")
    player.keys("a up" + " a" * 11)
    assert player.view.rows == 0
    assert "Hold Ⓐ to send it anyway" in player.words
    player.keys("a:hold")
    assert player.view.rows == 1


def test_a_run_of_taps_never_repeats_a_row(switch_on):
    player = switch_on("classic", "1234")
    player.keys("up a " * 4 + "a " * 20)
    assert player.view.rows == 1


def test_no_taps_after_a_ranked_win_erase_the_table(switch_on, state):
    player = switch_on("classic")
    player.win(1)
    player.keys("a a start start")
    assert "Erase this level's results?" in player.words
    player.keys("a start a:420 start start start b")
    assert player.view.screen == "best_results"
    assert len(saved(state).scores.of(VARIANTS["classic"]).table) == 1


@pytest.mark.parametrize("item", ["new", "abandon"])
def test_no_taps_in_the_pause_menu_end_the_game(switch_on, item):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.press("start")
    player.choose(item)
    player.keys("a a a b")
    assert (player.view.screen, player.view.rows) == ("solo", 1)


def test_no_taps_in_the_menu_end_the_game_in_progress(switch_on):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.pause_and("menu")
    player.choose("cores-1")
    assert "End the game in progress" in player.words
    player.keys("a a a")
    player.choose("continue")
    assert (player.view.screen, player.view.level, player.view.rows) == ("solo", "classic", 1)


@pytest.mark.parametrize(
    ("last", "delay"), [("1234", 0), ("1234", 900), ("1243", 0), ("1243", 900)]
)
def test_presses_that_run_on_after_the_last_row_do_not_hide_the_secret(switch_on, last, delay):
    player = switch_on(custom(4, 6, 1), "1234")
    player.send(last)
    player.keys(f"wait:{delay} a a a")
    player.settle()
    assert player.view.screen == "game_over"
    assert player.pegs(-1) == ["red", "yellow", "blue", "orange"]


def test_each_refused_press_gets_the_flag_and_the_advice_works_on_the_send_button(switch_on):
    player = switch_on("classic", "1234")
    player.keys("a a a a")
    for _ in range(2):
        player.tune()
        player.keys("a wait:200")
        assert (player.flags(), len(player.tune())) == (["yellow"], 2)
        assert "Place a peg first, with ↕." in player.words
    player.keys("up up")
    assert (player.view.draft, player.flags()) == (code("2..."), [])


def test_up_on_the_send_button_of_a_full_row_is_refused_with_advice_that_works(switch_on):
    player = switch_on("classic", "1234")
    player.keys("up a " * 4 + "up")
    assert (player.view.draft, player.flags()) == (code("1111"), ["yellow"])
    assert "Left to change a peg" in player.words
    player.keys("left up")
    assert player.view.draft == code("1112")


def test_b_steps_back_and_removes_as_backspace_does(switch_on):
    player = switch_on("classic", "1234")
    player.keys("up a " * 4)
    for draft in ("111.", "11..", "1...", "...."):
        player.press("b")
        assert player.view.draft == code(draft)


@pytest.mark.parametrize(("copy", "keys"), [(0, "a a a a"), (1, "")])
def test_a_crossed_out_colour_is_not_copied_from_the_row_above(switch_on, copy, keys):
    player = switch_on("classic", "3456", settings={"copy": copy})
    player.enter("1212")
    player.keys("left select:hold a b")  # The cursor is on a red peg.
    player.play("1212")
    player.keys(keys)
    assert player.view.draft == code(".2.2")


def ring(player, box):
    """The top left corner of the palette's white ring."""
    picture, white = player.picture(), (248, 252, 248)
    places = [(x, y) for y in range(box[1], box[3]) for x in range(box[0], box[2])]
    return next(
        (x, y)
        for x, y in places
        if all(min(picture.getpixel((x + n, y))) >= min(white) - 8 for n in range(9))
    )


def test_the_ring_follows_the_stick(switch_on):
    player, palette = switch_on("classic", "1234"), (142, 15, 152, 115)
    player.press("up")
    x, y = ring(player, palette)
    player.press("up")
    assert ring(player, palette) == (x, y - 16)


def test_up_never_moves_the_ring_down_in_a_duel_where_the_colours_stand_in_a_row(switch_on):
    player, palette = switch_on(), (77, 115, 151, 128)
    player.start("easy")
    player.keys("select a up")
    x, y = ring(player, palette)
    for step in range(1, 8):
        player.press("up")
        assert ring(player, palette) == (x + 10 * step, y)


def test_losing_to_the_computer_raises_a_red_flag_and_names_both_halves(switch_on):
    player = switch_on()
    player.start("master")
    player.keys("select a")
    miss = (player.view.secret[0] % 8 + 1,) * 5
    while player.view.screen == "duel":
        player.play(miss)
    assert player.flags() == ["red"]
    assert "Master You Master wins You  0 - 1  Master" in player.words


def test_the_coach_does_not_object_to_a_probing_hint(switch_on):
    player = switch_on("classic", "1113", settings={"coach": 1})
    for guess in ("1111", "1112"):
        player.play(guess)
    player.pause_and("hint")
    assert oracle.paired(player.view.draft, code("1111")) != (3, 0)
    player.keys("a:hold")
    assert player.view.rows == 3


def test_the_texts_draw_the_marks_in_the_chosen_colours(switch_on):
    player, (blue, yellow) = switch_on("classic", "1234", settings={"marks": 2}), theme.MARKS[2]

    def draws_the_marks(box):
        assert not {"black", "white"} & set(player.words.lower().split())
        return player.area(blue, box) > 15 < player.area(yellow, box)

    assert draws_the_marks((0, 36, 140, 95))  # The goal's card.
    player.play("1243")
    assert draws_the_marks((0, 115, 160, 128))
    player.pause_and("help")
    assert draws_the_marks((0, 16, 160, 80))


def test_the_screen_dims_after_one_minute_in_a_menu_and_after_four_in_a_game(switch_on):
    player = switch_on("classic", "1234")
    for milliseconds in (240_000, 60_000):
        player.wait(milliseconds - 1000)
        assert player.circuit.panel.brightness == 1
        player.wait(1500)
        assert player.circuit.panel.brightness < 0.2
        player.press("left")
        if player.view.screen == "solo":
            player.pause_and("menu")


@pytest.mark.parametrize("free_reads", range(8))
def test_each_step_of_an_animation_is_shown_whenever_the_clock_ticks(
    switch_on, monkeypatch, free_reads
):
    monkeypatch.setattr("chave_desktop.simulator.circuit._READS_IN_A_FRAME", free_reads)
    player, refreshes = switch_on("classic", "1234"), []
    tasks, panel = player.module("chave.tasks").Tasks, player.circuit.panel
    step = tasks._step_animation
    tasks._step_animation = lambda self: refreshes.append(panel.refreshes) or step(self)
    player.play("1234")
    assert len(refreshes) == len(set(refreshes)) > 20
