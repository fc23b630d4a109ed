"""A linked program crashes on MicroPython, and `chave trace` must say where."""

import gzip
import re

import pytest
from click.testing import CliRunner

from chave_desktop.commands import trace
from chave_desktop.flashing import Refusal, discovery
from chave_desktop.linking import MAP, link
from support.command import chave
from support.linked import compiler, game, run, write

MENU = """
    from chave.dials import Dial, Knob

    class Menu:
        def __init__(self, app):
            Knob().on_key()
            self.on_key()

        def on_key(self):
            def inner():
                quiet = lambda: 1
                loud = lambda: [Dial() for _ in "a"]
                return quiet(), loud()

            inner()
"""
DIALS = """
    class Knob:
        def __init__(self):
            self.turned_by = 0

        def on_key(self):
            pass

    class Dial:
        def __init__(self):
            self.on_key()

        def on_key(self):
            self.pointer = 1

        @property
        def pointer(self):
            return 1

        @pointer.setter
        def pointer(self, wanted):
            return self.turned_by
"""
EXPECTED = """\
  File "lib/chave/app.py", in App.run, which starts at line 4
  File "lib/chave/menu.py", in Menu.__init__, which starts at line 4
  File "lib/chave/menu.py", in Menu.on_key, which starts at line 8
  File "lib/chave/menu.py", in Menu.on_key.inner, which starts at line 9
  File "lib/chave/menu.py", in Menu.on_key.inner.<lambda>, which starts at line 11
  File "lib/chave/menu.py", in Menu.on_key.inner.<lambda>.<listcomp>, which starts at line 11
  File "lib/chave/dials.py", in Dial.__init__, which starts at line 9
  File "lib/chave/dials.py", in Dial.on_key, which starts at line 12
  File "lib/chave/dials.py", in Dial.pointer, which starts at line 20
AttributeError: 'Dial' object has no attribute 'turned_by'
"""


@pytest.fixture(scope="module")
def files():
    return link(game(MENU, dials=DIALS), compiler).files


@pytest.fixture(scope="module")
def crash(files, micropython, tmp_path_factory):
    return run(tmp_path_factory.mktemp("crash"), files, micropython, fails=True)


@pytest.fixture
def traced(files, tmp_path):
    def traced(text, *options):
        (tmp_path / "crash.txt").write_bytes(text.encode())
        return chave("trace", tmp_path / "crash.txt", *options)

    write(tmp_path / "drive", files)
    return traced


def test_each_frame_is_one_function(crash, traced, tmp_path):
    assert "turned_by" not in crash
    result = traced(crash, "--drive", tmp_path / "drive")
    assert result.out.startswith("Traceback")
    assert result.out.endswith(EXPECTED)
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r\r\n"),
        lambda text: text.replace(", in ", "\x1b]0;🐍code.py | 10.2.1\x1b\\, in \x1b[2K\x1b[0G"),
        lambda text: re.sub(r'File (".*"), line (\d+), in', r"Arquivo \1, linha \2, em", text),
        lambda text: re.sub(
            r'File (".*"), line (\d+), in (.*)', r"ファイル \1, 行 \2\3 内の", text
        ),
    ],
)
def test_as_a_terminal_gives_it(crash, traced, tmp_path, change):
    assert traced(change(crash), "--drive", tmp_path / "drive").out.endswith(EXPECTED)


def test_pasted_with_the_board_plugged_in(crash, files, tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "find_drive", lambda: write(tmp_path, files))
    result = CliRunner().invoke(trace.trace, input=crash)
    assert result.stdout.endswith(EXPECTED)
    assert not result.stderr


def test_with_no_board_it_says_that_it_uses_this_copy(crash, files, traced, monkeypatch):
    def no_board():
        raise Refusal("No board found.")

    monkeypatch.setattr(discovery, "find_drive", no_board)
    monkeypatch.setattr(trace, "this_copys_files", lambda: files)
    result = traced(crash)
    assert result.out.endswith(EXPECTED)
    assert "this copy" in result.err


def test_a_name_error_gives_the_global(micropython, traced, tmp_path):
    menu = "TALLY = 1.5\ndel TALLY\ndef Menu(app):\n    app.some_part = TALLY"
    crash = run(tmp_path / "other", link(game(menu), compiler).files, micropython, fails=True)
    assert "TALLY" not in crash
    assert "NameError: name 'TALLY'" in traced(crash, "--drive", tmp_path / "other").out


def test_bad_input(crash, traced, tmp_path):
    assert "no traceback" in traced("Hello\n", "--drive", tmp_path / "drive").refusal
    assert "has no lib/chave/trace.json" in traced(crash, "--drive", tmp_path).refusal
    for damaged in (
        b"\xff\xff",
        gzip.compress(b"[]"),
        gzip.compress(b"{"),
        gzip.compress(b"{}")[:-9],
    ):
        (tmp_path / "drive" / MAP).write_bytes(damaged)
        assert "is damaged" in traced(crash, "--drive", tmp_path / "drive").refusal
