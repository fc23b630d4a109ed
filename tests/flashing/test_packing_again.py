"""What `chave pack` does to a pack that is already there."""

import errno
import zipfile
from pathlib import Path

import pytest

from chave_desktop.flashing import archive, payload
from support.command import chave
from support.drives import NEW_GAME, OLD_GAME, snapshot, use_game


@pytest.fixture
def pack(tmp_path, monkeypatch):
    use_game(monkeypatch, OLD_GAME)
    assert chave("pack", tmp_path / "c.zip").status == 0
    use_game(monkeypatch, NEW_GAME)
    return tmp_path / "c.zip"


def edit(pack, changes, comment=None):
    """As a zip tool does it, which keeps the comment."""
    with zipfile.ZipFile(pack) as old:
        files = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(pack, "w") as new:
        new.comment = comment or old.comment
        for name, contents in files.items():
            new.writestr(name, contents)


def is_the_new_game(pack):
    with zipfile.ZipFile(pack) as packed:
        return packed.read(payload.DATE) == NEW_GAME[payload.DATE]


def test_a_full_disk_leaves_the_earlier_pack_whole(pack, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(pack.parent)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        assert chave("pack", pack).refusal == f"chave: {pack}: No space left on device.\n"
    assert snapshot(pack.parent) == before
    assert chave("pack", pack).status == 0
    assert is_the_new_game(pack)


@pytest.mark.parametrize(
    "name",
    [
        "notes.txt",
        "lib/chave/mine.py",
        "licences/mine.txt",
        "code.py",
        "READ-ME-FIRST.txt",
        "first-time-only/saves/chave.sav",
    ],
)
def test_a_file_that_someone_added_or_changed_is_named_and_kept(pack, name):
    edit(pack, {name: b"mine"})
    before = pack.read_bytes()
    assert f"added or changed since it was packed: {name}. " in chave("pack", pack).refusal
    assert pack.read_bytes() == before


@pytest.mark.parametrize("comment", [None, b"Written by chave pack"], ids=["now", "Chave 1"])
def test_an_untouched_pack_of_another_version_is_replaced(pack, monkeypatch, comment):
    edit(pack, {"lib/": b"", "lib/.DS_Store": b"litter"}, comment)
    monkeypatch.setattr(archive, "NOTE", "Other steps")
    assert chave("pack", pack).status == 0
    assert is_the_new_game(pack)
