import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from PIL import Image

from chave.save.format import VERSION
from chave_desktop.commands.play import play
from chave_desktop.simulator import script
from chave_desktop.simulator.state import saved
from rules.variants import VARIANTS
from support.command import chave
from support.saves import SLOTS, change_save, file_of, sealed

ROW = "up a up a up a up a:hold"  # 1111


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
def test_a_script_reports_lights_bytes_and_writes(tmp_path, board):
    shot = tmp_path / "shot.png"
    game = "--board", board, "--game", "CORES-1", "--secret", "1 2 1 4"
    result = chave(
        "play", *game, "--keys", ROW + " wait:2000 wait:500", "--json", "--screenshot", shot
    )
    report = json.loads(result.out.splitlines()[-1])
    assert report["leds"] == [[25, 0, 0]] * 2 + [[25, 25, 25]] * 2 + [[0, 0, 0]]
    assert all(0 < sent <= 4096 for sent in report["pixel_bytes"][:7])
    assert (len(report["pixel_bytes"]), report["pixel_bytes"][-1], report["saves"]) == (10, 0, 1)
    with Image.open(shot) as picture:
        assert picture.size == (160, 128)


def test_a_state_folder_lasts_and_a_script_without_one_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("chave_desktop.commands.play.user_data_path", lambda _: tmp_path / "user")
    state = "--state", tmp_path / "state"
    chave("play", *state, "--game", "classic", "--secret", "1234", "--keys", ROW)
    assert json.loads(chave("play", *state, "--json").out)["leds"][0] == [25, 0, 0]
    (tmp_path / "state" / "nvm.bin").unlink()
    assert json.loads(chave("play", *state, "--json").out)["leds"][0] == [25, 0, 0]
    assert json.loads(chave("play", "--json").out)["leds"][0] == [0, 0, 0]
    assert not (tmp_path / "user").exists()


def test_a_script_can_be_filmed(tmp_path):
    chave(
        "play", "--game", "classic", "--keys", "wait:100 up up up", "--gif", tmp_path / "game.gif"
    )
    with Image.open(tmp_path / "game.gif") as film:
        assert (film.format, film.n_frames) == ("GIF", 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--keys", "up jump"], "'jump'"),
        (["--keys", "a:long"], "'a:long'"),
        (["--keys", "jump:100"], "'jump:100' in --keys is no key"),
        (["--keys", "wait:-5"], "wait:MS"),
        (["--keys", "wait:99999999999"], "wait:MS"),
        (["--secret", "1234"], "needs --game"),
        (["--game", "clasic", "--json"], "classic"),
        (["--game", "codebreaker-easy", "--secret", "1123", "--json"], "secret"),
        (["--board", "gameboy"], "pygamer"),
        (["--text", "--json"], "--text"),
        (["--scale", "0"], "--scale"),
        (["--screenshot", "no/such/folder.png"], "no folder"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in chave("play", *arguments).refusal


@pytest.mark.parametrize("length", ["", "0", "-5", "1.5", "250ms", "3600001", "hold:5", "9" * 40])
def test_a_bad_length_of_press_says_what_to_write(length):
    advice = "is no length of press: write b:hold, or whole milliseconds from b:1 to b:3600000."
    assert advice in chave("play", "--keys", f"up b:{length}").refusal


def test_a_press_lasts_as_long_as_its_word_says():
    events = []
    handheld = SimpleNamespace(set_key=lambda key, down: events.append(down), run=events.append)
    for word in script.parse("a A:250 a:hold"):
        script.perform(handheld, word)
    assert events == [True, 60, False, 60, True, 250, False, 60, True, 600, False, 60]


@pytest.mark.parametrize(("length", "lit"), [(100, [0, 0, 0]), (530, [0, 0, 0]), (570, [25, 0, 0])])
def test_the_game_takes_a_long_enough_press_for_a_hold(length, lit):
    keys = f"up a up a up a up left a:{length}"
    result = chave("play", "--game", "classic", "--secret", "1234", "--keys", keys, "--json")
    assert json.loads(result.out)["leds"][0] == lit


def test_game_never_overwrites_a_newer_versions_save(tmp_path):
    (tmp_path / "nvm.bin").write_bytes(newer := sealed(b"", version=VERSION + 1))
    assert "newer" in chave("play", "--state", tmp_path, "--game", "classic", "--json").refusal
    assert (tmp_path / "nvm.bin").read_bytes() == newer


@pytest.fixture
def on_a_streak(state):
    with change_save(state) as session:
        level = session.scores.of(VARIANTS["classic"])
        level.played = level.streak = level.best_streak = level.wins[4] = 3
    chave("play", "--state", state, "--game", "classic", "--keys", ROW)
    return state


def streak_and_games(state):
    level = saved(state).scores.of(VARIANTS["classic"])
    return level.streak, level.played


def test_a_script_that_replaces_a_saved_game_counts_no_loss(on_a_streak):
    result = chave("play", "--state", on_a_streak, "--game", "cores-1", "--json")
    assert "counts as no loss" in result.err
    assert (saved(on_a_streak).match.game.variant.id, streak_and_games(on_a_streak)) == (
        "cores-1",
        (3, 3),
    )


@pytest.mark.parametrize(
    ("answer", "level", "results"), [("n", "classic", (3, 3)), ("y", "cores-1", (0, 4))]
)
def test_at_a_terminal_even_a_script_asks_first(on_a_streak, answer, level, results):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    arguments = ["--state", str(on_a_streak), "--game", "cores-1", "--json"]
    result = CliRunner().invoke(play, arguments, input=Terminal(f"{answer}\n".encode()))
    assert "counts as a loss" in result.stderr
    assert (saved(on_a_streak).match.game.variant.id, streak_and_games(on_a_streak)) == (
        level,
        results,
    )


@pytest.mark.parametrize(("slots", "told"), [([2], "an earlier one"), ([0, 1, 2], "afresh")])
def test_game_tells_of_a_save_that_it_finds_damaged(on_a_streak, slots, told):
    file = bytearray(file_of(on_a_streak).read_bytes())
    for slot in slots:
        file[SLOTS[slot] + 20] ^= 1
    file_of(on_a_streak).write_bytes(file)
    (on_a_streak / "nvm.bin").unlink()
    assert told in chave("play", "--state", on_a_streak, "--game", "classic", "--json").err


def test_with_no_display_it_says_so_and_starts_the_text_game():
    played = subprocess.run(
        [
            sys.executable,
            "-P",
            "-m",
            "chave_desktop",
            "play",
            "--game",
            "classic",
            "--secret",
            "1234",
        ],
        env=os.environ | {"SDL_VIDEODRIVER": "offscreen"},
        input="1122\n",
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (played.returncode, len(played.stderr.splitlines())) == (0, 1)
    assert "No window" in played.stderr
    assert "1,1" in played.stdout
