"""Images of the drive, against mtools and against the flasher's own work on a folder."""

import subprocess
from random import Random

import pytest

from chave_desktop.flashing.install import install
from chave_desktop.flashing.payload import BLANKS, SAVE
from chave_desktop.flashing.steps import Amend, Delete, Move, Prune, Write
from chave_desktop.workshop.bench import cuts
from chave_desktop.workshop.emulator import drive
from chave_desktop.workshop.emulator.fat import Volume
from chave_desktop.workshop.emulator.flash import Operation

NOISE = Random(1).randbytes(5000)


def after(image, *steps):
    return drive.replayed(image, lambda _: steps)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix().lower(): path.read_bytes() for path in files}


def files_on(image):
    return {path: item.contents for path, item in Volume(image).items.items() if path[-1] != "/"}


@pytest.fixture
def by_mtools(tmp_path):
    def read(image):
        (tmp_path / "read.img").write_bytes(image)
        (tmp_path / "read").mkdir()
        subprocess.run(["mcopy", "-s", "-i", "read.img", "::/", "read"], cwd=tmp_path, check=True)
        return files_in(tmp_path / "read")

    return read


def test_it_reads_what_mtools_wrote(blank, by_mtools):
    files = {f"lib/A long name {n}.txt": NOISE[: 130 * n] for n in range(39)} | {"a.py": b"a"}
    image = after(blank, *map(Write, files, files.values()), Delete("lib/A long name 3.txt"))
    assert files_on(image) == by_mtools(image)
    assert len(files_on(image)) == 39
    assert files_on(image)["lib/a long name 38.txt"] == NOISE[:4940]


def test_an_append_keeps_its_clusters_and_then_takes_the_first_free_ones(blank, by_mtools):
    image = after(blank, Write("gap", NOISE[:1024]), Write("s", NOISE[:1500]), Write("z", b"z"))
    image = after(image, Delete("gap"), Write("s", NOISE[1500:4000], append=True))
    volume = Volume(image)
    assert [(at - volume.data) // 1024 for at in volume.items["s"].clusters] == [1, 2, 0, 4]
    assert by_mtools(image) == {"s": NOISE[:4000], "z": b"z"}


def test_an_amended_file_gives_up_what_it_has_no_need_of(blank, by_mtools):
    image = after(blank, Write("s", NOISE), Amend("s", 1000, b"end"), Write("next", NOISE))
    volume = Volume(image)
    assert volume.items["next"].clusters[0] == volume.data + 1024
    assert by_mtools(image) == {"s": NOISE[:1000] + b"end", "next": NOISE}


def test_a_moved_file_stays_where_it_lies_and_a_pruned_folder_goes(blank):
    image = after(blank, Write("old/a.py", NOISE))
    items = Volume(after(image, Move("old/a.py", "backup/1/a.py"), Prune("old"))).items
    assert set(items) == {"backup/", "backup/1/", "backup/1/a.py"}
    assert items["backup/1/a.py"].clusters == Volume(image).items["old/a.py"].clusters


def test_flashing_an_image_gives_the_files_that_flashing_a_folder_does(blank, tmp_path):
    (folder := tmp_path / "CIRCUITPY").mkdir()
    steps = Write("code.py", b"print('mine')"), Write(SAVE, NOISE[:4096])
    for step in steps:
        step.run(folder, sync=False)
    install(folder, compiled=True)
    assert files_on(drive.flashed(after(blank, *steps))) == files_in(folder)


@pytest.fixture
def volume(blank):
    saves = [Write(path, NOISE) for path in BLANKS]
    return Volume(after(blank, Write("lib/mine.py", NOISE), *saves, Write("last.py", b"x")))


def test_one_bit_outside_the_games_two_files_is_harm(volume):
    def flipped(at):
        image = bytearray(volume.image)
        image[at] ^= 1
        return cuts.harmed(volume, bytes(image))

    assert flipped(0) == flipped(volume.data - 1) == ["/"]
    assert flipped(volume.size - 1) == ["free space"]
    for path, item in volume.items.items():
        for at in (item.clusters[0], item.clusters[-1] + 1023):
            assert flipped(at) == ([] if path in BLANKS else [path])


def test_erasing_a_folders_sector_or_the_fats_is_found(volume):
    def erased(at):
        return cuts.erased_structure(volume, [Operation(True, at, 0, 9, bytes(512), bytes(512))])

    assert erased(0) == ["/"]
    assert erased(volume.items["saves/"].clusters[0]) == ["saves/"]
    assert erased(volume.items[SAVE].clusters[2]) == []
