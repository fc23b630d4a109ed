"""chave flash --watch, with a copy of the source as the clone."""

import os
import signal
import subprocess
import sys
import time

import pytest

from chave_desktop import source
from chave_desktop.flashing import Refusal, compiling, discovery, payload, steps, watching
from chave_desktop.flashing.rebuilding import build_afresh
from support.command import chave
from support.drives import (
    NEW_GAME,
    OLD_GAME,
    built,
    cable_pulled_after,
    flash,
    make_board,
    put,
    snapshot,
    use_game,
)
from support.editing import copy_game

AUTORELOAD = "lib/chave/autoreload.txt"


@pytest.fixture
def watch(drive, monkeypatch):
    """Runs the command over a script, which yields whether a file has changed."""

    def watch(script, *options):
        def until_ctrl_c():
            yield True
            yield from script()
            raise KeyboardInterrupt

        monkeypatch.setattr(watching, "_edits", until_ctrl_c)
        monkeypatch.setattr(watching, "build_afresh", lambda: compiling.build())
        result = chave("flash", "--watch", *(options or ["--drive", drive]))
        assert result.status == 0, result.err
        return result

    return watch


def has(drive, game):
    return built(game).items() <= snapshot(drive).items()


def test_only_what_differs_is_written_and_the_save_is_copied_once(
    drive, watch, monkeypatch, data_folder
):
    def script():
        assert has(drive, OLD_GAME)
        put(drive, {payload.SAVE: b"later".ljust(len(payload.BLANK_SAVE))})
        use_game(monkeypatch, edited)
        yield False
        assert has(drive, OLD_GAME)
        yield True

    edited = OLD_GAME | {"lib/chave/app.py": b"# edited\n"}
    put(drive, {payload.SAVE: b"scores"})
    result = watch(script)
    assert has(drive, edited)
    assert result.out.count("reset button once") == 1
    # They are the manifest, the module and code.py.
    assert result.out.endswith("Wrote and verified 3 files.\nThe board reloads.\n")
    assert [copy[:6] for copy in snapshot(data_folder).values()] == [b"scores"]


def test_a_new_boot_py_asks_for_a_reset(watch, monkeypatch):
    def script():
        use_game(monkeypatch, OLD_GAME | {"boot.py": b"# edited\n"})
        yield True

    assert watch(script).out.endswith("a reload doesn't run boot.py.\n")


def test_a_plain_flash_or_a_removal_turns_auto_reload_off(drive, watch):
    for options in ([], ["--remove"]):
        watch(list)
        assert AUTORELOAD in snapshot(drive)
        flash(drive, *options)
        assert not list(drive.rglob("autoreload.txt"))


def test_an_edit_reaches_a_board_that_was_away(drive, watch, monkeypatch):
    def script():
        away = drive.rename(drive.with_name("away"))
        use_game(monkeypatch, NEW_GAME)
        yield from (True, False, False)
        away.rename(drive)
        yield False

    assert watch(script).out.count("Waiting for it") == 1
    assert has(drive, NEW_GAME)


def test_another_board_in_its_place_is_left_alone(drive, watch, monkeypatch):
    def script():
        report = (drive / "boot_out.txt").read_bytes()
        put(drive, {"boot_out.txt": report.replace(b"UID:0", b"UID:F")})
        use_game(monkeypatch, NEW_GAME)
        yield True

    watch(script)
    assert has(drive, OLD_GAME)


def test_a_flash_that_was_cut_is_finished_when_the_board_is_back(drive, watch, monkeypatch):
    def script():
        use_game(monkeypatch, NEW_GAME)
        with cable_pulled_after(8):
            yield True
        assert not (drive / "code.py").exists()
        away = drive.rename(drive.with_name("away"))
        yield False
        away.rename(drive)
        yield False

    assert "Check the cable" in watch(script).err
    assert has(drive, NEW_GAME)


def test_a_board_is_waited_for_at_the_start(drive, watch, monkeypatch):
    mounts = [[], [], [drive]]
    monkeypatch.setattr(discovery, "_fat_drives", lambda: mounts.pop(0) if mounts else [drive])
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    assert watch(list, "--watch").out.startswith("No board found. Waiting for one.\nFound PyGamer")
    assert has(drive, OLD_GAME)


def test_ctrl_c_in_the_middle_of_a_flash_lets_it_finish(drive, watch, monkeypatch):
    def write_after_ctrl_c(step, *arguments, **options):
        if step.path == "boot.py":
            signal.raise_signal(signal.SIGINT)
        write(step, *arguments, **options)

    write = steps.Write.run
    monkeypatch.setattr(steps.Write, "run", write_after_ctrl_c)
    assert watch(lambda: pytest.fail("Watching went on.")).err == ""
    assert has(drive, OLD_GAME)


@pytest.mark.parametrize("option", ["--remove", "--dry-run"])
def test_options_that_make_no_sense_with_it_are_refused(drive, option):
    assert "can't go with" in chave("flash", "--drive", drive, "--watch", option).refusal


def test_it_is_refused_outside_a_clone(drive, tmp_path, monkeypatch):
    monkeypatch.setattr(source, "ROOT", tmp_path / "site-packages/chave_desktop/_drive")
    assert "needs a clone" in chave("flash", "--drive", drive, "--watch").refusal


def test_a_build_sees_an_edit_of_a_module_that_is_already_imported(tmp_path, monkeypatch):
    payload.files()
    monkeypatch.setattr(source, "ROOT", copy_game(tmp_path))
    put(
        tmp_path, {"desktop/chave_desktop/editable/__init__.py": b"print(1)\nfor_the_board = = 1\n"}
    )
    with pytest.raises(Refusal, match=r"editable.__init__.py, line 2, doesn't compile"):
        build_afresh()


def test_a_real_edit_a_slip_and_ctrl_c(tmp_path):
    def read_until(words):
        return next(line for line in process.stdout if words in line)

    clone, drive = copy_game(tmp_path / "clone"), make_board(tmp_path / "drive")
    program = b"from rules.variants import LEVELS\nprint(LEVELS)\n"
    put(clone, {"code.py": program, "boot.py": b""})
    for path in (clone / "lib/chave").rglob("*.py"):  # The less there is to link, the quicker.
        if path.parent.name in ("duel", "learn", "menus", "play", "reverse", "save", "chave"):
            path.write_bytes(b"")
    # Windows can't send Ctrl-C to one process, so the command sends its own when a file appears.
    # A shell's background job starts with it ignored. The fault handler ends a command that hangs.
    script = """
import faulthandler, os, signal, threading, time
def press_ctrl_c():
    while not os.path.exists("ctrl-c"):
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)
os.fsync = int
faulthandler.dump_traceback_later(300, exit=True)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=press_ctrl_c, daemon=True).start()
from chave_desktop.cli import main
main()
"""
    with subprocess.Popen(
        [sys.executable, "-P", "-c", script, "flash", "--watch", "--drive", drive],
        env=os.environ | {"PYTHONPATH": str(clone / "desktop")},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            read_until("reset button once")
            put(clone, {"code.py": b"oops = = 1\n" + program})
            slip = process.stdout.readline()
            assert slip.startswith("chave: ") and "code.py, line 1" in slip
            put(clone, {"code.py.new": program + b'print("edited")\n'})
            (clone / "code.py.new").replace(clone / "code.py")  # As many editors save.
            read_until("The board reloads.")
        finally:
            (tmp_path / "ctrl-c").touch()
        assert (process.stdout.read(), process.wait()) == ("", 0)
    assert b"edited" in (drive / "code.py").read_bytes()
