"""Starts the simulator at a chosen game, by leaving it as a save for the board to resume."""

from pathlib import Path
from random import SystemRandom

import click

from chave import counting, loading, saves, starts
from chave.match import SOLO, Match
from chave.session import Session, new_record
from chave_desktop.flashing.payload import SAVE
from chave_desktop.simulator.firmware.flash import read_nvm
from rules.game import Game
from rules.variants import Variant


class StateStore:
    """hardware.store.Store, over the files of a state folder."""

    def __init__(self, state: Path) -> None:
        self._state = state

    def read_nvm(self, start: int, size: int) -> bytes:
        return bytes(read_nvm(self._state)[start : start + size])

    def write_nvm(self, record: memoryview) -> None:
        (self._state / "nvm.bin").write_bytes(bytes(record) + read_nvm(self._state)[len(record) :])

    def read_mirror(self, start: int, size: int) -> bytes:
        mirror = self._state / "CIRCUITPY" / SAVE
        return mirror.read_bytes()[start : start + size] if mirror.is_file() else b""


def leave_save(state: Path, session: Session) -> None:
    if session.result:
        counting.count(session, session.result)
    saves.save(session, StateStore(state))  # type: ignore[arg-type]


def saved(state: Path) -> Session:
    return loading.load(StateStore(state), new_record())[0]  # type: ignore[arg-type]


def prime(state: Path, variant: Variant, secret: tuple[int, ...] | None, ask: bool) -> None:
    session = saved(state)
    if session.locked:
        raise click.ClickException(
            f"{state} holds a save from a newer Chave, which --game would overwrite."
            " Use another --state."
        )
    if session.unfinished():
        if ask:
            click.confirm("A saved game is in progress. End it and start this one?", abort=True)
        else:
            click.echo("The saved game that was in progress gives way to this one.", err=True)
    match = Match(SOLO, Game(variant, secret or variant.draw_secret(SystemRandom().randrange)))
    match.given = secret is not None
    starts.replace_match(session, match)
    leave_save(state, session)
