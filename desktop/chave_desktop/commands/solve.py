"""chave solve"""

import json
from typing import Any

import click

from chave_desktop.prompt import contradictions
from chave_desktop.prompt.custom import choose_game, custom_options
from chave_desktop.prompt.notation import code_text
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import BadInput, Row, parse_row
from rules import solver
from rules.variants import Variant

MOST_ROWS = 30  # Over twice the longest board: a game on paper may have run on.

EXAMPLES = """\b
Examples:
  chave solve classic
  chave solve cores-1 1114=1,2 1332=0,4
  chave solve classic "red red yellow yellow=1,0" --json
  chave solve custom --colours 10 --max-repeats 1 0123=1A2B
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("played", metavar="[GUESS=BLACK,WHITE]...", nargs=-1)
@click.option(
    "--json", "as_json", is_flag=True, help='Print {"left": N, "hint": "CODE", "probe": false}.'
)
@custom_options
def solve(game: str, played: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Count the secrets that fit some answers, and suggest a guess."""
    variant = choose_game(game, options)
    if len(played) > MOST_ROWS:
        raise BadInput(f"{len(played)} rows are too many: the limit is {MOST_ROWS}.")
    history = [parse_row(variant, row) for row in played]
    left = solver.finish(solver.count(variant, history))
    hint = solver.finish(solver.hint(variant, history)) if left else None
    if hint is None:
        suspects = contradictions.suspects(variant, history)
        if as_json:
            numbers = [index + 1 for index in suspects]
            click.echo(json.dumps({"left": 0, "hint": None, "suspects": numbers}))
        raise BadInput(contradictions.describe(variant, history, suspects))
    probe = not variant.could_be(hint, history)
    if as_json:
        click.echo(json.dumps({"left": left, "hint": code_text(hint), "probe": probe}))
        return
    click.echo(f"{left} {'code' if left == 1 else 'codes'} left\nhint: {paint(variant, hint)}")
    if probe:
        click.echo(
            "The hint can't be the code, but it is worth playing to tell the codes apart: "
            f"its marks will leave at most {_most_left(variant, history, hint)}."
        )


def _most_left(variant: Variant, history: list[Row], guess: tuple[int, ...]) -> int:
    return max(
        solver.finish(solver.count(variant, [*history, (guess, (black, white))]))
        for black in range(variant.pegs + 1)
        for white in range(variant.pegs + 1 - black)
    )
