"""chave solve"""

import json
from typing import Any

import click

from chave.texts import counted, say
from chave_desktop.prompt import contradictions, notation, telling
from chave_desktop.prompt.custom import choose_game, custom_options
from chave_desktop.prompt.language import USUAL, language_option
from chave_desktop.prompt.notation import Notation
from chave_desktop.prompt.own_colours import untyped
from chave_desktop.prompt.rows import parse_rows
from chave_desktop.prompt.typed import BadInput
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
    variant, history, words = parse_rows(variant, played, language or USUAL)
    # A custom game in ten digits is a lock or Bulls and Cows, even if no guess has had a 0.
    tenth = "0" if words and variant.id == "custom" and variant.colours == 10 else "X"
    typed = notation.like(variant, words, language or USUAL, tenth)
    left = solver.finish(solver.count(variant, history))
    hint = solver.finish(solver.hint(variant, history)) if left else None
    if hint is None:
        suspects = contradictions.suspects(variant, history)
        if as_json:
            numbers = [index + 1 for index in suspects]
            click.echo(json.dumps({"left": 0, "hint": None, "suspects": numbers}))
        raise BadInput(contradictions.describe(typed, history, suspects))
    if as_json:
        plain = _for_programs(typed)
        probe = not variant.could_be(hint, history)
        report = {"left": left, "hint": plain.text(hint), "probe": probe}
        steps = {"why": list(telling.all_reasons(plain, history, coloured=False))} if why else {}
        click.echo(json.dumps(report | steps))
        return
    lines = [counted("prompt_advice.left", left), *telling.hint_lines(typed, history, hint)]
    if notation.has_own_colours(variant) and (pegs := untyped(variant, words)):
        lines.append(say("prompt_advice.unnamed", ", ".join(typed.faces[peg] for peg in pegs)))
    if why:
        lines += ["", *telling.row_lines(typed, history), telling.legend(typed)]
        lines += telling.all_reasons(typed, history)
    click.echo("\n".join(lines))


def _for_programs(typed: Notation) -> Notation:
    """One digit a peg, unless the colours are the player's own, whose digits nobody knows."""
    if notation.has_own_colours(typed.variant):
        return typed
    return notation.in_digits(typed.variant, {"0"} & set(typed.faces))
