"""Compiled and source drives, and going between them. On the board x.py hides x.mpy."""

from hashlib import sha256

import pytest

from chave_desktop.flashing import payload
from chave_desktop.flashing.install import install
from support.command import chave
from support.drives import NEW_GAME, OLD_GAME, make_board, put, snapshot, use_game

AUTORELOAD = "hardware/autoreload.txt"
FORMS = [[], ["--source"]]


@pytest.fixture
def drive(tmp_path, monkeypatch):
    use_game(monkeypatch, NEW_GAME)
    return make_board(tmp_path / "CIRCUITPY")


def flash(drive, *options):
    result = chave("flash", "--drive", drive, *options)
    assert result.status == 0, result.err
    return snapshot(drive)


def fresh(drive, *options):
    return flash(make_board(drive.with_name("fresh")), *options)


def as_first_released(drive):
    """The layout and the manifest that the first release left on a drive."""
    paths = sorted(set(OLD_GAME) - {"lib/chave/flashed.txt"})
    record = "".join(f"{sha256(OLD_GAME[path]).hexdigest()}  {path}\n" for path in paths).encode()
    name = f"lib/chave/manifest-{sha256(record).hexdigest()[:8]}.txt"
    return put(drive, OLD_GAME | {name: record, "saves/chave.sav": b"\xff" * 4096})


def test_the_real_game_is_compiled_but_for_its_start_files(tmp_path):
    files = flash(make_board(tmp_path))
    sources = {path for path in files if path.endswith(".py")}
    assert sources == {"code.py", "boot.py", "safemode.py"}
    for path, contents in payload.files().items():
        if path.endswith(".py") and path not in sources:
            assert files[path[:-2] + "mpy"].startswith(b"C\x06\x00\x1f")
        elif path != payload.DATE:
            assert files[path] == contents


def test_only_asking_for_source_turns_auto_reload_on(drive):
    assert AUTORELOAD not in flash(drive)
    files = flash(drive, "--source")
    assert b"restarts Chave" in files[AUTORELOAD]
    assert NEW_GAME.items() <= files.items()
    install(drive)
    assert not (drive / AUTORELOAD).exists()


def test_the_players_own_switch_for_auto_reload_stays(drive):
    flash(drive)
    assert flash(put(drive, {AUTORELOAD: b""}))[AUTORELOAD] == b""


@pytest.mark.parametrize("form", FORMS)
def test_a_drive_of_the_first_release_is_updated_with_no_trace_and_no_backup(drive, form):
    assert flash(as_first_released(drive), *form) == fresh(drive, *form)
    assert not (drive / "rules/retired").exists()


def test_a_drive_of_the_first_release_is_cleared(drive):
    assert set(flash(as_first_released(drive), "--remove")) == {"boot_out.txt", payload.SAVE}


def test_the_owners_yearly_backups_on_the_first_releases_drive_stay(drive):
    paths = ["chave-2024/boot.py", "chave-2025/boot.py", "chave-2025/notes.txt"]
    owners = {f"backup/{path}": b"# mine" for path in paths}
    assert owners.items() <= flash(put(as_first_released(drive), owners), "--remove").items()


@pytest.mark.parametrize("manifest_lost", [False, True])
@pytest.mark.parametrize("second", [*FORMS, ["--remove"]])
@pytest.mark.parametrize("first", FORMS)
def test_one_form_leaves_no_trace_in_the_next(drive, first, second, manifest_lost):
    flash(drive, *first)
    if manifest_lost:
        # A library could then be anyone's, so it would rightly be kept.
        for path in [*drive.glob("lib/chave/manifest-*"), *drive.glob("lib/neopixel.*")]:
            path.unlink()
    assert flash(drive, *second) == fresh(drive, *second) | {payload.SAVE: payload.BLANK_SAVE}


@pytest.mark.parametrize("library", [b"# my fork\n", NEW_GAME["lib/neopixel.py"]])
def test_the_owners_library_makes_way_for_the_compiled_one_and_comes_back(drive, library):
    install(put(drive, {"lib/neopixel.py": library}))
    assert flash(drive) == fresh(drive) | {"backup/chave-1/lib/neopixel.py": library}
    flash(drive, "--source")
    assert flash(drive, "--remove")["lib/neopixel.py"] == library
    assert not (drive / "backup").exists()


@pytest.mark.parametrize("options", [*FORMS, ["--remove"]])
def test_source_beside_a_compiled_module_is_kept_as_an_edit_of_the_game(drive, options):
    flash(drive)
    put(drive, {"lib/chave/App.py": b"# all my own\n"})
    kept = {"backup/chave-edited-1/lib/chave/App.py": b"# all my own\n"}
    save = {payload.SAVE: payload.BLANK_SAVE}
    assert flash(drive, *options) == fresh(drive, *options) | kept | save


def test_unchanged_source_beside_a_compiled_module_needs_no_backup(drive):
    before = flash(drive)
    assert flash(put(drive, {"lib/chave/app.py": NEW_GAME["lib/chave/app.py"]})) == before


def test_a_module_that_the_player_compiled_is_kept(drive):
    flash(drive)
    files = flash(put(drive, {"lib/chave/app.mpy": b"C\x06 my own"}), "--source")
    assert files["backup/chave-edited-1/lib/chave/app.mpy"] == b"C\x06 my own"
