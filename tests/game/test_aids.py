"""Codes left, the coach and hints."""

import pytest

from chave.draw import theme
from rules.variants import custom
from support import oracle
from support.oracle import code, drawn


def ask_for_hint(player):
    player.press("start")
    player.choose("hint")


def at_hint_with_nothing_thought(player):
    for guess in ("112233", "445566", "778899"):
        player.play(guess)
    player.keys("up start down")
    player.think_slowly()
    match = player.app.screen.match
    match.next_hint, player.app.screen.tasks.job = (), None
    match.stop_searching()


def test_a_hint_that_was_thought_out_ahead_comes_at_once_and_is_the_same(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    at_hint_with_nothing_thought(player)
    player.press("a")
    player.settle()
    searched = player.view.draft
    player = switch_on()
    player.settle()
    assert not player.view.busy
    player.think_slowly()
    ask_for_hint(player)
    assert (player.view.screen, player.view.draft) == ("solo", searched)


def test_thinking_ahead_is_no_help_until_it_is_asked_for(switch_on):
    player = switch_on("classic", "1234")
    player.play("1122")
    assert player.app.context.session.match.next_hint
    player.play("1234")
    assert player.stars() == 3


def test_the_count_is_off_at_first(switch_on):
    player = switch_on("classic", "1234")
    player.play("1122")
    assert "left" not in player.words


def test_input_stays_live_while_counting(switch_on):
    player = switch_on("codebreaker-extreme", "123456", settings={"count": 1})
    for guess in ("112233", "445566"):
        player.play(guess)
    player.enter("778899")
    player.think_slowly()
    player.handheld.set_key("a", True)
    while player.view.rows < 3 or not player.view.job:
        player.wait(1)
    player.handheld.set_key("up", True)
    player.wait(10)
    assert player.view.busy
    assert player.view.draft[0] == 8


def test_the_coach_shows_why_and_the_player_may_rethink_or_send_anyway(switch_on):
    player = switch_on("classic", "3632", settings={"coach": 1})
    for guess in ("1122", "1344"):
        player.play(guess)
    player.send("1443")
    would, got = (drawn(oracle.paired(code(each), code("1344"))) for each in ("1443", "3632"))
    assert f"If this were the code, row 2 would get {would}, but it got {got}." in player.words
    lit = [player.area(theme.WINE, (0, y, 140, y + 16)) > 0 for y in (18, 34, 50)]
    assert lit == [False, True, False]
    player.press("a")
    assert (player.view.rows, player.view.draft) == (2, code("1443"))
    player.keys("a:hold a:hold")
    assert player.view.rows == 3


def test_the_coach_lets_a_row_that_could_be_the_code_pass(switch_on):
    player = switch_on("classic", "3632", settings={"coach": 1})
    player.play("1122")
    player.send("1344")
    assert player.view.rows == 2


def test_pausing_and_thinking_keep_the_board_in_view(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    at_hint_with_nothing_thought(player)
    rows = player.picture().crop((0, 0, 160, 74))
    assert (player.view.screen, player.pegs_at(12, 14, 2)) == ("pause", ["red", "red"])
    player.handheld.set_key("a", True)
    player.wait(15)
    assert (player.view.screen, player.picture().crop((0, 0, 160, 74))) == ("thinking", rows)


def test_the_coach_knows_the_limit_on_repeats(switch_on):
    player = switch_on("codebreaker-easy", "1234", settings={"coach": 1})
    player.send("1123")
    assert "This can't be the code. It repeats no colour." in player.words


def test_hints_fill_the_row_say_when_they_probe_and_win(switch_on):
    player, probes, history = switch_on("classic", "3632"), [], []
    while player.view.screen == "solo":
        ask_for_hint(player)
        player.settle()
        player.wait(20)
        guess = player.view.draft
        assert player.view.rows == len(history)
        probes.append(any(oracle.paired(guess, row) != marks for row, marks in history))
        assert ("can't be the code" in player.words) == probes[-1]
        assert ("could be the code" in player.words) != probes[-1]
        player.play(guess)
        history.append((guess, oracle.paired(code("3632"), guess)))
    assert "Cracked it" in player.words
    assert "With help" in player.words


def test_a_probe_is_called_one(switch_on):
    player = switch_on("classic", "1113")
    player.play("1111")
    player.play("1112")
    ask_for_hint(player)
    player.settle()
    player.wait(20)
    assert "can't be the code" in player.words


def test_on_the_last_row_the_hint_can_win(switch_on):
    player = switch_on(custom(4, 6, 3), "1113")
    player.play("1111")
    player.play("1112")
    ask_for_hint(player)
    player.settle()
    assert player.view.draft[:3] == (1, 1, 1)


def test_a_hint_shows_progress_and_a_press_cancels_it_on_the_next_frame(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    at_hint_with_nothing_thought(player)
    player.handheld.set_key("a", True)
    bars = set()
    while len(bars) < 3:
        player.wait(1)
        assert player.view.screen != "solo"
        if player.view.screen == "thinking":
            bars.add(player.picture().crop((0, 114, 160, 115)).tobytes())
    player.app.context.device.buttons._scanner.events._record((0, True, player.circuit.ticks_ms()))
    player.wait(1)
    assert (player.view.screen, player.view.draft) == ("solo", code("8....."))
    assert not player.app.context.session.match.assisted


@pytest.mark.parametrize("aid", ["hint", "count", "coach"])
def test_an_assisted_game_stays_out_of_the_table_even_after_the_power_switch(switch_on, aid):
    player = switch_on("classic")
    player.press("start")
    if aid == "hint":
        player.choose("hint")
    else:
        player.choose("settings")
        player.choose(aid)
        player.keys("b b start")
        player.choose("settings")
        player.choose(aid)
        player.press("b")
    player.settle()
    player = switch_on()
    player.play(player.view.secret)
    assert "With help" in player.words
    assert "sign" not in player.words
