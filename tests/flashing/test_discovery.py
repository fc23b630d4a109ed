"""Finding the board in each system's list of mounts, as psutil reports it."""

import ctypes
import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from chave_desktop.flashing import steps
from support.command import chave
from support.drives import OLD_GAME, boot_out, fail_on, make_board, put, snapshot, use_game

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
PLATFORMS = {"linux": "linux", "macos": "darwin", "windows": "win32"}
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
        self.labels, self.queried = {"E": "CIRCUITPY", "G": "CAMERA"}, []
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

    def disk_partitions(self, all):
        """The short list has no remote drives on Windows, and only real devices elsewhere."""
        left_out = ("remote", "9p", "nfs4", "smbfs")
        mounts = [
            mount
            for mount in self.mounts
            if all or {mount.fstype, *mount.opts.split(",")}.isdisjoint(left_out)
        ]
        self.queried += [mount.device for mount in mounts]
        return mounts

    def volume_information(self, root, label, *rest):
        assert root.endswith(os.sep)
        label.value = self.labels.get(Path(root).name, "")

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
    monkeypatch.setattr(psutil, "disk_partitions", computer.disk_partitions)
    monkeypatch.setattr(sys, "platform", PLATFORMS[request.param])
    kernel = SimpleNamespace(GetVolumeInformationW=computer.volume_information)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    if os.name == "nt":  # The other systems are imitated there too.
        statvfs = SimpleNamespace(f_flag=0, f_frsize=1024)
        monkeypatch.setattr(os, "statvfs", lambda drive: statvfs, raising=False)
        monkeypatch.setattr(os, "ST_RDONLY", 1, raising=False)
    monkeypatch.setattr(steps, "_bypass_cache", lambda descriptor: None)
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


def test_a_board_that_lost_its_boot_out_is_told_to_reset(computer):
    computer.mount(FIRST_BOARD[computer.system], {})
    assert "press reset" in computer.refusal()


@pytest.mark.parametrize("computer", ["windows"], indirect=True)
def test_windows_is_never_made_to_query_a_network_drive(computer):
    computer.plug_in(FIRST_BOARD)
    assert chave("flash").status == 0
    assert "E:\\" in computer.queried
    assert "Z:\\" not in computer.queried


@pytest.mark.parametrize("computer", ["linux"], indirect=True)
@pytest.mark.parametrize("name", ["CIRCUITPY", "MY GAME"])
def test_chromeos_shares_the_board_as_a_folder_in_one_mount(computer, name):
    others = {"MyFiles/copy/boot_out.txt": boot_out(), "removable/SD Card/cat.jpg": b""}
    shared = computer.mount(("9p", "mnt/chromeos", "9p", "rw,sync,access=any"), others)
    assert "No board found" in computer.refusal()
    drive = make_board(shared / "removable" / name)
    assert f"at {drive}\n" in chave("flash").out
    assert list(computer.root.rglob("code.py")) == [drive / "code.py"]


@pytest.mark.parametrize("boards", [FIRST_BOARD, SECOND_BOARD])
@pytest.mark.parametrize(
    ("computer", "number", "remedy"),
    [("linux", errno.EACCES, "mount it as yourself"), ("macos", errno.EPERM, "Removable Volumes")],
    indirect=["computer"],
)
def test_a_board_that_may_not_be_read(computer, monkeypatch, boards, number, remedy):
    drive = computer.plug_in(boards)
    fail_on(monkeypatch, "listdir", drive, OSError(number, os.strerror(number)))
    for message in (chave("flash").refusal, chave("flash", "--drive", drive).refusal):
        assert all(words in message for words in ("no permission", str(drive), remedy))
        assert "reset" not in message


@pytest.mark.parametrize("computer", ["linux"], indirect=True)
def test_the_computers_own_closed_partition_is_not_taken_for_a_board(computer, monkeypatch):
    denied = PermissionError(errno.EACCES, "Permission denied")
    fail_on(monkeypatch, "listdir", computer.root / "boot/efi", denied)
    assert computer.refusal().endswith("name that drive with --drive.\n")
    computer.plug_in(FIRST_BOARD)
    assert chave("flash").status == 0
