import os

import pytest

from support.drives import OLD_GAME, make_board, use_game


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """A new board, with a small game to flash."""
    use_game(monkeypatch, OLD_GAME)
    return make_board(tmp_path / "CIRCUITPY 1")
