"""chave solve"""

import json
from typing import Any

import click

from chave_desktop.prompt import contradictions, telling
from chave_desktop.prompt.custom import choose_game, custom_options
from chave_desktop.prompt.notation import code_text
from chave_desktop.prompt.parsing import BadInput, parse_row
from chave_desktop.prompt.phrases import counted, language_option
from rules import solver

MOST_ROWS = 30  # Over twice the longest board: a game on paper may have run on.

EXAMPLES = """\b
Examples:
  chave solve classic
  chave solve cores-1 1114=1,2 1332=0,4
  chave solve cores-1 1114=1,2 1332=0,4 --why --language pt
  chave solve classic "red red yellow yellow=1,0" --json
  chave solve custom --colours 10 --max-repeats 1 0123=1A2B
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("played", metavar="[GUESS=BLACK,WHITE]...", nargs=-1)
@click.option(
    "--json", "as_json", is_flag=True, help='Print {"left": N, "hint": "CODE", "probe": false}.'
)
@click.option("--why", is_flag=True, help="Explain what is certain, one deduction a line.")
@language_option
@custom_options
def solve(
    game: str,
    played: tuple[str, ...],
    as_json: bool,
    why: bool,
    language: str | None,
    **options: Any,
) -> None:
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
    if as_json:
        probe = not variant.could_be(hint, history)
        report = {"left": left, "hint": code_text(hint), "probe": probe}
        steps = {"why": list(telling.all_reasons(variant, history, coloured=False))} if why else {}
        click.echo(json.dumps(report | steps))
        return
    lines = [counted("left", left), *telling.hint_lines(variant, history, hint)]
    if why:
        lines += ["", *telling.row_lines(variant, history), telling.legend(variant)]
        lines += telling.all_reasons(variant, history)
    click.echo("\n".join(lines))
