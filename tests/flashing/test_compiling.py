"""The bytecode, and source that doesn't compile."""

from unittest.mock import Mock

import pytest

from chave_desktop.flashing import compiling, payload
from chave_desktop.flashing.install import install
from support.command import chave
from support.drives import boot_out, flash, make_board, put, snapshot
from support.editing import SAVED_AS

PROGRAM = {
    "code.py": b"from rules.game import f\nf()\n",
    "rules/__init__.py": b"",
    "rules/game.py": 'def f():\n    print("""cor\nação""")\n'.encode(),
}


def test_the_real_game_is_compiled_but_for_its_start_files():
    files = compiling.build()
    assert {path for path in files if path.endswith(".py")} == {"code.py", "boot.py", "safemode.py"}
    assert {files[path][:4] for path in files if path.endswith(".mpy")} == {b"C\x06\x00\x1f"}


@pytest.mark.parametrize("form", ["crlf", "cr", "bom"])
def test_source_compiles_alike_however_it_was_saved(monkeypatch, form):
    monkeypatch.setattr(payload, "files", lambda: PROGRAM)
    clean = compiling.build()
    saved = {path: SAVED_AS[form](text.decode()).encode() for path, text in PROGRAM.items()}
    monkeypatch.setattr(payload, "files", lambda: saved)
    assert compiling.build() == clean


@pytest.mark.parametrize(
    ("path", "source", "words"),
    [
        ("rules/game.py", b"A = 1\nf = = 2\n", ", line 2: "),
        ("code.py", b"A = 1\n  B = 2\n", ", line 2: "),
        ("rules/game.py", b"def f():\n\n    break\n", ", line 3: "),
        ("rules/game.py", b"\n# a\xe7\xe3o\n", ", line 2: "),
        ("rules/game.py", b"\nasync def f():\n    pass\n", ", line 2: "),
    ],
)
def test_a_file_that_does_not_compile_is_refused_before_any_write(
    tmp_path, monkeypatch, path, source, words
):
    monkeypatch.setattr(payload, "files", lambda: PROGRAM)
    install(drive := make_board(tmp_path / "drive"), compiled=True)
    before = snapshot(tmp_path)
    monkeypatch.setattr(payload, "files", lambda: PROGRAM | {path: source})
    assert path + words in chave("flash", "--drive", drive).refusal
    assert path + words in chave("pack", tmp_path / "game.zip").refusal
    assert snapshot(tmp_path) == before
    assert chave("flash", "--drive", drive, "--remove").status == 0
    assert set(snapshot(drive)) == {"boot_out.txt", payload.SAVE}


@pytest.mark.parametrize(
    ("version", "untried"),
    [("9.2.0", False), ("10.3.0-alpha.4", False), ("11.0.0-alpha.1", True), ("100.0.0", True)],
)
def test_later_firmware_gets_bytecode_and_a_warning(drive, version, untried):
    report = flash(put(drive, {"boot_out.txt": boot_out(version=version)}))
    assert (f"untried on CircuitPython {version.partition('.')[0]}." in report) == untried
    assert (drive / "lib/chave/app.mpy").is_file()


@pytest.mark.parametrize("fault", [OSError("unreadable"), SyntaxError("slip"), NameError("slip")])
def test_source_that_cannot_even_be_read_does_not_stop_a_removal(drive, monkeypatch, fault):
    flash(put(drive, {"code.py": b"# mine\n"}))
    for module, name in ((payload, "files"), (compiling, "build")):
        monkeypatch.setattr(module, name, Mock(side_effect=fault))
    flash(drive, "--remove")
    assert set(snapshot(drive)) == {"boot_out.txt", "code.py", payload.SAVE}
