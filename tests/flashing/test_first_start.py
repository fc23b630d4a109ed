"""The drive is left so that the board can start, and save, without writing to the FAT."""

import pytest

from chave_desktop.flashing import payload
from chave_desktop.flashing.install import install
from support.drives import SILENT, boot_out, cut_copies, flash, put, snapshot

BLANKS = {"saves/chave.sav": b"\xff" * 131_072, "saves/nvm.bak": b"\xff" * 16_384}


def test_the_saves_come_after_the_games_files_and_code_py_last(drive):
    paths = [line.split()[1] for line in flash(drive, "--dry-run").splitlines()[1:-1]]
    assert paths[-5:] == ["boot.py", *BLANKS, "boot_out.txt", "code.py"]
    flash(drive)
    assert BLANKS.items() <= snapshot(drive).items()


def test_the_simulators_drive_gets_both_saves_and_no_boot_out(drive):
    (drive / "boot_out.txt").unlink()
    install(drive)
    assert BLANKS.items() <= snapshot(drive).items()
    assert not (drive / "boot_out.txt").exists()


@pytest.mark.parametrize("size", [0, 512, 16_383])
def test_a_short_copy_of_nvm_is_mended(drive, size):
    flash(drive)
    assert "Mended saves/nvm.bak" in flash(put(drive, {payload.NVM_COPY: b"\xff" * size}))
    assert BLANKS.items() <= snapshot(drive).items()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "boot.py output:\r\n"),
        ("boot.py output:\r\n", "boot.py output:\r\n"),
        ("boot.py outp", "boot.py output:\r\n"),
        ("boot.py output:\r\nTraceback (most recent call last):\r\n", "boot.py output:\r\n"),
        ("boot.txt output:\r\nUID:12\r\nboot.py is mine:\r\n", "boot.py output:\r\n"),
        ("boot.py saída:\r\nolá\r\n", "boot.py saída:\r\n"),
        ("boot.txt sortie :\r\n", "boot.py sortie :\r\n"),
        ("boot.pyoutput:\r\n", "boot.pyoutput:\r\n"),  # Indonesian, on 9.2.
    ],
)
def test_boot_out_is_what_the_firmware_prints_with_a_silent_boot_py(drive, before, after):
    flash(put(drive, {"boot_out.txt": boot_out() + before.encode()}))
    assert (drive / "boot_out.txt").read_bytes() == boot_out() + after.encode()


def test_the_board_can_be_identified_whenever_the_cable_is_pulled(drive):
    put(drive, {"boot_out.txt": boot_out() + b"boot.txt output:\r\nmine\r\n"})
    seen = set()
    for cut in cut_copies(drive):
        seen.add((cut / "boot_out.txt").read_bytes())
        flash(cut)
        assert (cut / "boot_out.txt").read_bytes() == boot_out() + SILENT
    assert len(seen) > 2
    assert all(contents.startswith(boot_out()) for contents in seen)
