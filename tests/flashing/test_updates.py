"""Drives that a release has flashed, with rules/ and hardware/ at their top, and today's layout."""

from hashlib import sha256

import pytest

from chave_desktop.flashing import payload
from chave_desktop.flashing.install import install
from support.drives import (
    NEW_GAME,
    OLD_GAME,
    built,
    cut_copies,
    flash,
    make_board,
    put,
    snapshot,
    use_game,
)

TIDY_GAME = {
    f"lib/chave/{path}" if path.startswith(("rules/", "hardware/")) else path: contents
    for path, contents in NEW_GAME.items()
}
RELEASES = {
    "source": OLD_GAME,
    "source with auto-reload": OLD_GAME | {"hardware/autoreload.txt": b"Saving restarts Chave.\n"},
    "bytecode": built(OLD_GAME),
}
MINE = b"# mine\n"


@pytest.fixture(autouse=True)
def todays_layout(drive, monkeypatch):
    use_game(monkeypatch, NEW_GAME, TIDY_GAME)


@pytest.fixture(params=RELEASES)
def released(request, drive):
    game = RELEASES[request.param]
    paths = sorted(set(game) - {"lib/chave/flashed.txt"})
    record = "".join(f"{sha256(game[path]).hexdigest()}  {path}\n" for path in paths).encode()
    name = f"lib/chave/manifest-{sha256(record).hexdigest()[:8]}.txt"
    return put(drive, game | {name: record, "saves/chave.sav": b"\xff" * 4096})


def everything(drive):
    """The files, and the folders too."""
    return {path.relative_to(drive).as_posix(): None for path in drive.rglob("*")} | snapshot(drive)


def fresh(drive):
    flash(other := make_board(drive.with_name("fresh")))
    return everything(other)


def test_an_update_leaves_no_trace_and_no_backup(released):
    flash(released)
    assert everything(released) == fresh(released)


def test_an_update_cut_at_any_operation_is_repaired(released):
    expected = fresh(released)
    for cut in cut_copies(released):
        flash(cut)
        assert everything(cut) == expected


@pytest.mark.parametrize("updated", [False, True])
def test_a_releases_backups_come_back(released, updated):
    owners = dict.fromkeys(["code.py", "rules.py", "hardware/__init__.py", "lib/rules.mpy"], MINE)
    put(released / "backup/chave-1", owners)
    if updated:
        flash(released)
    flash(released, "--remove")
    assert set(snapshot(released)) == {*owners, "boot_out.txt", payload.SAVE}
    assert owners.items() <= snapshot(released).items()
    assert not {"backup", "rules", "lib/chave"} & set(everything(released))


def test_an_update_keeps_edits_and_the_owners_files_in_a_releases_folders(released):
    flash(put(released, {"rules/__init__.py": b"ROWS = 99\n", "hardware/servo.py": MINE}))
    assert snapshot(released / "backup") == {"chave-edited-1/rules/__init__.py": b"ROWS = 99\n"}
    assert snapshot(released / "hardware") == {"servo.py": MINE}
    assert not (released / "rules").exists()


@pytest.mark.parametrize("path", ["rules.py", "hardware/__init__.py", "rules/__init__.py"])
def test_the_owners_rules_and_hardware_are_not_in_the_way(drive, path):
    owners = {path: NEW_GAME.get(path, MINE)}  # It may well be a copy of Chave's own.
    put(drive, owners)
    for options in ([], [], ["--remove"]):
        flash(drive, *options)
        assert owners.items() <= snapshot(drive).items()


def test_the_game_is_known_with_its_manifest_lost(drive):
    flash(drive)
    # A library could then be anyone's, so it would rightly be kept.
    for path in [*drive.glob("lib/chave/manifest-*"), *drive.glob("lib/neopixel.*")]:
        path.unlink()
    flash(drive, "--remove")
    assert set(snapshot(drive)) == {"boot_out.txt", payload.SAVE}


@pytest.mark.parametrize("library", [b"# my fork\n", NEW_GAME["lib/neopixel.py"]])
def test_the_owners_library_makes_way_for_the_compiled_one_and_comes_back(drive, library):
    install(put(drive, {"lib/neopixel.py": library}))
    flash(drive)
    assert snapshot(drive / "backup") == {"chave-1/lib/neopixel.py": library}
    flash(drive, "--remove")
    assert snapshot(drive / "lib") == {"neopixel.py": library}
    assert not (drive / "backup").exists()


@pytest.mark.parametrize("options", [[], ["--remove"]])
@pytest.mark.parametrize("path", ["lib/chave/App.py", "lib/chave/app.mpy"])
def test_a_module_in_the_place_of_ours_is_kept_as_an_edit_of_the_game(drive, path, options):
    flash(drive)
    flash(put(drive, {path: MINE}), *options)
    assert snapshot(drive / "backup") == {f"chave-edited-1/{path}": MINE}


def test_unchanged_source_beside_a_compiled_module_needs_no_backup(drive):
    flash(drive)
    flash(put(drive, {"lib/chave/app.py": NEW_GAME["lib/chave/app.py"]}))
    assert everything(drive) == fresh(drive)


@pytest.mark.parametrize("tail", [b"", b"\xff" * 9, bytes(9)])
def test_a_half_written_file_with_a_blank_tail_is_known_as_ours(drive, tail):
    flash(drive)
    whole = everything(drive)
    flash(put(drive, {"code.py": whole["code.py"][:5] + tail}))
    assert everything(drive) == whole
