"""Whenever the cable is pulled, running the command again repairs it, and nothing is lost."""

import itertools
import random
import shutil

import pytest

from chave_desktop.flashing import compiling, payload
from chave_desktop.flashing.install import install
from support.command import chave
from support.drives import (
    NEW_GAME,
    OLD_GAME,
    SAVE_SIZE,
    SILENT,
    boot_out,
    built,
    cable_pulled_after,
    cut_copies,
    make_board,
    put,
    snapshot,
    use_game,
)

OWNERS = {
    "code.py": b"print('my program')\n",
    "code.txt": b"print('my other program')\n",
    "boot.py": b"# my boot\n",
    "rules.py": b"# my rules\n",
    "hardware/__init__.py": b"",
    "hardware/servo.py": b"# my servo\n",
    "neopixel/__init__.py": b"# my lights\n",
    "lib/neopixel.mpy": b"C\x06 my library",
    "notes.txt": b"shopping",
}
SAVE = {"saves/chave.sav": b"best scores".ljust(SAVE_SIZE, b"\xff")}


def first_flash(drive, monkeypatch):
    make_board(drive, OWNERS)


def upgrade(drive, monkeypatch):
    """From source, as the first release wrote it."""
    use_game(monkeypatch, OLD_GAME)
    install(make_board(drive, OWNERS | SAVE))
    put(drive, {"lib/chave/app.py": b"# my cheat\n", "code.py": b"print('my new program')\n"})


def flashed(drive, monkeypatch):
    use_game(monkeypatch, OLD_GAME)
    install(make_board(drive, OWNERS | SAVE | {"lib/neopixel.py": b"# my fork\n"}), compiled=True)
    put(drive, {"lib/chave/app.py": b"# my cheat\n"})


def uninterrupted(start, *runs):
    drive = shutil.copytree(start, start.with_name("whole"))
    for options in runs:
        assert chave("flash", "--drive", drive, *options).status == 0
    return snapshot(drive)


def has(files, game):
    return game.items() <= files.items()


@pytest.mark.parametrize("prepare", [first_flash, upgrade])
def test_a_flash_cut_at_any_operation_is_repaired(tmp_path, monkeypatch, prepare):
    prepare(start := tmp_path / "start", monkeypatch)
    use_game(monkeypatch, NEW_GAME)
    expected = uninterrupted(start, [])
    assert has(expected, built(NEW_GAME))
    assert set(OWNERS.values()) <= set(expected.values())
    assert expected[payload.SAVE] == snapshot(start).get(payload.SAVE, b"\xff" * SAVE_SIZE)
    cuts = 0
    for drive in cut_copies(start):
        cuts += 1
        cut = snapshot(drive)
        assert cut.get("code.py") != NEW_GAME["code.py"] or has(cut, built(NEW_GAME))
        assert chave("flash", "--drive", drive).status == 0
        assert snapshot(drive) == expected
    assert cuts > 20


def test_the_board_never_restarts_into_a_mix_of_two_versions(tmp_path, monkeypatch):
    use_game(monkeypatch, OLD_GAME)
    install(start := make_board(tmp_path / "start"))
    use_game(monkeypatch, NEW_GAME)
    runnable = [
        files
        for files in map(snapshot, cut_copies(start))
        if files.get("code.py") == NEW_GAME["code.py"]
    ]
    assert runnable
    assert all(has(files, OLD_GAME) or has(files, built(NEW_GAME)) for files in runnable)


def test_a_removal_cut_at_any_operation_is_repaired(tmp_path, monkeypatch):
    flashed(start := tmp_path / "start", monkeypatch)
    expected = uninterrupted(start, ["--remove"])
    assert has(expected, OWNERS | SAVE)
    cuts = 0
    for drive in cut_copies(start, ["--remove"]):
        cuts += 1
        assert chave("flash", "--drive", drive, "--remove").status == 0
        assert snapshot(drive) == expected
    assert cuts > 20


def test_a_flash_cut_at_any_operation_can_be_undone(tmp_path, monkeypatch):
    use_game(monkeypatch, NEW_GAME)
    start = make_board(tmp_path / "start", OWNERS | SAVE | {"boot_out.txt": boot_out() + SILENT})
    for drive in cut_copies(start):
        assert chave("flash", "--drive", drive, "--remove").status == 0
        assert snapshot(drive) == snapshot(start)


def test_the_real_game_survives_a_sample_of_cuts(tmp_path, monkeypatch):
    game = compiling.build()  # Once, in case midnight passes.
    monkeypatch.setattr(compiling, "build", lambda: game)
    start = make_board(tmp_path / "start", OWNERS | SAVE)
    expected = uninterrupted(start, [])
    assert has(expected, game | SAVE)
    for drive in cut_copies(start, [], itertools.count(5, len(expected) // 2 | 1)):
        assert chave("flash", "--drive", drive).status == 0
        assert snapshot(drive) == expected


@pytest.mark.parametrize("seed", range(12))
def test_no_history_of_cuts_versions_and_edits_loses_a_file(tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    drive = make_board(tmp_path / "drive", SAVE)
    names = sorted({*OWNERS, *OLD_GAME, *NEW_GAME, "main.py", "CODE.PY"} - {payload.DATE})
    written = set()
    for turn in range(12):
        name, work = chance.choice(names), f"# my work, number {turn}\n".encode()
        before = set(snapshot(drive).values())
        put(drive, {name: work})
        # What the owner writes over is the owner's own doing.
        written = written - (before - set(snapshot(drive).values())) | {work}
        use_game(monkeypatch, chance.choice([OLD_GAME, NEW_GAME]))
        with cable_pulled_after(chance.randrange(50)) as cable:
            result = chave("flash", "--drive", drive, *chance.choice([[], [], ["--remove"]]))
        assert cable.pulled or result.status == 0
        assert written <= set(snapshot(drive).values())
    assert chave("flash", "--drive", drive).status == 0
    assert has(snapshot(drive), built(payload.files()) | SAVE)
    assert written <= set(snapshot(drive).values())
