"""chave solve"""

import json

import click

from chave_desktop.prompt import contradictions
from chave_desktop.prompt.notation import code_text
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import BadInput, parse_game, parse_row
from rules import solver

MOST_ROWS = 30  # Over twice the longest board: a game on paper may have run on.

EXAMPLES = """\b
Examples:
  chave solve classic
  chave solve cores-1 1114=1,2 1332=0,4
  chave solve classic "red red yellow yellow=1,0" --json
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("rows", metavar="[GUESS=BLACK,WHITE]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help='Print {"left": N, "hint": "CODE"}.')
def solve(game: str, rows: tuple[str, ...], as_json: bool) -> None:
    """Count the secrets that fit some answers, and suggest a guess."""
    variant = parse_game(game)
    if len(rows) > MOST_ROWS:
        raise BadInput(f"{len(rows)} rows are too many: the limit is {MOST_ROWS}.")
    history = [parse_row(variant, row) for row in rows]
    contradictions.check_possible(variant, history)
    left = solver.finish(solver.count(variant, history))
    hint = solver.finish(solver.hint(variant, history)) if left else None
    if hint is None:
        suspects = contradictions.suspects(variant, history)
        if as_json:
            numbers = [index + 1 for index in suspects]
            click.echo(json.dumps({"left": 0, "hint": None, "suspects": numbers}))
        raise BadInput(contradictions.describe(history, suspects))
    if as_json:
        click.echo(json.dumps({"left": left, "hint": code_text(hint)}))
    else:
        click.echo(f"{left} {'code' if left == 1 else 'codes'} left\nhint: {paint(variant, hint)}")
