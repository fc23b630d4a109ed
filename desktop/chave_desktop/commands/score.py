"""chave score"""

from typing import Any

import click

from chave_desktop.prompt.custom import choose_game, custom_options
from chave_desktop.prompt.notation import marks_text
from chave_desktop.prompt.own_colours import with_colours_of
from chave_desktop.prompt.parsing import parse_guess, parse_secret

EXAMPLES = """\b
Examples:
  chave score classic 3632 1122
  chave score cores-1 "3 1 2 3" red,red,red,blue
  chave score codebreaker-easy "Az Ro Ve Vd" 35..
  chave score classic YGOB YBGP
  chave score custom --colours 10 --max-repeats 1 4270 1234
  chave score custom white,black,red,blue red,white,green,green
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("secret")
@click.argument("guess")
@custom_options
def score(game: str, secret: str, guess: str, **options: Any) -> None:
    """Mark one guess against a secret, and print black,white."""
    variant = with_colours_of(choose_game(game, options), secret, guess)
    marks = variant.score(parse_secret(variant, secret), parse_guess(variant, guess))
    click.echo(marks_text(marks))
