"""The budgets that are the same on every run. The heap's are in tests/small_vm."""

from chave_desktop.workshop.bench import budgets, game, game_drawing


def test_pixel_bytes_of_a_cursor_move_or_a_colour_change(tmp_path):
    assert 0 < game_drawing.cursor_bytes(tmp_path) <= budgets.CURSOR_BYTES


def test_pixel_bytes_of_a_step_in_a_list(tmp_path):
    assert 0 < game_drawing.list_bytes(tmp_path) <= budgets.LIST_BYTES


def test_pixel_bytes_of_a_frame_of_an_animation(tmp_path):
    assert 0 < game_drawing.animation_bytes(tmp_path)[0] <= budgets.ANIMATION_BYTES


def test_an_idle_board_is_not_redrawn(tmp_path):
    assert game_drawing.idle_refreshes(tmp_path) == 0


def test_an_idle_board_sleeps(switch_on):
    player, naps = switch_on(), []
    time = player.handheld.interpreter.firmware["time"]
    sleep, time.sleep = time.sleep, lambda seconds: naps.append(seconds) or sleep(seconds)
    player.wait(10_000)
    assert sum(naps) > 9.9


def test_the_drive_with_its_save(tmp_path):
    assert 200 * budgets.KB < game.drive_bytes(tmp_path) <= budgets.DRIVE
