from itertools import count

import pytest

from chave.draw import theme
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.workshop.bench import budgets
from support.oracle import code
from support.tester import OFF, RED


@pytest.fixture
def second_row(switch_on):
    player = switch_on("codebreaker-easy", "1234")
    player.play("35.6")
    return player


@pytest.mark.parametrize(
    ("keys", "draft", "slot"),
    [
        ("", "....", 0),
        ("up", "4...", 0),  # An empty slot counts from the peg above it.
        ("down", "2...", 0),
        ("right right up", "..1.", 2),
        ("right right down", "..6.", 2),
        ("right right right up", "...1", 3),
        ("left", "....", 0),
        ("right right right right right right", "....", 4),
        ("a a a a", "35.6", 4),
        ("up a", "4...", 1),
        ("a a left b", "3...", 1),
        ("a a a a b", "35..", 3),
        ("a a b", "3...", 1),
        ("a a b:hold", "....", 0),
        ("right select left a", ".3..", 1),
        ("select right right right a", "6...", 0),
        ("select a:hold", "35.6", 0),
        ("select left a", "35.6", 0),
        ("up select b", "4...", 0),
        ("up select select", "4...", 0),
    ],
)
def test_editing_a_row(second_row, keys, draft, slot):
    second_row.keys(keys)
    view = second_row.view
    assert (view.draft, view.slot, view.rows, view.mode) == (code(draft), slot, 1, "")


def test_b_with_nothing_to_remove_gets_the_yellow_flag(second_row):
    second_row.press("b")
    assert (second_row.view.draft, second_row.view.slot) == (code("...."), 0)
    assert "no peg here" in second_row.words and second_row.flags() == ["yellow"]


def test_nothing_is_drawn_over_the_goal(switch_on):
    player = switch_on("cores-1")
    goal = player.picture().crop((0, 36, 142, 112))
    player.keys("a:hold")
    assert "Place a peg first" in player.words
    assert player.picture().crop((0, 36, 142, 112)) == goal
    player.press("start")
    assert "hidden code" not in player.words


def test_a_card_sends_no_more_than_one_screen_to_the_panel(second_row):
    for key in ("b", "right"):
        before = second_row.circuit.panel.pixel_bytes
        second_row.press(key)
        assert 0 < second_row.circuit.panel.pixel_bytes - before <= 160 * 128 * 2


def test_a_new_player_sends_a_row_by_following_the_screen(switch_on):
    player = switch_on()
    player.to_menu()
    assert "Ⓐ play" in player.words
    player.press("a")
    assert player.view.screen == "solo"
    for _ in range(4):
        assert "↕ colour" in player.words
        assert "Ⓐ next" in player.words
        player.keys("up a")
    assert "Hold Ⓐ to send a row" in player.words
    player.press("a", hold=True)
    assert player.view.rows == 1


def test_a_tap_on_the_send_button_sends_a_full_new_row(switch_on):
    player = switch_on("classic", "1234")
    player.keys("up a " * 4)
    assert player.view.rows == 0
    player.press("a")
    assert player.view.rows == 1


def test_looking_back_scrolls_to_any_row_and_hidden_rows_are_announced(switch_on):
    player = switch_on("codebreaker-hard", "11223")
    for row in range(11):
        player.play((row % 9 + 1, row // 9 + 4, 0, 0, 0))
    top = player.board.x, 14, 2
    assert player.pegs_at(*top) == ["blue", "orange"]  # It is the third row.
    assert "▲2" in player.words
    player.keys("select" + " up" * 12)
    assert player.pegs_at(*top) == ["red", "orange"]
    assert "▼2" in player.words
    player.keys("a:hold")
    assert player.view.draft == code("14...")
    assert player.pegs(11)[:2] == ["red", "orange"]


def test_the_lights_and_the_send_button_fill_while_a_is_held_and_letting_go_sends_nothing(
    switch_on,
):
    player = switch_on("codebreaker-easy", "1234")
    player.play("1...")
    player.press("up")
    gold, lit, filled = player.area(theme.GOLD), [], []
    player.handheld.set_key("a", True)
    player.wait(220)
    for _ in range(6):
        player.wait(50)
        lit.append(5 - player.lights.count(OFF))
        filled.append(player.area(theme.GOLD) - gold)
    player.handheld.set_key("a", False)
    player.wait(100)
    assert (lit, lit[-1]) == (sorted(lit), 5)
    assert filled == sorted(set(filled))
    assert (player.view.rows, player.lights) == (1, [RED] + [OFF] * 4)
    assert player.area(theme.GOLD) == gold


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_directions_repeat_when_held_even_across_the_wrap_of_the_clock(switch_on, board):
    player = switch_on("codebreaker-extreme", "123456", board_id=board)
    for _ in range(2):
        player.wait(32_500)
        player.press("left")
    player.wait(65_536 - 300 - player.circuit.now)
    player.keys("up:hold")
    assert player.circuit.ticks_ms() < 1000
    assert player.view.draft[0] == 3


def test_the_stick_has_a_dead_zone_with_hysteresis_and_moves_one_axis(switch_on):
    player = switch_on("classic", "1234")
    for stick in [(44000, 22000), (33000, 16000), (33000, 18000), (33000, 16000), (65535, 21000)]:
        player.circuit.stick = stick
        player.wait(40)
    assert (player.view.draft, player.view.slot) == (code("1..."), 0)


def test_a_thumb_rolling_from_a_to_a_direction_loses_neither(switch_on):
    player = switch_on("classic", "1234", board_id="pybadge")
    for key, down in [("a", True), ("up", True), ("a", False), ("up", False)]:
        player.handheld.set_key(key, down)
        player.wait(40)
    assert player.view.draft == code(".1..")


def test_a_key_whose_release_was_lost_does_not_repeat(switch_on):
    player = switch_on("classic", "1234", board_id="pybadge")
    queue = player.app.context.device.buttons._scanner.events
    for event in [(7, n % 2 == 0) for n in range(63)] + [(6, True), (6, False)]:
        queue._record((*event, player.circuit.ticks_ms()))
    player.wait(2000)
    assert player.view.draft == code("1...")


def test_crossed_out_colours_are_skipped_and_kept(switch_on):
    player = switch_on("classic", "1234")
    player.keys("select:hold a up a b up")
    assert player.view.draft[0] == 3
    player.keys("down")
    assert player.view.draft[0] == 6
    player.play("6666")
    player = switch_on()
    player.keys("up")
    assert player.view.draft[0] == 3
    player.press("start")
    player.choose("notes")
    player.keys("down a b down")
    assert player.view.draft[0] == 2


def test_the_last_colour_cannot_be_crossed_out(switch_on):
    player = switch_on("classic", "1234")
    player.keys("select:hold" + " a up" * 5 + " a")
    assert "One colour must stay" in player.words


# About what the firmware takes, so that a change of screen lasts longer than several flicks.
SLOW = {"import": 25, "collect": 15, "glyph": 1, "refresh": 60, "write": 74}


@pytest.mark.parametrize("delay", range(20, 420, 40))
def test_a_flick_during_a_long_frame_keeps_its_place_among_the_buttons(switch_on, delay):
    player = switch_on("classic", "1234")
    player.circuit.durations = SLOW
    for key, length, gap in [("start", 40, delay), ("down", 90, 30), ("a", 60, 9000)]:
        player.handheld.set_key(key, True)
        player.wait(length)
        player.handheld.set_key(key, False)
        player.wait(gap)
    player.circuit.durations = {}
    player.settle()
    assert all(player.view.draft)  # Down chose the hint.


def test_flicks_while_a_row_is_saved_all_count(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    player.enter("111111")
    player.circuit.durations = SLOW
    player.handheld.set_key("a", True)
    before = player.circuit.erases.total()
    while player.circuit.erases.total() == before:
        player.wait(5)
    for down in [True, False] * 4:
        player.handheld.set_key("up", down)
        player.wait(90)
    player.wait(3000)
    assert player.view.draft[0] == 5


@pytest.mark.parametrize("every", [2, 3, 5, 7])
def test_a_hold_is_a_hold_whenever_the_clock_ticks(switch_on, monkeypatch, every):
    readings, ticks_ms = count(), Circuit.ticks_ms

    def ticking(circuit):
        circuit.now += next(readings) % every == 0
        return ticks_ms(circuit)

    monkeypatch.setattr(Circuit, "ticks_ms", ticking)
    player = switch_on("codebreaker-extreme", "123456")
    buttons = player.app.context.device.buttons
    for _ in range(20):
        player.handheld.set_key("a", True)
        player.circuit.pass_time(20)
        while not (key := buttons.read(("a",))):
            pass
        assert key == "a:hold"
        player.handheld.set_key("a", False)
        player.circuit.pass_time(20)
        assert buttons.read(("a",)) is None


@pytest.mark.parametrize(
    ("item", "keys", "words"),
    [("classic", "", "Ⓐ send"), ("easy", "", "Ⓐ done"), ("easy", "select a", "Ⓐ send")],
)
def test_on_the_tick_the_keys_say_what_a_does_there(switch_on, item, keys, words):
    player = switch_on()
    player.start(item)
    player.keys(keys)
    player.keys("up a " * len(player.view.draft))
    assert words in player.words and "Ⓐ next" not in player.words
    before = player.circuit.panel.pixel_bytes
    player.press("left")
    assert player.circuit.panel.pixel_bytes - before <= budgets.CURSOR_BYTES
    assert words not in player.words and "Ⓐ next" in player.words
