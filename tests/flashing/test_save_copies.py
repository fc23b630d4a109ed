"""Each flash first copies the save to the computer."""

import pytest

from chave_desktop.flashing import payload
from support.command import chave
from support.drives import SAVE_SIZE, boot_out, flash, put, snapshot


def save(name):
    return f"scores {name}".encode().ljust(SAVE_SIZE, b"\xff")


def kept(data_folder):
    return [contents for _, contents in sorted(snapshot(data_folder).items())]


@pytest.mark.parametrize("options", [[], ["--remove"]])
def test_the_save_is_copied_and_the_place_is_named(drive, data_folder, options):
    report = flash(put(drive, {payload.SAVE: save(1)}), *options)
    [copy] = data_folder.glob("backups/0123456789ABCDEF/*/chave.sav")
    assert copy.read_bytes() == save(1)
    assert f"is in {copy}\n" in report


def test_a_dry_run_copies_nothing(drive, data_folder):
    flash(put(drive, {payload.SAVE: save(1)}), "--dry-run")
    assert not data_folder.exists()


def test_each_board_keeps_its_own_last_ten(drive, data_folder):
    flash(put(drive, {payload.SAVE: save("other"), "boot_out.txt": boot_out(uid="FF")}))
    for number in range(12):
        flash(put(drive, {payload.SAVE: save(number), "boot_out.txt": boot_out()}))
    assert kept(data_folder) == [*map(save, range(2, 12)), save("other")]
    assert len(list(data_folder.glob("backups/*/*"))) == 11


def test_blank_and_repeated_saves_push_nothing_out(drive, data_folder):
    short = save(1).rstrip(b"\xff")
    for contents in [save(0), *[short, save(1), b"", payload.BLANK_SAVE, save(2)] * 6]:
        flash(put(drive, {payload.SAVE: contents}))
    assert kept(data_folder) == [save(0), save(1), save(2)]


def test_a_copy_that_the_owner_has_renamed_stays(drive, data_folder):
    put(data_folder, {"backups/0123456789ABCDEF/best ever/chave.sav": b"mine"})
    for number in range(11):
        flash(put(drive, {payload.SAVE: save(number)}))
    assert b"mine" in kept(data_folder)


@pytest.mark.parametrize("options", [[], ["--remove"]])
def test_nothing_is_written_if_the_copy_cannot_be_made(drive, data_folder, options):
    flash(drive)
    put(data_folder, {"backups": b"a file in the folder's place"})
    before = snapshot(put(drive, {payload.SAVE: b"short"}))
    assert f"copied to {data_folder}" in chave("flash", "--drive", drive, *options).refusal
    assert snapshot(drive) == before
