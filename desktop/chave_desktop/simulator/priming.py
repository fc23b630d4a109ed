"""Starts the simulator at a chosen game, by leaving it as a save for the board to resume."""

from pathlib import Path
from random import SystemRandom

import click

from chave.state.match import SoloMatch
from chave.state.session import Session
from chave_desktop.simulator.state import open_save
from chave_desktop.terminal import as_text
from rules.game import Game
from rules.variants import Variant

# The new save goes over the damage, so the board would have nothing left to tell of.
_LOSSES = {
    "damaged": "No save in {} could be read, so Chave starts afresh.",
    "older": "The last save in {} was cut short or is damaged, so an earlier one is loaded.",
}


def prime(state: Path, variant: Variant, secret: tuple[int, ...] | None, ask: bool) -> None:
    keeper, opened = open_save(state)
    if "newer" in opened.troubles:
        raise click.ClickException(
            f"{state} holds a save from a newer Chave, which --game would overwrite."
            " Use another --state."
        )
    for trouble in _LOSSES.keys() & opened.troubles:
        click.echo(as_text(_LOSSES[trouble].format(state)), err=True)
    session = opened.session
    if session.unfinished():
        _make_way(session, ask)
    game = Game(variant, secret or variant.draw_secret(SystemRandom().randrange))
    match = SoloMatch(game, session.scores)
    match.secret_known = secret is not None
    session.begin(match)
    opened.tidy_nvm()
    keeper.save(session)


def _make_way(session: Session, ask: bool) -> None:
    """Only a player who has agreed to it loses the game in progress."""
    assert session.match
    if ask:
        cost = ", which counts as a loss," if session.match.is_at_stake() else ""
        question = f"A saved game is in progress. End it{cost} and start this one?"
        click.confirm(question, abort=True, err=True)
    else:
        click.echo("The saved game gives way to this one, and counts as no loss.", err=True)
        session.match = None
