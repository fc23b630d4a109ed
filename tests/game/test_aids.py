"""Codes left, the coach, hints, the review, and the computer breaking the player's code."""

import pytest

from rules.variants import VARIANTS, custom
from support import oracle
from support.oracle import code


def ask_for_hint(player):
    player.press("start")
    player.choose("hint")


def test_the_count_is_off_at_first(switch_on):
    assert "left" not in switch_on("classic", "1234").words


def test_input_stays_live_while_counting(switch_on):
    player = switch_on("codebreaker-extreme", "123456", settings={"count": 1})
    for guess in ("112233", "445566"):
        player.send(guess)
    player.enter("778899")
    player.handheld.set_key("a", True)
    while player.view.rows < 3:
        player.wait(1)
    player.handheld.set_key("up", True)
    player.wait(10)
    assert player.view.busy
    assert player.view.draft[0] == 8


def test_the_coach_names_the_row_and_the_player_may_send_anyway(switch_on):
    player = switch_on("classic", "3632", settings={"coach": 1})
    for guess in ("1122", "1344"):
        player.send(guess)
    player.send("1555")
    assert "Can't be the code: see row 2." in player.words
    picture = player.picture()
    assert picture.getpixel((1, 30)) != picture.getpixel((1, 19)) == picture.getpixel((1, 41))
    player.press("a")
    assert player.view.rows == 3


def test_the_coach_knows_the_limit_on_repeats(switch_on):
    player = switch_on("codebreaker-easy", "1234", settings={"coach": 1})
    player.send("1123")
    assert "too many alike" in player.words


def test_hints_fill_the_row_say_when_they_probe_and_win(switch_on):
    player, probes, history = switch_on("classic", "3632"), [], []
    while player.view.screen == "solo":
        ask_for_hint(player)
        player.settle()
        player.wait(20)
        guess = player.view.draft
        assert player.view.rows == len(history)
        probes.append(any(oracle.paired(guess, row) != marks for row, marks in history))
        assert ("a probe" in player.words) == probes[-1]
        player.press("a", hold=True)
        history.append((guess, oracle.paired(code("3632"), guess)))
    assert "Found it" in player.words
    assert "Assisted" in player.words


def test_a_probe_is_called_one(switch_on):
    player = switch_on("classic", "1113")
    player.send("1111")
    player.send("1112")
    ask_for_hint(player)
    player.settle()
    player.wait(20)
    assert "a probe" in player.words


def test_on_the_last_row_the_hint_can_win(switch_on):
    player = switch_on(custom(4, 6, 3), "1113")
    player.send("1111")
    player.send("1112")
    ask_for_hint(player)
    player.settle()
    assert player.view.draft[:3] == (1, 1, 1)


def test_a_hint_shows_progress_and_a_press_cancels_it_on_the_next_frame(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    for guess in ("112233", "445566", "778899"):
        player.send(guess)
    player.keys("up start down")
    player.handheld.set_key("a", True)
    bars = set()
    while len(bars) < 3:
        player.wait(1)
        if player.view.screen == "thinking":
            bars.add(player.picture().crop((0, 64, 160, 65)).tobytes())
    player.app.context.device.buttons._register.events._record((0, True, player.circuit.ticks_ms()))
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
    player.send(player.view.secret)
    assert "Assisted" in player.words
    assert "sign" not in player.words


def test_the_review_of_the_published_game(switch_on):
    player = switch_on("cores-1", "3123")
    guesses = [code(guess) for guess in ("1114", "1332", "2155", "2616", "3121", "3123")]
    for guess in guesses:
        player.send(guess)
    player.press("select")
    left = [1296, 240, 18, 6, 2, 1, 1]
    for row, guess in enumerate(guesses):
        player.settle()
        fits = all(
            oracle.anywhere(guess, g) == oracle.anywhere(guesses[-1], g) for g in guesses[:row]
        )
        verdict = "could be it" if fits else "couldn't be it"
        assert f"Row {row + 1} {verdict} before {left[row]} after {left[row + 1]}" in player.words
        assert "Certain after row 5" in player.words
        pick = player.pegs_at(94, 70, 4)
        assert None not in pick
        player.press("down")
    assert pick == ["yellow", "red", "green", "yellow"]
    player.press("b")
    assert player.view.screen == "game_over"


def mark(player, black, white):
    player.keys("up " * black + "right " * white + "a")
    player.settle()


@pytest.fixture
def challenge(switch_on):
    player = switch_on()
    player.go_to("challenge")
    player.keys("left left a")  # Classic.
    player.settle()
    assert "Think of a secret" in player.words
    player.press("a")
    return player


def test_the_computer_breaks_a_code_that_is_marked_truly(challenge):
    while challenge.view.screen == "marking":
        mark(challenge, *oracle.paired(code("6251"), challenge.view.draft))
    assert "I found it" in challenge.words
    assert challenge.view.rows <= 6
    assert challenge.flag(4) == "red"  # The flags are the player's.
    assert challenge.pegs(-1, 4) == ["green", "yellow", "purple", "red"]


def test_a_wrong_mark_is_found_shown_and_corrected(challenge, switch_on):
    secret = code("6251")
    while challenge.view.screen == "marking":
        marks = oracle.paired(secret, challenge.view.draft)
        if challenge.view.rows == 1:
            truth, marks = marks, (0, 0) if marks != (0, 0) else (0, 1)
        mark(challenge, *marks)
    assert "No secret fits" in challenge.words
    player = switch_on()
    player.settle()
    player.send(secret)
    assert "Row 2" in player.words
    assert "It earns {},{}".format(*truth) in player.words
    player.press("a")
    player.settle()
    while player.view.screen == "marking":
        mark(player, *oracle.paired(secret, player.view.draft))
    assert player.view.secret == secret


def test_all_blacks_that_contradict_earlier_marks_are_not_believed():
    from rules.challenge import Challenge

    challenge = Challenge(VARIANTS["classic"])
    challenge.mark(code("1122"), (0, 0))
    challenge.mark(code("1345"), (4, 0))
    assert challenge.outcome is None
    challenge.correct(0, code("1345"))
    assert challenge.outcome == "won"
