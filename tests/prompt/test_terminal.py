"""What reaches a terminal, a redirected file or a closed pipe."""

import os
import subprocess
import sys

import pytest

from chave_desktop.terminal import as_text
from support.command import chave
from support.drives import OLD_GAME, boot_out, make_board, put, use_game

PROGRAM = [sys.executable, "-P", "-m", "chave_desktop"]
SETS_THE_TITLE, SPELT_OUT = "\x1b]0;hi\x07", r"\x1b]0;hi\x07"
needs_any_name = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")

# Windows, as far as the command can tell: a write to a closed pipe gives a bare EINVAL.
AS_ON_WINDOWS = """
import errno, io, sys, types
from chave_desktop import cli, terminal

class Pipe(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe(1, "w", closefd=False)), encoding="cp1252")
terminal.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
cli.main()
"""


def printed(call, encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    command = [*PROGRAM, *call.split()]
    return subprocess.check_output(command, env=environment, input=b"1123\nwhy\n").decode(encoding)


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize(
    "call",
    [
        "solve classic 1123=1,2 --why",
        "riddle classic 70 --answer",
        "play --text --game classic --secret 3142",
    ],
)
def test_in_a_code_page_the_marks_differ_and_nothing_else_is_lost(call, language):
    whole, narrow = (printed(f"{call} --language {language}", each) for each in ("utf-8", "cp1252"))
    assert "●" in whole and "○" in whole
    assert narrow == whole.replace("●", "(*)").replace("○", "(o)")


@pytest.mark.parametrize("call", ["", "--help", "solve classic", "riddle logik 1", "play --text"])
def test_on_windows_a_closed_pipe_ends_quietly(call):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-P", "-c", AS_ON_WINDOWS, *call.split()]
    with os.fdopen(writer) as pipe:
        result = subprocess.run(command, input=b"", stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")


def test_only_what_a_terminal_obeys_is_spelt_out():
    assert as_text("a\x1b[2J\x9b\r\n\x08\u202eb") == r"a\x1b[2J\x9b\r\n\x08\u202eb"
    assert as_text(name := "E:\\cartão\t得点\u202f👩\u200d💻") == name


def stays_text(result):
    said = result.out + result.err
    return SPELT_OUT in said and all(line.isprintable() for line in said.split("\n"))


@needs_any_name
@pytest.mark.parametrize(
    "call",
    [
        "flash --drive {}",
        "flash --drive {} --dry-run",
        "flash --drive {} --remove",
        "flash --drive {}/absent",
        "pack {}/game.zip",
        "pack {}/absent/game.zip",
        "play --screenshot {}/boot_out.txt",
        "play --json --state {}",
        "trace {}/absent.txt",
        "score classic 1234 1234 {}",
    ],
)
def test_an_escape_sequence_in_a_path_stays_text(tmp_path, monkeypatch, call):
    use_game(monkeypatch, OLD_GAME)
    drive = make_board(tmp_path / SETS_THE_TITLE)
    assert stays_text(chave(*[word.format(drive) for word in call.split()]))


@pytest.mark.parametrize(
    "files",
    [
        {"boot_out.txt": boot_out(version="10.2.1\x1bc")},
        {"boot_out.txt": boot_out("other", name="\x1bc")},
        {"INFO_UF2.TXT": b"UF2 Bootloader v3.16.0\r\nModel: \x1bc\r\n"},
        pytest.param({"boot_out.txt": boot_out(), "lib/\x1bc.py": b""}, marks=needs_any_name),
    ],
)
def test_so_does_one_on_the_drive(tmp_path, monkeypatch, files):
    use_game(monkeypatch, OLD_GAME)
    result = chave("flash", "--drive", put(tmp_path, files), "--dry-run")
    assert r"\x1bc" in result.out + result.err and "\x1b" not in result.out + result.err


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_so_does_one_that_fat_allows_in_a_name(tmp_path, monkeypatch, options):
    use_game(monkeypatch, OLD_GAME)
    drive = make_board(tmp_path, {"lib/neopixel/\x9b2J.py": b"# mine"})
    said = chave("flash", "--drive", drive, *options).out
    assert r"lib/neopixel/\x9b2J.py" in said and "\x9b" not in said
