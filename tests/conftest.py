import gc
import importlib
import os
import pickle
import sys
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

import pytest
from filelock import FileLock
from hypothesis import settings

ROOT = Path(__file__).resolve().parents[1]

# The board's code.py would hide Python's own `code`, which pytest needs: load the real one first.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
importlib.import_module("code")
sys.path[:0] = [str(ROOT / folder) for folder in ("", "lib", "desktop", "tests")]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


# The tests and the linker's trees are millions of objects, which the collector would keep visiting.
gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="Run the longest sweeps in full.")


def pytest_runtest_setup(item):
    if item.get_closest_marker("exhaustive") and not item.config.getoption("exhaustive"):
        pytest.skip("the rest of a long sweep: add --exhaustive, as .ci/run does")


def pytest_collection_finish():
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    """Each reason for skipping is told once, however many tests it stopped."""
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in reasons.items():
        terminalreporter.write_line(f"Skipped {count}: {reason}")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Stands in for the user's own, where each flash copies the save."""
    home = tmp_path_factory.getbasetemp() / "data" / uuid4().hex
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))  # For a command in a process of its own.
    monkeypatch.setattr("chave_desktop.flashing.save_copies.user_data_path", home.joinpath)
    return home / "chave"


@pytest.fixture(scope="session")
def micropython():
    from chave_desktop.workshop.small_vm import interpreters

    if found := interpreters.for_heap():
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("needs MicroPython: run tools/get-micropython.sh, or set CHAVE_MICROPYTHON")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Makes a function run once for each argument, whichever of xdist's workers asks."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder

    def once(function):
        @cache
        def shared(argument):
            file = folder / sha256(f"{function.__qualname__} {argument}".encode()).hexdigest()
            with FileLock(f"{file}.lock"):
                if not file.exists():
                    file.write_bytes(pickle.dumps(function(argument)))
                return pickle.loads(file.read_bytes())

        shared.__wrapped__ = function  # For a test that must have it run again.
        return shared

    return once


@pytest.fixture(scope="session", autouse=True)
def link_each_source_once(once):
    """The flasher keeps only its last build, and linking the game takes seconds."""
    from chave_desktop.flashing import compiling

    compiling._linked = once(compiling._linked.__wrapped__)


@pytest.fixture(scope="session")
def linked_as_text(once):
    """The game's drive, linked but not compiled, so that the simulator can run it."""
    from chave_desktop import linking
    from chave_desktop.flashing import payload

    files = once(lambda _: linking.link_as_text(payload.files()))("the game")
    return files | payload.BLANKS | {payload.DATE: b"2026-12-25"}


@pytest.fixture(scope="session")
def flashed_once(tmp_path_factory):
    from chave_desktop.workshop.autoplay.simulated import flashed
    from support.reusing import Reused

    return Reused(flashed(tmp_path_factory.mktemp("flashed") / "board", day="2026-03-15"))


@pytest.fixture
def state(flashed_once):
    """A simulated board's memory and drive, freshly flashed on a known day."""
    return flashed_once.as_new()


@pytest.fixture
def switch_on(state):
    """Gives a Tester of that board. Calling it again flicks the power switch."""
    from chave_desktop.simulator.priming import prime
    from rules.variants import VARIANTS
    from support.oracle import code
    from support.saves import change_save
    from support.tester import Tester

    testers = []

    def switch_on(game=None, secret=None, settings=None, errors=False, **circuit):
        for tester, _ in testers:
            tester.handheld.switch_off()
        if settings:
            with change_save(state) as session:
                session.settings.update(settings)
        if game:
            prime(state, VARIANTS.get(game, game), secret and code(secret), ask=False)
        testers.append((Tester(state, seed=len(testers), **circuit).__enter__(), errors))
        return testers[-1][0]

    yield switch_on
    for tester, errors in testers:
        tester.handheld.switch_off()
        assert errors or not tester.circuit.console, tester.circuit.console[0]


@pytest.fixture(scope="session")
def cloned_once(tmp_path_factory):
    from support.editing import copy_game
    from support.reusing import Reused

    return Reused(copy_game(tmp_path_factory.mktemp("cloned") / "clone"))


@pytest.fixture
def clone(cloned_once, monkeypatch):
    """A copy of the source to edit, from which the game is then built."""
    from chave_desktop import source

    monkeypatch.setattr(source, "ROOT", cloned_once.as_new())
    return source.ROOT
