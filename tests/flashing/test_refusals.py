"""Each reason to refuse gets one line that says what to do, and nothing is written."""

import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from chave_desktop.flashing import faults, room
from chave_desktop.flashing.listing import Listing
from chave_desktop.flashing.steps import Delete, Write
from support.command import chave
from support.drives import OLD_GAME, boot_out, fail_on, make_board, put, snapshot, use_game

ANY_NAME = pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
BOOTLOADER = b"UF2 Bootloader v3.16.0\r\nModel: PyGamer\r\nBoard-ID: SAMD51J19A-PyGamer-M4\r\n"


@pytest.fixture(autouse=True)
def small_game(monkeypatch):
    use_game(monkeypatch, OLD_GAME)


def refusal(drive):
    before = snapshot(drive)
    message = chave("flash", "--drive", drive).refusal
    assert snapshot(drive) == before
    return message


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "not a CircuitPython board"),
        ({"boot_out.txt": b"\xff\x00 rubbish"}, "not a CircuitPython board"),
        ({"INFO_UF2.TXT": BOOTLOADER}, "is in its bootloader. Copy CircuitPython's UF2"),
        ({"boot_out.txt": boot_out(version="9.1.4")}, "9.1.4, and Chave needs 9.2"),
        ({"boot_out.txt": boot_out(version="8.2.10")}, "circuitpython.org/board/pygamer"),
        ({"boot_out.txt": boot_out(board="", version="4.1.0")}, "PyGamer has CircuitPython 4.1.0"),
        ({"boot_out.txt": boot_out("pyportal", name="PyPortal")}, "PyPortal (pyportal)"),
        (
            {"boot_out.txt": boot_out("", "3.1.1", "Trinket M0").replace(b"d51j19", b"d21e18")},
            "is not supported: its chip has 32 KB of RAM",
        ),
        ({"boot_out.txt": boot_out("", "5.3.1", "Adafruit Pybadge")}, "Update it"),
        ({"boot_out.txt": b"Adafruit CircuitPython 5.3.1 on 2020"}, "Update it"),
        ({"boot_out.txt": boot_out(board="")}, "names no board"),
        ({"boot_out.txt": boot_out(), "backup": b"a file"}, "Rename it"),
    ],
)
def test_an_unfit_drive_is_refused(tmp_path, files, words):
    assert words in refusal(put(tmp_path, files | {"code.py": b"# mine"}))


def test_the_manual_warns_of_old_bootloaders_and_of_makecode():
    page = (Path(__file__).parents[2] / "docs/flashing.md").read_text(encoding="utf-8")
    steps = " ".join(page.split())
    assert "MakeCode takes one press, not two" in steps
    assert steps.index("INFO_UF2.TXT") < steps.index("older than 3.9.0 can corrupt")


@pytest.mark.parametrize(
    ("version", "chip", "old"),
    [
        ("3.8.9", "SAMD51J19A", True),
        ("2.0.0-adafruit.7 SFHWRO", "SAMD51J19A", True),
        ("1.23.1-adafruit.1-84-g1a2b", "SAMD51J19A", True),
        ("3.9.0", "SAMD51J19A", False),
        ("3.10.0 SFHWRO", "SAMD51J19A", False),
        ("0.6.1", "nRF52840", False),
    ],
)
def test_an_old_bootloader_is_to_be_updated_first(tmp_path, version, chip, old):
    info = f"UF2 Bootloader v{version}\r\nModel: PyGamer\r\nBoard-ID: {chip}-PyGamer-M4\r\n"
    message = refusal(put(tmp_path, {"INFO_UF2.TXT": info.encode()}))
    why = "Update the bootloader first: one older than 3.9.0 can corrupt the chip's flash"
    assert (why in message, "press reset once" in message) == (old, not old)


def test_the_manual_says_to_copy_circuitpython_again_after_the_updater():
    page = (Path(__file__).parents[2] / "docs/flashing.md").read_text(encoding="utf-8")
    step = " ".join(page.partition("\n4. ")[2].partition("\n5. ")[0].split())
    assert "The updater overwrites CircuitPython, so copy it again" in step


@pytest.mark.parametrize("options", [[], ["--dry-run"], ["--remove"]])
@pytest.mark.parametrize(
    "name",
    [
        "╞╬▒σ8k.∞φ",
        "ÿÿÿÿÿÿÿÿ.ÿÿÿ",
        "\xa0" * 8,
        "lib/░▓█a/b",
        pytest.param("\x01\x7fK\x12.a", marks=ANY_NAME),
        pytest.param("????????.???", marks=ANY_NAME),
        pytest.param('print("a.")', marks=ANY_NAME),
        pytest.param("\udcfe\udc9a\udcc1x", marks=ANY_NAME),
    ],
    ids=ascii,
)
def test_a_drive_with_rubbish_for_names_is_damaged(tmp_path, name, options):
    before = snapshot(make_board(tmp_path, {name: b""}))
    assert "is damaged: it has rubbish" in chave("flash", "--drive", tmp_path, *options).refusal
    assert snapshot(tmp_path) == before


def test_so_is_one_whose_rubbish_took_the_place_of_boot_out(tmp_path):
    assert "is damaged: it has rubbish" in refusal(put(tmp_path, {"╞╬▒σ8k.∞φ": b""}))


@pytest.mark.parametrize(
    "name",
    ["lição.py", "σκορ.txt", "得点表.txt", "★ best ★.txt", pytest.param("Icon\r", marks=ANY_NAME)],
    ids=ascii,
)
def test_a_name_in_any_script_is_no_damage(tmp_path, name):
    assert chave("flash", "--drive", make_board(tmp_path, {name: b"mine"})).status == 0
    assert snapshot(tmp_path)[name] == b"mine"


@pytest.mark.parametrize(
    ("system", "winerror", "damaged"),
    [("win32", None, True), ("win32", 123, False), ("linux", None, False)],
)
def test_only_on_windows_is_a_bare_einval_a_damaged_file(
    tmp_path, monkeypatch, system, winerror, damaged
):
    def read(listing, path):
        error = OSError(errno.EINVAL, "Invalid argument", path)
        error.winerror = winerror
        raise error

    monkeypatch.setattr(faults, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(Listing, "read", read)
    message = refusal(make_board(tmp_path, {"code.py": b"# mine"}))
    assert ("is damaged" in message, "Invalid argument" in message) == (damaged, not damaged)


def test_a_missing_folder_is_not_made(tmp_path):
    assert "not a folder" in chave("flash", "--drive", tmp_path / "absent").refusal
    assert not (tmp_path / "absent").exists()


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (boot_out(version="9.2.0"), "PyGamer with CircuitPython 9.2.0 "),
        (boot_out(version="10.0.0-alpha.2-5-g1a2b"), "CircuitPython 10.0.0-alpha.2-5-g1a2b "),
        (boot_out("pybadge", name="Adafruit Pybadge"), "PyBadge with CircuitPython 10.2.1 "),
        (b"\xef\xbb\xbf" + boot_out().replace(b"\r", b""), "PyGamer with"),
        (boot_out().replace(b"\n", b""), "PyGamer with"),
        (boot_out() + b"boot.py output:\r\nBoard ID:other\r\n\xff", "PyGamer with"),
    ],
)
def test_the_board_and_its_firmware_are_named(tmp_path, report, words):
    result = chave("flash", "--drive", put(tmp_path, {"boot_out.txt": report}))
    assert result.status == 0
    assert words in result.out.splitlines()[0]


def test_the_game_comes_off_a_board_that_could_no_longer_take_it(tmp_path):
    chave("flash", "--drive", make_board(tmp_path))
    put(tmp_path, {"boot_out.txt": boot_out(version="8.2.10")})
    assert chave("flash", "--drive", tmp_path, "--remove").status == 0
    assert not (tmp_path / "code.py").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows ignores a folder's mode")
def test_a_read_only_drive_is_refused(tmp_path):
    make_board(tmp_path).chmod(0o555)
    assert "read-only. Start the board in safe mode" in refusal(tmp_path)


def test_a_tilde_before_no_users_name_is_part_of_the_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "~CIRCUITPY is not a folder" in chave("flash", "--drive", "~CIRCUITPY").refusal
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(make_board(tmp_path / "board").parent))
    assert f"at {tmp_path / 'board'}" in chave("flash", "--drive", "~/board").out


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")
def test_a_drive_mounted_for_root_needs_mounting_again_and_not_safe_mode(tmp_path, monkeypatch):
    make_board(tmp_path).chmod(0o755)
    monkeypatch.setattr(os, "access", lambda path, mode: not mode & os.W_OK)
    message = refusal(tmp_path)
    assert f"no permission to use {tmp_path}. Unmount the drive and mount it as you" in message
    assert "safe mode" not in message


@pytest.mark.parametrize("options", [[], ["--remove"]])
@pytest.mark.parametrize(("operation", "folder"), [("scandir", "lib"), ("listdir", "")])
def test_a_damaged_drive_is_sent_to_the_manual(tmp_path, monkeypatch, operation, folder, options):
    before = snapshot(make_board(tmp_path, {"lib/mine.py": b""}))
    with monkeypatch.context() as patch:
        fail_on(patch, operation, tmp_path / folder, OSError(errno.EIO, "Input/output error"))
        message = chave("flash", "--drive", tmp_path, *options).refusal
    assert f"is damaged: reading {tmp_path / folder} gives" in message
    assert snapshot(tmp_path) == before
    heading, page = message.split('"')[-2], message.split()[-1].removesuffix(".")
    assert f"## {heading}\n" in (Path(__file__).parents[2] / page).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("winerror", "words"),
    [
        (32, "code.py is in use by another program"),
        (33, "code.py is in use by another program"),
        (5, "code.py. Close any program that has it open"),
        (19, "is read-only"),
        (21, "Check the cable"),
    ],
)
def test_windows_errors_that_python_calls_eacces_are_told_apart(
    tmp_path, monkeypatch, winerror, words
):
    assert chave("flash", "--drive", make_board(tmp_path)).status == 0
    error = PermissionError(errno.EACCES, "Windows says no")
    error.winerror = winerror
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        fail_on(patch, "unlink", tmp_path / "code.py", error)
        message = chave("flash", "--drive", tmp_path, "--remove").refusal
    assert words in message
    assert ("cable" in message) == (winerror == 21)


def test_room_is_counted_in_clusters(tmp_path, monkeypatch):
    # The game is a few hundred bytes and the saves 144 KB, in 11 files. The margin is 32 KB.
    monkeypatch.setattr(room, "cluster_size", lambda drive: 1024)
    nearly_full = SimpleNamespace(free=184 * 1024, total=1 << 21)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: nearly_full)
    assert "needs 185 KB and 184 KB are free" in refusal(make_board(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: SimpleNamespace(free=185 * 1024))
    assert chave("flash", "--drive", tmp_path).status == 0


def test_room_counts_what_is_freed_first_but_not_what_is_freed_after(tmp_path):
    put(tmp_path, {"old.py": bytes(1025)})
    delete, write = Delete("old.py"), Write("new.py", bytes(2049))
    assert room.bytes_needed(tmp_path, [delete, write], 1024) == 1024 + 32_768
    assert room.bytes_needed(tmp_path, [write, delete], 1024) == 3072 + 32_768
    assert room.bytes_needed(tmp_path, [delete], 1024) == 0


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (errno.EEXIST, "other program"),
        (errno.EACCES, "no permission"),
        (errno.ENOSPC, "Make room"),
        (errno.EROFS, "safe mode"),
        (errno.EIO, "Check the cable"),
    ],
)
def test_a_failed_sync_stops_the_flash_with_advice(tmp_path, monkeypatch, number, words):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    assert words in chave("flash", "--drive", make_board(tmp_path)).refusal
    assert not (tmp_path / "code.py").exists()


def test_a_file_that_reads_back_wrong_stops_the_flash_before_code_py(tmp_path, monkeypatch):
    real_read = Path.read_bytes
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda path: real_read(path).replace(b"old", b"0ld"))
        message = chave("flash", "--drive", make_board(tmp_path)).refusal
    assert "lib/chave/app.mpy read back differently" in message
    assert not (tmp_path / "code.py").exists()
    assert chave("flash", "--drive", tmp_path).status == 0
    assert not (tmp_path / "backup").exists()
