"""Another program's nvm is back in place, or kept in a file, whenever Chave leaves a board."""

import struct
import time
import zlib

import pytest

from chave_desktop.flashing import console, payload
from support.command import chave
from support.drives import SILENT, boot_out, cut_copies, flash, put, snapshot

MINE = b"print('mine')\n"
BLANK = b"\xff" * 16_384


def copy_of(nvm):
    header = struct.pack("<4sHIH", b"CHAV", 0, 0, len(nvm))
    record = header + struct.pack("<I", zlib.crc32(header + nvm)) + nvm
    return (b"\xff" * 4096 + record).ljust(len(BLANK), b"\xff")


THEIRS = copy_of(b"calibration".ljust(8192))
TORN = THEIRS[:5000].ljust(len(BLANK), b"\xff")


@pytest.fixture
def borrowed(drive):
    flash(put(drive, {"code.py": MINE}))
    return put(drive, {payload.NVM_COPY: THEIRS})


def reset(drive):
    put(drive, {"boot_out.txt": boot_out() + (SILENT if (drive / "boot.py").exists() else b"")})


def asks_for_a_reset(drive):
    result = chave("flash", "--drive", drive, "--remove")
    return result.status != 0 and "reset button, and run this again" in result.refusal


def is_removed(drive):
    left = {"code.py": MINE, "backup/chave-nvm-1.bak": THEIRS, payload.SAVE: payload.BLANK_SAVE}
    return snapshot(drive) == left | {"boot_out.txt": boot_out()}


def test_removal_waits_for_a_reset_with_only_code_py_gone(borrowed):
    before = snapshot(borrowed)
    assert asks_for_a_reset(borrowed)
    assert asks_for_a_reset(borrowed)
    changed = {path for path, _ in before.items() - snapshot(borrowed).items()}
    assert changed == {"code.py", "boot_out.txt"}
    reset(borrowed)
    assert "nvm as backup/chave-nvm-1.bak" in flash(borrowed, "--remove")
    assert is_removed(borrowed)


def test_at_a_terminal_removal_finishes_by_itself(borrowed, monkeypatch):
    away = borrowed.with_name("away")
    events = [lambda: None, lambda: borrowed.rename(away), lambda: reset(away)]
    events.append(lambda: away.rename(borrowed))
    monkeypatch.setattr(console, "at_a_terminal", lambda: True)
    monkeypatch.setattr(time, "sleep", lambda seconds: events.pop(0)())
    assert "Waiting" in flash(borrowed, "--remove")
    assert not events
    assert is_removed(borrowed)


def test_a_missing_code_py_is_no_proof_of_a_reset(borrowed):
    (borrowed / "code.py").unlink()
    assert asks_for_a_reset(borrowed)


def test_a_flash_between_the_two_steps_calls_the_removal_off(borrowed):
    before = snapshot(borrowed)
    assert asks_for_a_reset(borrowed)
    flash(borrowed)
    assert snapshot(borrowed) == before
    assert asks_for_a_reset(borrowed)


def test_no_cut_in_the_first_step_skips_the_reset(borrowed):
    for cut in cut_copies(borrowed, ["--remove"]):
        assert asks_for_a_reset(cut)
        reset(cut)
        flash(cut, "--remove")
        assert is_removed(cut)


def test_a_cut_in_the_second_step_is_repaired(borrowed):
    assert asks_for_a_reset(borrowed)
    reset(borrowed)
    for cut in cut_copies(borrowed, ["--remove"]):
        flash(cut, "--remove")
        assert is_removed(cut)


@pytest.mark.parametrize("program", [b"print('newer')\n", b"from chave import app\napp.cheat()\n"])
def test_the_first_step_loses_no_code_py_of_the_owners(borrowed, program):
    assert asks_for_a_reset(put(borrowed, {"code.py": program}))
    reset(borrowed)
    flash(borrowed, "--remove")
    assert program in snapshot(borrowed).values()


@pytest.mark.parametrize(("copy", "kept"), [(BLANK, False), (copy_of(b""), False), (TORN, True)])
def test_any_other_board_is_cleared_in_one_step(drive, copy, kept):
    flash(drive)
    flash(put(drive, {payload.NVM_COPY: copy}), "--remove")
    assert not (drive / payload.NVM_COPY).exists()
    assert snapshot(drive / "backup") == ({"chave-nvm-1.bak": copy} if kept else {})


@pytest.mark.parametrize("files", [{}, {"main.py": MINE}, {"boot.py": MINE}])
def test_a_flash_keeps_the_copy_while_the_game_is_what_runs(borrowed, files):
    flash(put(borrowed, files))
    assert (borrowed / payload.NVM_COPY).read_bytes() == THEIRS


@pytest.mark.parametrize("name", ["code.py", "code.txt"])
def test_a_flash_after_another_program_makes_way_for_a_new_copy(borrowed, name):
    copies = {"chave-nvm-1.bak": THEIRS, "chave-nvm-2.bak": copy_of(b"later")}
    for copy in [*copies.values(), copy_of(b"")]:
        flash(put(borrowed, {name: MINE, payload.NVM_COPY: copy}))
        assert (borrowed / payload.NVM_COPY).read_bytes() == BLANK
    flash(borrowed, "--remove")
    assert {path.name: path.read_bytes() for path in borrowed.glob("backup/*.bak")} == copies


def test_no_cut_leaves_the_old_copy_in_use_after_another_program(borrowed):
    for cut in cut_copies(put(borrowed, {"code.py": b"print('newer')\n"})):
        flash(cut)
        assert (cut / payload.NVM_COPY).read_bytes() == BLANK
        assert (cut / "backup/chave-nvm-1.bak").read_bytes() == THEIRS


def test_a_short_save_is_padded_before_the_reset_so_that_nvm_can_be_given_back(borrowed):
    assert asks_for_a_reset(put(borrowed, {payload.SAVE: b"old"}))
    assert snapshot(borrowed)[payload.SAVE] == b"old".ljust(len(payload.BLANK_SAVE), b"\xff")
