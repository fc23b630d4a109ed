import importlib
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parents[1]

# The board's code.py would hide Python's own `code`, which pytest needs: load the real one first.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
importlib.import_module("code")
sys.path[:0] = [str(ROOT / folder) for folder in ("", "lib", "desktop", "tests")]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def micropython():
    from chave_desktop.small_vm import interpreters

    if found := interpreters.for_heap():
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("needs MicroPython: run tools/get-micropython.sh, or set CHAVE_MICROPYTHON")
