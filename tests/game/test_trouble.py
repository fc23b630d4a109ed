"""When something goes wrong on a board."""

from pathlib import Path

import pytest

from chave_desktop.simulator.builds import every_build
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.computer import Computer
from chave_desktop.simulator.handheld import Handheld
from chave_desktop.simulator.state import saved
from support.editing import rewrite
from support.saves import contents


def sabotage(state, file, error):
    path = state / "CIRCUITPY" / "lib" / "chave" / file
    opening = "super().__init__(context)"
    rewrite(path, lambda text: text.replace(opening, f"raise {error}"))


@pytest.mark.parametrize("error", ["MemoryError", "KeyError('boom')"])
def test_a_saved_game_that_crashes_leads_to_the_menu_and_is_kept(switch_on, state, error):
    switch_on("classic", "1234").send("1111")
    before = contents(saved(state))
    sabotage(state, "play/solo.py", error)
    player = switch_on(errors=True)
    for _ in range(2):
        assert "Something went wrong" in player.words and "chave trace" in player.words
        assert "Traceback" in player.circuit.console.pop()
        player.press("down")
        assert (player.view.screen, player.view.item, player.view.rows) == ("menu", "continue", 1)
        player.press("a")
    assert contents(saved(state)) == before


def test_a_screen_that_finds_no_gap_over_the_board_opens_without_it(switch_on, state):
    opening = "        super().__init__(context)"
    path = state / "CIRCUITPY/lib/chave/play/pause.py"
    short_of_room = "        if context.scene.canvas is context.scene.front: raise MemoryError\n"
    rewrite(path, lambda text: text.replace(opening, short_of_room + opening))
    player = switch_on("classic", "1234")
    player.send("1111")
    player.settle()
    board = player.picture()
    player.press("start")
    assert player.view.screen == "pause"
    assert len(player.picture().crop((0, 0, 160, 74)).getcolors()) == 1
    player.press("b")
    assert (player.picture(), player.circuit.console) == (board, [])


def test_a_row_sent_just_before_a_crash_is_saved(switch_on, state):
    sabotage(state, "play/game_over.py", "MemoryError")
    player = switch_on("classic", errors=True)
    player.play(player.view.secret)
    assert "Something went wrong" in player.words
    player.press("a")
    player.more("statistics")
    player.keys("b left select")
    assert "Classic" in player.words
    assert "1 game, 1 win" in player.words


def test_a_crash_of_the_message_itself_is_left_to_the_firmware(switch_on, state):
    sabotage(state, "menus/welcome.py", "MemoryError")
    sabotage(state, "menus/notice.py", "MemoryError")
    assert isinstance(switch_on(errors=True).handheld.ended, MemoryError)


@pytest.mark.parametrize("stop", ["KeyboardInterrupt", "BaseException"])
def test_ctrl_c_and_auto_reload_still_stop_the_game(switch_on, state, stop):
    sabotage(state, "play/solo.py", stop)
    player = switch_on(computer=Computer(plugged=True))
    player.start("classic")
    assert type(player.handheld.ended).__name__ == stop


def test_an_unknown_board_gets_a_readable_message(state):
    with Handheld(Circuit(state, "pyportal", every_build()["pybadge"])) as handheld:
        assert handheld.interpreter.firmware["board"].DISPLAY.auto_refresh  # It shows the console.
    [message] = handheld.circuit.console
    assert "CHAVE_BUTTONS:\nwrite this line" in message


@pytest.mark.parametrize("millivolts", [3200, 3520, 3590])
def test_after_a_brown_out_the_game_comes_back_once_the_power_is_good(switch_on, millivolts):
    player = switch_on(safe_mode="BROWNOUT", millivolts=millivolts, errors=True)
    player.wait(60_000)
    assert not player.circuit.usb_started
    player.circuit.millivolts = 3610
    player.wait(5000)
    assert player.view.screen == "welcome"


def test_other_faults_stay_in_safe_mode(switch_on):
    player = switch_on(safe_mode="HARD_FAULT")
    assert player.handheld.ended
    assert player.circuit.panel.refreshes == 0


@pytest.mark.parametrize("file", ["lib/neopixel.py", "hardware/sound.py", "lib/chave/signals.py"])
def test_a_missing_file_is_named_and_no_other_error_follows(switch_on, state, file):
    (state / "CIRCUITPY" / file).unlink()
    error, advice, _ = switch_on(errors=True).circuit.console
    assert error.startswith("no module named") and error.endswith(f"{Path(file).stem}'")
    assert advice.startswith("Flash Chave again")


def test_when_the_message_fails_too_the_first_error_is_the_one_shown(switch_on, state):
    sabotage(state, "menus/welcome.py", "KeyError('first')")
    sabotage(state, "menus/notice.py", "IndexError('second')")
    assert isinstance(switch_on(errors=True).handheld.ended, KeyError)


def test_auto_reload_is_off_unless_the_drive_is_flashed_for_editing(switch_on, state):
    assert not switch_on().circuit.autoreload
    (state / "CIRCUITPY/lib/chave/autoreload.txt").touch()
    assert switch_on().circuit.autoreload


def test_with_no_gap_for_the_big_pegs_a_game_is_played_with_the_small_ones(switch_on):
    player = switch_on()
    sprites = player.module("chave.draw.sprites")

    def bitmap(width, height, colours, make=sprites.Bitmap):
        if width * height * (colours - 1).bit_length() > 8 * 1536:
            raise MemoryError
        return make(width, height, colours)

    sprites.Bitmap = bitmap
    player.start("classic")
    assert player.board.sheet.width == 12
    player.win(8)
    assert "Cracked it" in player.words
