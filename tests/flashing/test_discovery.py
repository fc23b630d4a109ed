"""Finding the board in each system's list of mounts, as psutil reports it."""

from types import SimpleNamespace

import psutil
import pytest

from support.command import chave
from support.drives import OLD_GAME, boot_out, make_board, put, snapshot, use_game

# (device, mount point, file system, options). Each mount point is made under a scratch folder.
COMPUTERS = {
    "linux": [
        ("/dev/nvme0n1p2", "root", "ext4", "rw,relatime"),
        ("/dev/nvme0n1p1", "boot/efi", "vfat", "rw,relatime,errors=remount-ro"),
        ("/dev/sdc1", "media/ana/CAMERA", "vfat", "rw,nosuid,nodev"),
        ("nas:/share", "mnt/network", "nfs4", "rw"),
    ],
    "macos": [
        ("/dev/disk3s1s1", "root", "apfs", "ro,local,rootfs,dovolfs,journaled"),
        ("/dev/disk6s1", "Volumes/NO NAME", "msdos", "rw,nosuid,local,ignore-ownership"),
        ("//ana@nas/share", "Volumes/network", "smbfs", "rw,nosuid"),
    ],
    "windows": [
        ("C:\\", "C", "NTFS", "rw,fixed"),
        ("D:\\", "D", "", "cdrom"),
        ("G:\\", "G", "FAT32", "rw,removable"),
        ("Z:\\", "network", "NTFS", "rw,remote"),
    ],
}
FIRST_BOARD = {
    "linux": ("/dev/sda1", "run/media/ana silva/CIRCUITPY", "vfat", "rw,flush,errors=remount-ro"),
    "macos": ("/dev/disk4s1", "Volumes/CIRCUITPY 1", "msdos", "rw,nosuid,local,noatime"),
    "windows": ("E:\\", "E", "FAT", "rw,removable"),
}
SECOND_BOARD = {
    "linux": ("/dev/sdb1", "media/ana/CIRCUITPY1", "vfat", "rw,flush"),
    "macos": ("/dev/disk5s1", "Volumes/JOGO DA CONCEIÇÃO", "msdos", "rw,nosuid,local"),
    "windows": ("F:\\", "F", "FAT", "rw,removable"),
}


class Computer:
    def __init__(self, system, root):
        self.system, self.root, self.mounts = system, root, []
        for row in COMPUTERS[system]:
            # A copy of a board's files on a network share is not a board.
            self.mount(row, {"boot_out.txt": boot_out()} if "network" in row[1] else {})

    def mount(self, row, files):
        device, place, fstype, opts = row
        drive = put(self.root / place, files)
        self.mounts.append(
            SimpleNamespace(device=device, mountpoint=str(drive), fstype=fstype, opts=opts)
        )
        return drive

    def plug_in(self, boards):
        return make_board(self.mount(boards[self.system], {}))

    def refusal(self):
        before = snapshot(self.root)
        message = chave("flash").refusal
        assert snapshot(self.root) == before
        return message


@pytest.fixture(params=COMPUTERS)
def computer(request, tmp_path, monkeypatch):
    computer = Computer(request.param, tmp_path.resolve())
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: computer.mounts)
    use_game(monkeypatch, OLD_GAME)
    return computer


@pytest.mark.parametrize("boards", [FIRST_BOARD, SECOND_BOARD])
def test_a_board_is_found_under_any_name(computer, boards):
    drive = computer.plug_in(boards)
    assert f"at {drive}\n" in chave("flash").out
    assert list(computer.root.rglob("code.py")) == [drive / "code.py"]


def test_no_board(computer):
    assert "No board found. Plug it in" in computer.refusal()


def test_several_boards_are_named(computer):
    first, second = computer.plug_in(FIRST_BOARD), computer.plug_in(SECOND_BOARD)
    assert f'"{first}", "{second}". Choose one with --drive' in computer.refusal()


def test_a_board_in_its_bootloader(computer):
    computer.mount(FIRST_BOARD[computer.system], {"INFO_UF2.TXT": b"UF2\r\nModel: PyBadge\r\n"})
    assert "The PyBadge at " in computer.refusal()


def test_a_board_mounted_read_only(computer):
    computer.plug_in(FIRST_BOARD)
    computer.mounts[-1].opts = computer.mounts[-1].opts.replace("rw", "ro")
    assert "is read-only" in computer.refusal()


@pytest.mark.parametrize("computer", ["linux"], indirect=True)
def test_one_board_mounted_twice_is_one_board(computer):
    drive = computer.plug_in(FIRST_BOARD)
    make_board(computer.mount(("/dev/sda1", "mnt/board", "vfat", "rw"), {}))
    assert f"at {drive}\n" in chave("flash").out


@pytest.mark.parametrize("computer", ["macos"], indirect=True)
def test_a_board_that_lost_its_boot_out_is_told_to_reset(computer):
    computer.mount(FIRST_BOARD["macos"], {})
    assert "press reset" in computer.refusal()
