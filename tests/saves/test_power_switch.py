from pathlib import Path

import pytest

from chave.save.format import VERSION
from chave_desktop.simulator.computer import Computer
from chave_desktop.simulator.state import saved
from support.oracle import code
from support.saves import SLOTS, contents, file_of


def pause_and(player, item):
    player.press("start")
    player.choose(item)


def test_a_solo_game_resumes_at_the_same_board(switch_on):
    player = switch_on()
    player.start("codebreaker-hard")
    for guess in ("1122.", "34567"):
        player.send(guess)
    player.wait(1500)
    before = player.picture().tobytes(), player.lights
    player = switch_on()
    assert (player.picture().tobytes(), player.lights) == before


def test_a_duel_resumes_at_its_hand_over_screen(switch_on):
    player = switch_on()
    player.start("people")
    player.keys("a:hold select a a:hold select a")
    player = switch_on()
    assert player.view.screen == "handover"
    player.keys("a:hold")
    player.send("12345")
    player.keys("a:hold")
    player = switch_on()
    assert player.view.screen == "handover"
    player.keys("a:hold")
    assert (player.view.screen, player.app.screen.player) == ("duel", 1)
    assert player.app.context.session.match.game.waiting == code("12345")


def test_the_menu_keeps_the_game_and_starting_another_asks_first(switch_on):
    player = switch_on("classic", "1234")
    player.send("1111")
    pause_and(player, "menu")
    player.choose("codebreaker-easy")
    assert "End the game in progress" in player.words
    player.press("b")
    player.choose("continue")
    assert (player.view.level, player.view.rows) == ("classic", 1)
    pause_and(player, "menu")
    player.start("codebreaker-easy")
    assert switch_on().view.level == "codebreaker-easy"


def test_one_write_for_each_row_and_none_when_nothing_changed(switch_on):
    switch_on().to_menu()
    player = switch_on()
    player.press("start")
    player.choose("settings")
    player.wait(2000)
    player.keys("b b")
    player.start("classic")
    assert player.saves == 0
    for row, guess in enumerate(("1111", "2222", player.view.secret), 1):
        player.send(guess)
        player.wait(3000)
        assert player.saves == row
    player.keys("b b")
    player = switch_on()
    player.press("start")
    player.choose("settings")
    player.keys("down a a a b")
    assert (player.view.screen, player.saves) == ("more", 0)


@pytest.mark.parametrize("item", ["custom", "puzzle", "reverse", "lessons", "riddles"])
def test_where_the_menu_was_left_never_costs_a_write(switch_on, item):
    switch_on().to_menu()
    player = switch_on()
    player.choose(item)
    player.keys("b start")
    player.choose("settings")
    player.wait(1500)
    player.press("b")
    assert (player.view.screen, player.saves) == ("more", 0)


def test_the_language_is_asked_for_once_and_costs_one_write(switch_on):
    player = switch_on()
    player.choose("pt")
    assert player.saves == 1
    player = switch_on()
    assert (player.view.screen, player.app.context.session.language) == ("menu", "pt")


def test_a_format_1_save_is_rewritten_only_when_something_changes(switch_on, state):
    old = (Path(__file__).parent / "format-1/assisted.sav").read_bytes()
    (state / "nvm.bin").write_bytes(old)
    before, player = contents(saved(state)), switch_on()
    assert (player.view.screen, player.view.rows, player.saves) == ("solo", 2, 0)
    player.send("2155")
    after, file = contents(saved(state)), file_of(state).read_bytes()
    assert ([file[start + 4] for start in SLOTS[:2]], len(after["match"]["rows"])) == (
        [1, VERSION],
        3,
    )
    assert after | {"match": None} == before | {"match": None}


def test_a_cut_at_any_other_moment_loses_no_sent_row(switch_on, state):
    player = switch_on("classic", "1234")
    player.enter("1111")
    player.handheld.set_key("a", True)
    for _ in range(600):
        player.wait(1)
        assert len(saved(state).match.game.history) == player.view.rows
    assert player.view.rows == 1


@pytest.mark.parametrize("plugged", [False, True])
@pytest.mark.parametrize("fault", ["worn_out", "on_flash_step"])
def test_a_failed_write_is_shown_and_made_good_by_the_next(switch_on, fault, plugged):
    def refuse(step):
        raise OSError(5)

    player = switch_on("classic", "1234", computer=Computer(plugged))
    setattr(player.circuit, fault, refuse)
    player.send("1111")
    player.wait(1500)
    assert "Saving failed" in player.words
    player.circuit.worn_out, player.circuit.on_flash_step = False, lambda step: None
    player.send("2222")
    player.wait(1500)
    assert "Saving failed" not in player.words
    assert switch_on().view.rows == 2


def give_up(player):
    pause_and(player, "abandon")
    player.agree()


def test_the_warning_lies_over_an_ending_and_leaves_it_whole(switch_on):
    pictures = []
    for worn_out in (False, True):
        player = switch_on("classic", "1234")
        player.circuit.worn_out = worn_out
        give_up(player)
        player.wait(4000)
        assert (player.view.screen, "Saving failed" in player.words) == ("game_over", worn_out)
        player.press("left")
        assert "You gave up" in player.words and "Ⓑ menu" in player.words
        pictures.append(player.picture().tobytes())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("move", [lambda player: player.press("a", hold=True), give_up])
def test_nothing_is_shown_or_played_before_it_is_saved(switch_on, move):
    player, seen = switch_on("classic", "1234"), []
    player.enter("1243")
    player.wait(1000)
    player.tune()
    player.picture()  # From here on, the panel composes each refresh as it comes.
    board = player.board

    def look(step):
        told = player.marks(0, board), player.pegs(-1, board), "red" in player.lights
        seen.append((*told, player.tune(), player.view.screen == "game_over"))

    player.circuit.panel.lazy, player.circuit.on_flash_step = False, look
    move(player)
    assert seen[-1] == ((0, 0), [None] * 4, False, [], False)
