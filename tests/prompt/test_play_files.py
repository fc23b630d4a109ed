"""What `chave play` does to its state folder and its pictures."""

import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from chave_desktop.simulator import pictures, script
from support.command import chave
from support.saves import memories


def test_a_custom_game_starts_on_the_simulated_board():
    game = "--game", "custom", "--pegs", 2, "--colours", 3, "--secret", "21"
    report = json.loads(chave("play", *game, "--keys", "up a up up a:hold", "--json").out)
    assert report["leds"] == [[25, 25, 25]] * 2 + [[0, 0, 0]] * 3


def test_a_second_game_on_one_state_folder_is_refused_until_the_first_ends(tmp_path, monkeypatch):
    second = []

    def start_another(*_):
        before = memories(tmp_path)
        command = [sys.executable, "-P", "-m", "chave_desktop", "play", "--state", tmp_path]
        second.append(subprocess.run([*command, "--game", "logik", "--json"], capture_output=True))
        assert memories(tmp_path) == before

    monkeypatch.setattr(script, "perform", start_another)
    assert chave("play", "--state", tmp_path, "--game", "classic", "--keys", "a").status == 0
    (line,) = second[0].stderr.decode().splitlines()
    assert (second[0].returncode, f"Another chave play is using {tmp_path}." in line) == (1, True)
    assert chave("play", "--state", tmp_path, "--json").status == 0


def test_a_wait_longer_than_a_gif_can_hold_is_cut_to_the_longest(tmp_path):
    assert chave("play", "--keys", "a wait:720000", "--gif", tmp_path / "w.gif").status == 0
    with Image.open(tmp_path / "w.gif") as film:
        assert max(frame.info["duration"] for frame in ImageSequence.Iterator(film)) == 655_350


def test_a_full_disk_leaves_the_earlier_picture_and_nothing_else(tmp_path, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    (shot := tmp_path / "shot.png").write_bytes(b"earlier")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(OSError, match="No space.*shot.png'"):
        pictures.save(Image.new("RGB", (4, 4)), shot, "PNG")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]
