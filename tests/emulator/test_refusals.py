import shutil
import subprocess

import pytest

from chave_desktop.workshop import emulator
from support.command import chave


def refusal(path):
    return chave("bench", "--firmware", path).refusal


@pytest.fixture
def program(tools, tmp_path):
    """An ELF for the computer itself, which carries a firmware's banner."""

    def build(release="10.2.1", board="Adafruit PyGamer", flags=()):
        banner = f"Adafruit CircuitPython {release} on 2026-01-01; {board} with samd51j19"
        source = f'const char banner[] = "{banner}"; int main(void) {{ return 0; }}'
        command = ["cc", *flags, "-x", "c", "-", "-o", tmp_path / "a.elf"]
        subprocess.run(command, input=source, text=True, check=True)
        return tmp_path / "a.elf"

    return build


@pytest.mark.parametrize(
    ("build", "words"),
    [
        ({"release": "?"}, "is not CircuitPython"),
        ({"board": "Adafruit Pybadge"}, "is for the Adafruit Pybadge"),
        ({"release": "9.1.4"}, "is CircuitPython 9.1.4"),
        ({"release": "11.0.0-alpha.1"}, "is CircuitPython 11.0.0-alpha.1"),
        ({"flags": ["-s"]}, "has no symbols"),
        ({}, "lacks symbols that are needed"),
    ],
)
def test_a_firmware_that_cannot_be_measured(program, build, words):
    assert words in refusal(program(**build))


@pytest.mark.parametrize("length", [0, 3, 60, 3000])
def test_a_file_that_is_no_whole_elf(program, length):
    path = program()
    path.write_bytes(path.read_bytes()[:length])
    assert "is not a whole ELF file" in refusal(path)


def test_a_file_that_is_not_there(tmp_path):
    assert "does not exist" in refusal(tmp_path / "firmware.elf")


@pytest.mark.parametrize(("absent", "words"), [("cc", "a C compiler"), ("mcopy", "mtools")])
def test_a_missing_tool(tools, monkeypatch, absent, words):
    monkeypatch.setattr(shutil, "which", lambda name: name != absent)
    assert f"needs {words}" in refusal(__file__)


def test_the_missing_extra(tools, monkeypatch):
    monkeypatch.setattr(emulator, "find_spec", lambda name: None)
    assert "pip install '.[firmware]'" in refusal(__file__)


def test_a_part_of_the_other_benchmark():
    assert "needs --firmware" in chave("bench", "--only", "cuts").refusal
    assert "waits or cuts" in chave("bench", "--firmware", __file__, "--only", "game").refusal
