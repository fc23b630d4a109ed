"""Starts the simulator at a chosen game, by leaving it as a save for the board to resume."""

from pathlib import Path
from random import SystemRandom

import click

from chave.save.copies import Save
from chave.state.match import SoloMatch
from chave.state.session import Session
from chave_desktop.flashing.payload import SAVE
from chave_desktop.simulator.firmware.flash import read_nvm
from rules.game import Game
from rules.variants import Variant


class StateStore:
    """hardware.store.Store, over the files of a state folder."""

    def __init__(self, state: Path) -> None:
        self._state = state

    def read_nvm(self, into: memoryview) -> None:
        into[:] = read_nvm(self._state)[: len(into)]

    def write_nvm(self, record: memoryview) -> None:
        (self._state / "nvm.bin").write_bytes(bytes(record) + read_nvm(self._state)[len(record) :])

    def read_mirror(self, into: memoryview) -> None:
        mirror = self._state / "CIRCUITPY" / SAVE
        found = mirror.read_bytes() if mirror.is_file() else b""
        into[:] = found.ljust(len(into), b"\xff")[: len(into)]


def _opened(state: Path) -> tuple[Save, Session]:
    save = Save(StateStore(state))  # type: ignore[arg-type]
    return save, save.load()[0]


def saved(state: Path) -> Session:
    return _opened(state)[1]


def leave_save(state: Path, session: Session) -> None:
    _opened(state)[0].write(session)


def prime(state: Path, variant: Variant, secret: tuple[int, ...] | None, ask: bool) -> None:
    save, session = _opened(state)
    if save.read_only:
        raise click.ClickException(
            f"{state} holds a save from a newer Chave, which --game would overwrite."
            " Use another --state."
        )
    if session.unfinished():
        if ask:
            click.confirm("A saved game is in progress. End it and start this one?", abort=True)
        else:
            click.echo("The saved game that was in progress gives way to this one.", err=True)
    game = Game(variant, secret or variant.draw_secret(SystemRandom().randrange))
    match = SoloMatch(game, session.scores)
    match.secret_known = secret is not None
    session.begin(match)
    save.write(session)
