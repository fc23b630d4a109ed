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
from support.drives import OLD_GAME, boot_out, make_board, put, snapshot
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
    (line,) = second[0].stderr.decode(errors="replace").splitlines()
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


@pytest.mark.parametrize(
    ("option", "contents"),
    [
        ("--screenshot", b"PK\x03\x04 a thesis"),
        ("--screenshot", b"GIF89a a film"),
        ("--gif", b"\x89PNG\r\n\x1a\n a photo"),
    ],
)
def test_a_picture_replaces_no_other_kind_of_file(tmp_path, option, contents):
    put(tmp_path, {"mine.png": contents})
    result = chave("play", "--state", tmp_path / "state", option, tmp_path / "mine.png")
    assert "mine.png exists and is not a " in result.refusal
    assert snapshot(tmp_path) == {"mine.png": contents}


@pytest.mark.parametrize(("option", "kind"), [("--screenshot", "PNG"), ("--gif", "GIF")])
@pytest.mark.parametrize("empty", [False, True])
def test_a_picture_replaces_its_own_kind_or_an_empty_file(tmp_path, option, kind, empty):
    file = tmp_path / "picture"
    file.touch() if empty else Image.new("RGB", (4, 4)).save(file, kind)
    assert chave("play", "--scale", 1, option, file).status == 0
    with Image.open(file) as picture:
        assert (picture.format, picture.width) == (kind, 160)


@pytest.mark.parametrize("again", ["f", "inner/../f"])
def test_two_pictures_cannot_share_a_file(tmp_path, again):
    (tmp_path / "inner").mkdir()
    result = chave("play", "--screenshot", tmp_path / "f", "--gif", tmp_path / again)
    assert "Give each its own file" in result.refusal
    assert not snapshot(tmp_path)


def test_a_picture_does_not_replace_the_save_that_its_own_script_made(tmp_path):
    save = tmp_path / "CIRCUITPY/saves/chave.sav"
    save.parent.mkdir(parents=True)
    assert "is not a PNG" in chave("play", "--state", tmp_path, "--screenshot", save).refusal
    assert save.stat().st_size == 131_072


@pytest.mark.parametrize("name", ["CIRCUITPY", "CIRCUITPY 1"])
@pytest.mark.parametrize("place", [".", "..", "lib", "new/state"])
def test_the_state_is_never_at_in_or_over_a_real_drive(tmp_path, name, place):
    drive = make_board(tmp_path / name, OLD_GAME)
    before = snapshot(tmp_path), set(tmp_path.rglob("*"))
    assert "board's drive" in chave("play", "--state", drive / place, "--json").refusal
    assert (snapshot(tmp_path), set(tmp_path.rglob("*"))) == before


@pytest.mark.parametrize(
    "files",
    [
        {"nvm.bin": b"another emulator's"},
        {"nvm.bin": b"the size of ours".ljust(8192)},
        {"nvm.bin": b"CHAV".ljust(8193)},
        {"nvm.bin/inside": b""},
        {"CIRCUITPY/code.py": b"# a copy of my own program"},
        {"play.lock": b"act one"},
    ],
)
def test_a_state_folder_with_a_strangers_file_is_refused(tmp_path, files):
    message = chave("play", "--state", put(tmp_path, files), "--game", "classic", "--json").refusal
    assert "is not Chave's" in message
    assert snapshot(tmp_path) == files


def test_the_simulators_own_drive_is_no_state_folder(state):
    assert "board's drive" in chave("play", "--state", state / "CIRCUITPY", "--json").refusal


def test_a_state_folder_may_hold_a_save_and_other_files(tmp_path):
    files = {"notes.txt": b"mine", "nvm.bin": b"", "CIRCUITPY/saves/chave.sav": b"\xff" * 131_072}
    put(tmp_path, {"boot_out.txt": boot_out()})
    assert chave("play", "--state", put(tmp_path / "state", files), "--json").status == 0
    assert (tmp_path / "state/notes.txt").read_bytes() == b"mine"
