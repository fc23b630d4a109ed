"""The options that give the game `custom` its sizes and rules."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from chave_desktop.prompt.parsing import game_id, parse_game
from chave_desktop.prompt.typed import BadInput
from rules.marking import WHITES
from rules.variants import Variant, custom

_Command = TypeVar("_Command", bound=Callable[..., None])

_USUAL: dict[str, Any] = {"pegs": 4, "colours": 6, "rows": 10}
_OPTIONS = (
    click.option("--pegs", type=int, metavar="N", help="For custom: 2 to 6. Default: 4."),
    click.option(
        "--colours", "--colors", type=int, metavar="N", help="For custom: 2 to 10. Default: 6."
    ),
    click.option("--rows", type=int, metavar="N", help="For custom: 1 to 12. Default: 10."),
    click.option(
        "--max-repeats",
        type=int,
        metavar="N",
        help="For custom: the most pegs of one colour in the secret. Default: any.",
    ),
    click.option(
        "--whites",
        type=click.Choice(list(WHITES), case_sensitive=False),
        help="For custom: how white marks are counted. Default: paired.",
    ),
    click.option("--holes", is_flag=True, default=None, help="For custom: allow holes in a guess."),
)


def custom_options(command: _Command) -> _Command:
    """The command takes them as keywords, and hands them on to `choose_game`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def choose_game(text: str, options: dict[str, Any]) -> Variant:
    given = {name: value for name, value in options.items() if value is not None}
    if game_id(text) != "custom":
        variant = parse_game(text)
        if given:
            flag = "--" + min(given).replace("_", "-")
            raise click.UsageError(f"{flag} goes only with the game custom, not {variant.id}.")
        return variant
    try:
        return custom(**_USUAL | given)
    except ValueError as error:
        cause = str(error).replace("max_repeats", "--max-repeats")
        raise BadInput(f"That custom game can't be played: {cause}.") from None
