"""What goes on the drive, by `chave flash` and by `chave pack`."""

import zipfile
from datetime import date

from chave_desktop import source
from chave_desktop.flashing import payload
from support.command import chave
from support.drives import make_board, put, snapshot


def test_the_payload_is_the_game_without_litter(tmp_path, monkeypatch):
    game = ["boot.py", "code.py", "safemode.py", "rules/game.py", "hardware/font.bin"]
    game += ["lib/chave/texts/pt.txt"]
    litter = ["rules/__pycache__/game.pyc", "rules/._game.py", "rules/game.py~", "rules/.#game.py"]
    litter += ["hardware/.cache/notes.txt", "rules/game.py.orig", "lib/other.py", "tests/a.py"]
    litter += ["lib/chave/autoreload.txt", "lib/chave/art/logo.png"]
    monkeypatch.setattr(source, "ROOT", put(tmp_path, dict.fromkeys(game + litter, b"")))
    libraries = ["adafruit_display_text/__init__", "adafruit_display_text/bitmap_label"]
    libraries += ["adafruit_ticks", "neopixel"]
    assert set(payload.unchecked_files()) == {
        *game,
        payload.DATE,
        *(f"lib/{name}.py" for name in libraries),
    }


def test_the_payload_has_the_day_and_the_real_libraries():
    earliest, files = date.today(), payload.files()
    assert earliest <= date.fromisoformat(files[payload.DATE].decode()) <= date.today()
    assert b"class NeoPixel" in files["lib/neopixel.py"]


def unpack(tmp_path):
    assert chave("pack", tmp_path / "game.zip").status == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_pack_copied_by_hand_is_a_flashed_game_and_spares_the_save(tmp_path):
    save = b"best scores".ljust(131_072)
    drive = make_board(tmp_path / "drive", {payload.SAVE: save})
    put(drive, unpack(tmp_path))
    assert snapshot(drive)[payload.SAVE] == save
    assert [path.name for path in drive.glob("lib/neopixel.*")] == ["neopixel.mpy"]
    plan = chave("flash", "--drive", drive, "--dry-run").out.splitlines()[1:-1]
    assert plan == ["write   saves/nvm.bak", "amend   boot_out.txt"]


def test_a_pack_has_the_licences_and_a_blank_save_set_apart(tmp_path):
    files = unpack(tmp_path)
    licences = [text for name, text in files.items() if name.startswith("licences/")]
    assert len(licences) == 5
    assert all(b"Permission is hereby granted" in text for text in licences)
    assert b"MIT License" in files["LICENSE"]
    assert b"The Chave authors" in files["LICENSE"]
    assert files["first-time-only/saves/chave.sav"] == b"\xff" * 131_072
    assert files["first-time-only/saves/nvm.bak"] == b"\xff" * 16_384
    assert b"first-time-only" in files["READ-ME-FIRST.txt"]


def test_a_pack_replaces_an_earlier_pack_and_nothing_else(tmp_path):
    assert unpack(tmp_path).keys() == unpack(tmp_path).keys()
    with zipfile.ZipFile(photos := tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "miaow")
    before = snapshot(tmp_path)
    assert "Choose another name" in chave("pack", photos).refusal
    assert "No such file or directory" in chave("pack", tmp_path / "absent/game.zip").refusal
    assert snapshot(tmp_path) == before
