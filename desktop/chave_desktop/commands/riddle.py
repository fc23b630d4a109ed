"""chave riddle"""

import click

from chave.texts import say
from chave_desktop.prompt import telling
from chave_desktop.prompt.language import language_option
from chave_desktop.prompt.notation import Notation
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import game_id, parse_game
from chave_desktop.prompt.typed import BadInput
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
    digits = Notation(variant)
    goal = say("prompt_rules.riddle", variant.id, number, riddles.grade(number))
    lines = [*telling.rule_lines(digits, goal), "", *telling.row_lines(digits, history)]
    if answer:
        lines += ["", telling.legend(digits), *telling.all_reasons(digits, history)]
        lines.append(say("prompt_advice.answer", paint(digits, secret)))
    click.echo("\n".join(lines))
