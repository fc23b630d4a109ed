"""The board's packages have common names, which a caller's own modules may have too."""

import os
import subprocess
import sys

import pytest


def python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


@pytest.mark.parametrize(
    ("file", "module"),
    [
        ("rules.py", "rules"),
        ("rules/__init__.py", "rules"),
        ("rules/chess.py", "rules.chess"),
        ("hardware.py", "hardware"),
        ("chave.py", "chave"),
    ],
)
def test_a_callers_own_module_is_not_hidden(tmp_path, file, module):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("print('mine')")
    assert python(tmp_path, "-c", f"import chave_desktop, {module}") == "mine\n"


def test_a_folder_of_documents_does_not_hide_the_rules(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "chess.txt").touch()
    program = "import chave_desktop; from rules.variants import DUEL; print(DUEL.id)"
    assert python(tmp_path, "-c", program) == "logik\n"


def test_the_command_works_among_modules_with_its_names(tmp_path):
    for name in ("rules", "hardware", "chave"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    assert python(tmp_path, "-m", "chave_desktop", "score", "classic", "1234", "1243") == "2,2\n"
