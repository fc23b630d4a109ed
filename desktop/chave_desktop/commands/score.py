"""chave score"""

import click

from chave_desktop.prompt.notation import marks_text
from chave_desktop.prompt.parsing import parse_game, parse_guess, parse_secret

EXAMPLES = """\b
Examples:
  chave score classic 3632 1122
  chave score cores-1 "3 1 2 3" red,red,red,blue
  chave score codebreaker-easy "Az Ro Ve Vd" 35..
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("secret")
@click.argument("guess")
def score(game: str, secret: str, guess: str) -> None:
    """Mark one guess against a secret, and print black,white."""
    variant = parse_game(game)
    marks = variant.score(parse_secret(variant, secret), parse_guess(variant, guess))
    click.echo(marks_text(marks))
