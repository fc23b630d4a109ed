"""`chave flash --kit`, the drivers, and the guide to building one."""

import os
import re
import tomllib
import zipfile

import pytest

from chave_desktop.flashing import kits
from chave_desktop.simulator import builds
from chave_desktop.source import ROOT
from chave_desktop.workshop import diagram
from support.boards import lines, pico
from support.command import chave
from support.drives import OLD_GAME, flash, put, snapshot, use_game

KITS = kits.read_all()
GUIDE = (ROOT / "hardware/README.md").read_text(encoding="utf-8")


@pytest.fixture
def drive(tmp_path, monkeypatch):
    use_game(monkeypatch, OLD_GAME)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    return pico(tmp_path / "CIRCUITPY")


def settings(drive):
    return (drive / "settings.toml").read_bytes()


def drivers(drive):
    return [path.name for path in drive.glob("lib/adafruit_st77*")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", KITS["waveshare"]),
        (b'SSID = "Jo\xe3o"  # Mine', b'SSID = "Jo\xe3o"  # Mine\n' + KITS["waveshare"]),
        (b"A = 1\r\n\r\n", b"A = 1\r\n\r\n" + KITS["waveshare"].replace(b"\n", b"\r\n")),
        (b"A = 1\n[t]\nB = 2\n", b"A = 1\n" + KITS["waveshare"] + b"[t]\nB = 2\n"),
        (b"\xef\xbb\xbfA = 1\n", b"A = 1\n" + KITS["waveshare"]),
        (b'CHAVE_SOUND = "pwm=GP0"\n', b'CHAVE_SOUND = "pwm=GP0"\n' + KITS["waveshare"]),
        (b'CHAVE_NAME = "X"\n', b'# Before --kit: CHAVE_NAME = "X"\n' + KITS["waveshare"]),
        (KITS["breadboard"] + b"A = 1\n", b"A = 1\n" + KITS["waveshare"]),
    ],
    ids=["empty", "unended", "crlf", "table", "bom", "own part", "own line", "other kit"],
)
def test_a_kit_adds_its_lines_once_and_keeps_the_others(drive, before, after):
    put(drive, {"settings.toml": before})
    assert "change  settings.toml" in flash(drive, "--kit", "waveshare", "--dry-run")
    assert settings(drive) == before
    flash(drive, "--kit", "waveshare")
    assert settings(drive) == after
    assert "up to date" in flash(drive, "--kit", "waveshare")
    flash(drive, "--remove")
    assert settings(drive) == after


def test_a_kit_that_clashes_with_an_owners_line_changes_nothing(drive):
    before = snapshot(put(drive, {"settings.toml": b'CHAVE_SOUND = "pwm=GP2"\n'}))
    assert "GP2 is used twice" in chave("flash", "--drive", drive, "--kit", "waveshare").refusal
    assert "--kit can't go" in chave("flash", "--kit", "picopad", "--remove").refusal
    assert snapshot(drive) == before
    pygamer = pico(drive, board="pygamer")
    assert "is for a Pico" in chave("flash", "--drive", pygamer, "--kit", "picopad").refusal


def test_a_write_that_fails_leaves_the_owners_settings_whole(drive, monkeypatch):
    def fail(descriptor):
        raise OSError(5, "Input/output error")

    before = snapshot(put(drive, {"settings.toml": b'PASSWORD = "secret"\n'}))
    monkeypatch.setattr(os, "fsync", fail)
    assert "again to finish" in chave("flash", "--drive", drive, "--kit", "picopad").refusal
    assert snapshot(drive) == before


def test_a_driver_goes_only_where_it_is_needed_and_the_owners_comes_back(drive, tmp_path):
    put(drive, {"lib/adafruit_st7735r.py": b"# Mine"})
    flash(drive, "--kit", "breadboard")
    assert drivers(drive) == ["adafruit_st7735r.mpy"]
    assert (drive / "lib/adafruit_st7735r.mpy").read_bytes().startswith(b"C\x06")
    flash(drive, "--kit", "picopad")
    assert drivers(drive) == ["adafruit_st7789.mpy"]
    flash(drive, "--remove")
    assert drivers(drive) == ["adafruit_st7735r.py"]
    for board in ("pygamer", "pimoroni_picosystem", "hack_club_sprig"):
        flash(other := pico(tmp_path / board, board=board))
        assert drivers(other) == [] and not (other / "settings.toml").exists()


def test_a_board_that_we_have_no_facts_about_is_flashed_with_a_warning(drive):
    assert "untried on this board" in flash(pico(drive, lines(sound="pwm=D5"), "feather_rp2040"))


def test_a_pack_has_the_kits_and_their_drivers_set_apart(drive, tmp_path):
    assert chave("pack", tmp_path / "game.zip").status == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert archive.read("self-wired/picopad.toml") == KITS["picopad"]
        found = [name for name in archive.namelist() if "adafruit_st77" in name]
    assert found == ["self-wired/adafruit_st7735r.mpy", "self-wired/adafruit_st7789.mpy"]


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_is_true_toml_and_in_the_guide(kit):
    assert "CHAVE_DISPLAY" in tomllib.loads(KITS[kit].decode())
    assert f"--kit {kit}" in GUIDE


def test_the_guide_shows_the_reference_kit_and_examples_that_work():
    reference, *others = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert reference.encode() == KITS["breadboard"]
    assert others
    for example in others:
        parts = {key[6:].lower(): line for key, line in tomllib.loads(example).items()}
        assert builds.pico(lines(**parts)).buttons


def test_the_diagram_is_drawn_from_the_reference_kit():
    kit = builds.every_build()["breadboard"]
    assert diagram.PATH.read_text("utf-8") == diagram.drawn(kit), "Run `make pictures`."
    moved = builds.pico(lines(sound="pwm=GP14"))
    assert [number for number, words, _ in diagram.connections(moved) if "buzzer +" in words] == [
        19
    ]
    grounds = [number for number, words, _ in diagram.connections(kit) if "GND" in words]
    assert {diagram.HEADER[number - 1] for number in grounds} == {"GND"}
