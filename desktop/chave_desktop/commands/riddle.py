"""chave riddle"""

import click

from chave_desktop.prompt import telling
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import BadInput, game_id, parse_game
from chave_desktop.prompt.phrases import language_option, phrase
from rules import riddles

EXAMPLES = """\b
Examples:
  chave riddle classic 1
  chave riddle classic 1 --answer
  chave riddle cores-2 50 --language pt
"""


@click.command(epilog=EXAMPLES)
@click.argument("game")
@click.argument("number", type=int)
@click.option("--answer", is_flag=True, help="Give the answer too, with the steps to it.")
@language_option
def riddle(game: str, number: int, answer: bool, language: str | None) -> None:
    """Set a riddle: marked rows that only one code fits. Each level has 1 to 99, easiest first."""
    if game_id(game) == "custom":
        raise BadInput(f"A custom game has no riddles. Choose from {', '.join(riddles.LEVELS)}.")
    variant = parse_game(game)
    try:
        history, secret = riddles.riddle(variant, number)
    except ValueError as error:
        raise BadInput(f"There is no riddle {number}: {error}.") from None
    except riddles.DamagedPack as error:
        raise click.ClickException(f"Can't read it: {error}. Install Chave again.") from None
    goal = phrase("riddle", variant.id, number, riddles.grade(number))
    lines = [*telling.rule_lines(variant, goal), "", *telling.row_lines(variant, history)]
    if answer:
        lines += ["", telling.legend(variant), *telling.all_reasons(variant, history)]
        lines.append(phrase("answer", paint(variant, secret)))
    click.echo("\n".join(lines))
