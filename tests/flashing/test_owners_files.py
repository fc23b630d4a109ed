"""What a flash moves, what it leaves, and what --remove brings back."""

import hashlib
import os
from contextlib import suppress

import pytest

from chave_desktop.flashing import payload
from chave_desktop.flashing.install import install
from support.drives import (
    NEW_GAME,
    OLD_GAME,
    SAVE_SIZE,
    SILENT,
    boot_out,
    built,
    cable_pulled_after,
    flash,
    make_board,
    put,
    snapshot,
    use_game,
)

MINE = b"# mine\n"
MY_SAVE = MINE.ljust(SAVE_SIZE, b"\xff")


def backups(drive):
    return snapshot(drive / "backup")


def manifest_of(drive):
    (path,) = drive.glob("lib/chave/manifest-*.txt")
    return path


@pytest.mark.parametrize(
    "path",
    [
        *("code.py", "code.txt", "main.py", "main.txt", "boot.py", "boot.txt"),
        *("safemode.py", "safemode.txt", "CODE.TXT", "Code.py", "lib/NeoPixel.mpy"),
        *("lib/neopixel.py", "lib/neopixel.mpy", "lib/neopixel/__init__.py"),
        *("neopixel.py", "neopixel.mpy", "neopixel/deep/__init__.py"),
        *("chave.py", "chave/__init__.py", "lib/chave.py", "lib/chave/app/x.py"),
        *("rules", "rules.py", "rules/__init__.py", "rules/__init__.mpy", "lib/rules.py"),
        *("hardware.mpy", "lib/hardware/pins.py", "code.py/inside.txt"),
    ],
)
def test_a_file_in_the_way_is_backed_up_and_comes_back(drive, path):
    before = snapshot(put(drive, {path: MINE}))
    assert f"Kept your {path} as backup/chave-1/{path}" in flash(drive)
    assert backups(drive) == {f"chave-1/{path}": MINE}
    assert built(OLD_GAME).items() <= snapshot(drive).items()
    assert f"Put back your {path}" in flash(drive, "--remove")
    before["boot_out.txt"] += SILENT if path.startswith("boot.") else b""
    assert snapshot(drive) == before | {payload.SAVE: payload.BLANK_SAVE}
    assert not (drive / "backup").exists()


def test_other_files_stay_where_they_are(drive):
    paths = ["settings.toml", "rules/chess.txt", "hardware/servo.py", "lib/other.mpy", "code/a.py"]
    paths += ["backup/code.py", "saves/other.sav", ".fseventsd/no_log", "._photo"]
    before = snapshot(put(drive, dict.fromkeys(paths, MINE) | {payload.SAVE: MY_SAVE}))
    flash(drive)
    assert (before | {"boot_out.txt": boot_out() + SILENT}).items() <= snapshot(drive).items()
    flash(drive, "--remove")
    assert snapshot(drive) == before


@pytest.mark.parametrize("folder", ["neopixel", "chave", "lib/neopixel", "lib/chave/app"])
def test_a_folder_that_would_hide_a_module_is_gone_with_its_litter(drive, folder):
    put(drive, {f"{folder}/.DS_Store": b"x", f"{folder}/x.py": MINE, f"{folder}/._x.py": b"x"})
    flash(drive)
    assert not (drive / folder).exists()
    assert backups(drive)[f"chave-1/{folder}/x.py"] == MINE


def test_a_fuller_copy_of_a_library_gives_up_only_the_files_that_clash(tmp_path):
    names = ("__init__", "label", "bitmap_label")
    library = {f"lib/adafruit_display_text/{name}.mpy": name.encode() for name in names}
    before = snapshot(drive := make_board(tmp_path / "drive", library))
    flash(drive)
    assert set(backups(drive).values()) == {b"__init__", b"bitmap_label"}
    flash(drive, "--remove")
    assert snapshot(drive) == before | {payload.SAVE: payload.BLANK_SAVE}


def test_the_owners_identical_library_is_used_and_outlasts_the_game(drive):
    library = {"lib/neopixel.mpy": built(OLD_GAME)["lib/neopixel.mpy"]}
    flash(put(drive, library))
    assert backups(drive) == {}
    flash(drive, "--remove")
    assert library.items() <= snapshot(drive).items()


def test_no_backup_is_overwritten_and_the_newest_comes_back(drive):
    for program in (b"first", b"second", b"third"):
        flash(put(drive, {"code.py": program}))
    assert "Left backup/chave-1/code.py" in flash(drive, "--remove")
    assert (drive / "code.py").read_bytes() == b"third"
    assert backups(drive) == {"chave-1/code.py": b"first", "chave-2/code.py": b"second"}


def test_the_newest_comes_back_even_after_an_older_backup_was_deleted(drive):
    for program in (b"first", b"second"):
        flash(put(drive, {"code.py": program}))
    (drive / "backup/chave-1/code.py").unlink()
    flash(put(drive, {"code.py": b"third"}))
    flash(drive, "--remove")
    assert (drive / "code.py").read_bytes() == b"third"


@pytest.mark.parametrize("older", ["code.py", "code.txt"])
def test_removal_neither_replaces_nor_hides_a_program_written_since(drive, older):
    flash(put(drive, {older: b"older"}))
    flash(put(drive, {"code.py": b"newer"}), "--remove")
    assert (drive / "code.py").read_bytes() == b"newer"
    assert backups(drive) == {f"chave-1/{older}": b"older"}


@pytest.mark.parametrize("path", ["code.py", "rules/__init__.py"])
@pytest.mark.parametrize("flashed_again", [False, True])
def test_an_edit_of_the_game_is_kept_but_not_put_back(drive, path, flashed_again):
    flash(put(drive, {"code.py": MINE}))
    edit = OLD_GAME[path] + b"cheat = True\n"
    put(drive, {path: edit})
    if flashed_again:
        flash(drive)
        assert built(OLD_GAME).items() <= snapshot(drive).items()
        assert not (drive / "rules/__init__.py").exists()
    flash(drive, "--remove")
    assert backups(drive) == {f"chave-edited-1/{path}": edit}
    assert (drive / "code.py").read_bytes() == MINE
    assert not (drive / "rules").exists()


@pytest.mark.parametrize("manifest_lost", [False, True])
def test_the_real_start_files_are_known_for_the_games_when_edited(tmp_path, manifest_lost):
    flash(drive := make_board(tmp_path / "drive", dict.fromkeys(payload.START_FILES, MINE)))
    edits = {name: b"# my cheat\n" + (drive / name).read_bytes() for name in payload.START_FILES}
    if manifest_lost:
        manifest_of(drive).unlink()
    flash(put(drive, edits), "--remove")
    assert snapshot(drive / "backup/chave-edited-1") == edits
    assert {(drive / name).read_bytes() for name in edits} == {MINE}


@pytest.mark.parametrize("flashed_before", [False, True])
def test_a_program_that_only_has_the_word_chave_is_the_owners(drive, flashed_before):
    if flashed_before:
        flash(drive)
    program = b"import chaves\nchave = input('Chave? ')\n"
    flash(put(drive, {"code.py": program}))
    flash(drive, "--remove")
    assert (drive / "code.py").read_bytes() == program


def test_the_owners_own_module_called_chave_comes_back_with_its_program(drive):
    owners = {"code.py": b"import chave\n", "chave.py": MINE}
    flash(put(drive, owners))
    flash(drive, "--remove")
    assert owners.items() <= snapshot(drive).items()


@pytest.mark.parametrize("options", [[], ["--remove"]])
@pytest.mark.parametrize("blank", [b"\x00", b"\xff"])
@pytest.mark.parametrize("path", ["code.py", "lib/chave/app.mpy", "lib/neopixel.mpy"])
def test_a_half_written_file_with_a_blank_tail_is_known_for_ours(drive, path, blank, options):
    flash(drive)
    whole = (drive / path).read_bytes()
    flash(put(drive, {path: whole[:7].ljust(len(whole), blank)}), *options)
    assert backups(drive) == {}
    assert snapshot(drive).get(path) == (None if options else whole)


def test_a_second_flash_touches_nothing(drive):
    flash(drive)
    with cable_pulled_after(0):
        assert "up to date" in flash(drive)


def test_a_new_day_changes_only_the_date(drive, monkeypatch):
    flash(drive)
    use_game(monkeypatch, OLD_GAME | {payload.DATE: b"2026-01-02"})
    steps = flash(drive, "--dry-run").splitlines()[1:-1]
    assert steps == [f"delete  {payload.DATE}", f"write   {payload.DATE}"]


def test_an_upgrade_writes_what_changed_and_drops_what_is_stale(drive, monkeypatch, tmp_path):
    flash(drive)
    use_game(monkeypatch, NEW_GAME)
    before, plan = snapshot(drive), flash(drive, "--dry-run")
    assert snapshot(drive) == before
    assert "neopixel" not in plan
    assert plan.splitlines()[-2] == "write   code.py"
    flash(drive)
    install(fresh := make_board(tmp_path / "fresh"), compiled=True)
    assert snapshot(drive) == snapshot(fresh)
    assert not (drive / "rules/retired").exists()


@pytest.mark.parametrize("damage", [b"", b"\xff" * 512, b"0123  code.py\n\x00\xfe"])
def test_a_damaged_manifest_is_replaced_without_fuss(drive, damage):
    flash(put(drive, {"code.py": MINE}))
    manifest_of(drive).write_bytes(damage)
    flash(drive)
    assert backups(drive) == {"chave-1/code.py": MINE}
    flash(drive, "--remove")
    assert (drive / "code.py").read_bytes() == MINE
    assert not (drive / "lib/chave").exists()


@pytest.mark.parametrize("options", [[], ["--remove"]])
def test_a_manifest_cannot_claim_what_is_outside_the_game(drive, tmp_path, options):
    flash(put(drive, dict.fromkeys([payload.SAVE, "notes.txt", "code.py"], MY_SAVE)))
    (outside := tmp_path / "outside.txt").write_bytes(MY_SAVE)
    claims = ["../outside.txt", "lib/../../outside.txt", outside, payload.SAVE, "notes.txt"]
    with manifest_of(drive).open("a") as file:
        for path in [*claims, "backup/chave-1/code.py"]:
            file.write(f"{hashlib.sha256(MY_SAVE).hexdigest()}  {path}\n")
    flash(drive, *options)
    assert list(snapshot(tmp_path).values()).count(MY_SAVE) == 4


@pytest.mark.skipif(os.name == "nt", reason="making a link needs special rights")
def test_a_link_is_moved_and_never_followed(drive, tmp_path):
    elsewhere = put(tmp_path / "elsewhere", {"__init__.py": MINE})
    (drive / "rules").symlink_to(elsewhere)
    flash(drive)
    assert snapshot(elsewhere) == {"__init__.py": MINE}
    assert (drive / "backup/chave-1/rules").is_symlink()


def test_a_save_in_other_letter_case_is_still_the_save(drive):
    flash(put(drive, {"SAVES/CHAVE.SAV": MY_SAVE}))
    saves = [data for path, data in snapshot(drive).items() if path.lower() == payload.SAVE]
    assert saves == [MY_SAVE]


@pytest.mark.parametrize("held", [b"", b"CHV", b"\xff" * 512, bytes(range(256)) * 15, bytes(4096)])
def test_a_save_that_was_cut_short_is_made_up_to_size_and_keeps_its_bytes(drive, held):
    flash(drive)
    assert "Mended saves/chave.sav" in flash(put(drive, {payload.SAVE: held}))
    assert snapshot(drive)[payload.SAVE] == held.ljust(SAVE_SIZE, b"\xff")
    assert "up to date" in flash(drive)


def test_a_save_that_is_too_long_is_left_as_it_is(drive):
    assert "Mended" not in flash(put(drive, {payload.SAVE: bytes(SAVE_SIZE + 1)}))
    assert snapshot(drive)[payload.SAVE] == bytes(SAVE_SIZE + 1)


def test_the_companions_that_macos_makes_are_removed(drive, monkeypatch):
    real_mkdir = os.mkdir

    def mkdir_as_macos(path, *mode):
        real_mkdir(path, *mode)
        path.with_name("._" + path.name).touch()

    put(drive, {"._code.py": b"attributes"})
    monkeypatch.setattr(os, "mkdir", mkdir_as_macos)
    flash(drive)
    assert not list(drive.rglob("._*"))


def test_removal_finishes_where_macos_deletes_a_companion_along_with_its_file(drive, monkeypatch):
    def with_companion(delete):
        def as_macos(path, **options):
            delete(path, **options)
            folder, name = os.path.split(path)
            with suppress(FileNotFoundError):
                real_unlink(os.path.join(folder, "._" + name), **options)

        return as_macos

    real_unlink = os.unlink
    flash(put(drive, {"code.py": MINE}))
    litter = [".DS_Store", "._.DS_Store", "__pycache__/a.pyc", "__pycache__/._a.pyc"]
    put(drive / "rules", dict.fromkeys([*litter, ".___pycache__"], b"x"))
    for name in ("unlink", "rmdir"):
        monkeypatch.setattr(os, name, with_companion(getattr(os, name)))
    report = flash(drive, "--remove")
    assert report.endswith("Eject the drive, then press the board's reset button.\n")
    assert set(snapshot(drive)) == {"boot_out.txt", "code.py", payload.SAVE}
    assert not (drive / "rules").exists()


@pytest.mark.parametrize("program", [{}, {"code.py": b"# today's\n"}])
@pytest.mark.parametrize(
    "paths",
    [
        ["chave-2024/code.py", "chave-2024/notes.txt", "chave-2024/lib/neopixel.py"],
        ["chave-2024/code.py", "chave-2025/code.py", "chave-edited-2024/code.py"],
        ["chave-01/code.py", "chave-0/boot.py", "chave-20241225/main.py"],
        ["chave-1/notes.txt", "chave-24/saves/chave.sav.old", "chave-2/lib/other.py"],
    ],
)
def test_the_owners_own_backups_are_left_alone(drive, paths, program):
    put(drive / "backup", dict.fromkeys(paths, MINE))
    before = snapshot(put(drive, program))
    flash(drive)
    assert "Left" not in flash(drive, "--remove")
    assert snapshot(drive) == before | {payload.SAVE: payload.BLANK_SAVE}


def test_the_owners_empty_backup_folder_stays(drive):
    (drive / "backup/chave-2024").mkdir(parents=True)
    flash(put(drive, {"code.py": MINE}))
    flash(drive, "--remove")
    assert os.listdir(drive / "backup") == ["chave-2024"]
