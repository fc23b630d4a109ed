import os
import subprocess
from pathlib import Path

import pytest

from chave_desktop.workshop import emulator


@pytest.fixture(scope="session")
def tools():
    if reason := emulator.missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def elf(tools):
    if not os.environ.get("CHAVE_FIRMWARE"):
        pytest.skip("set CHAVE_FIRMWARE to a PyGamer's firmware.elf")
    return Path(os.environ["CHAVE_FIRMWARE"])


@pytest.fixture(params=[2000, 16000], ids=["FAT12", "FAT16"])
def blank(request, tools, tmp_path):
    """A drive with clusters of 1 KB, as the board's."""
    file = tmp_path / "blank.img"
    shape = ["-T", str(request.param), "-h", "1", "-s", "16", "-c", "2"]
    subprocess.run(["mformat", "-C", *shape, "-i", file, "::"], check=True)
    return file.read_bytes()
