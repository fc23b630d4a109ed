import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import pygame
import pytest

from chave_desktop.simulator import shortcuts
from chave_desktop.simulator.circuit import Note
from chave_desktop.simulator.controls import Controls
from chave_desktop.simulator.speaker import Speaker, resampled
from chave_desktop.simulator.state import saved


@pytest.fixture
def virtual_screen():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x700x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {
            "DISPLAY": ":" + server.stdout.readline().strip(),
            "SDL_VIDEODRIVER": "x11",
        }
        server.terminate()


def run_xdotool(screen, *words):
    return subprocess.check_output(["xdotool", *words], env=screen, timeout=60, text=True)


def wait_for(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("waited in vain")


def test_real_key_events_send_a_row_and_escape_switches_off(virtual_screen, tmp_path):
    xdotool = partial(run_xdotool, virtual_screen)
    command = [sys.executable, "-P", "-m", "chave_desktop", "play", "--state", tmp_path]
    with subprocess.Popen(
        [*command, "--game", "classic", "--secret", "1234"],
        env=virtual_screen,
        stdin=subprocess.DEVNULL,
    ) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid)).split()[0]
            xdotool("windowfocus", "--sync", window)
            xdotool("key", "--delay", "20", *"Up x Up Up Right Down space Up a a".split())  # noqa: SIM905
            wait_for(lambda: (match := saved(tmp_path).match) and match.game.history)
            with suppress(subprocess.CalledProcessError):
                xdotool("key", "Escape")
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert saved(tmp_path).match.game.history == [((1, 2, 6, 1), (2, 0))]


def test_enter_and_digits_play_from_a_first_start_in_a_resized_window(virtual_screen, tmp_path):
    xdotool = partial(run_xdotool, virtual_screen)
    command = [sys.executable, "-P", "-m", "chave_desktop", "play", "--state", tmp_path]
    with subprocess.Popen(command, env=virtual_screen, stdin=subprocess.DEVNULL) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(game.pid)).split()[0]
            xdotool("windowfocus", "--sync", window, "windowsize", "--sync", window, "340", "400")
            xdotool("key", "--delay", "20", *"Return Down Return a 6 9 6 1 3 a".split())  # noqa: SIM905
            wait_for(lambda: (match := saved(tmp_path).match) and match.game.history)
        finally:
            game.kill()
    assert saved(tmp_path).match.game.history[0][0] == (6, 6, 1, 3)


def test_a_digit_waits_for_the_marks_and_acts_only_on_a_row(switch_on):
    def type_pegs(*pegs):
        for peg in pegs:
            shortcuts.place_peg(player.handheld, peg)

    player = switch_on("codebreaker-extreme", "123456")
    type_pegs(1, 2, 3, 4, 10, 5, 7)
    assert player.pegs(0)[4:] == ["turquoise", "purple"]
    player.press("a")
    type_pegs(9)
    for key in ("select", "start"):
        player.press(key)
        type_pegs(1)
        player.press("b")
    assert (player.view.rows, player.view.draft) == (1, (9, 0, 0, 0, 0, 0))


def test_a_gamepads_buttons_and_stick(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    controls = Controls()
    press = pygame.event.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_BACK)
    assert controls.changes(press) == [("select", True)]
    tilts = [
        controls.changes(pygame.event.Event(pygame.CONTROLLERAXISMOTION, axis=1, value=value))
        for value in (-5000, -20000, -15000, 30000, 0)
    ]
    assert tilts == [[], [("up", True)], [], [("up", False), ("down", True)], [("down", False)]]


def test_a_gamepad_that_has_gone_before_it_is_opened_is_ignored(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    controls = Controls()
    came = pygame.event.Event(pygame.CONTROLLERDEVICEADDED, device_index=99)
    went = pygame.event.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=99)
    press = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_UP)
    assert [controls.changes(event) for event in (came, went, press)] == [[], [], [("up", True)]]


@pytest.mark.parametrize(("driver", "plays"), [("dummy", True), ("no such device", False)])
def test_notes_play_where_there_is_a_sound_device(monkeypatch, driver, plays):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    second = Note((0xA000, 0x6000) * 440, rate=880, amplified=True, pins=("SPEAKER",))
    Speaker().play(second)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == plays
    assert len(resampled(second)) == 2 * 44100
    pygame.mixer.quit()
