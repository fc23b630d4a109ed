"""Starts the simulator at a chosen game, by leaving it as a save for the board to resume."""

from pathlib import Path
from random import SystemRandom

import click

from chave.save import Ledger
from chave.save.copies import Copies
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

    def read_nvm(self, start: int, size: int) -> bytearray:
        return read_nvm(self._state)[start : start + size]

    def write_nvm(self, record: memoryview) -> None:
        (self._state / "nvm.bin").write_bytes(bytes(record) + read_nvm(self._state)[len(record) :])

    def read_mirror(self, start: int, size: int) -> bytes:
        mirror = self._state / "CIRCUITPY" / SAVE
        return mirror.read_bytes()[start : start + size] if mirror.is_file() else b""


def _opened(state: Path) -> tuple[Copies, Session, str | None]:
    copies = Copies(StateStore(state), Ledger())  # type: ignore[arg-type]
    return copies, *copies.load()


def saved(state: Path) -> Session:
    return _opened(state)[1]


def leave_save(state: Path, session: Session) -> None:
    _opened(state)[0].write(session)


def prime(state: Path, variant: Variant, secret: tuple[int, ...] | None, ask: bool) -> None:
    copies, session, trouble = _opened(state)
    if trouble == "newer":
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
    copies.write(session)
