"""A solo game by typed rows."""

import random
import sys

import click

from chave_desktop.prompt.notation import LABELS, marks_text
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import LONGEST, BadInput, explain, parse_guess, tidy
from rules.game import Game, IllegalMove
from rules.variants import Variant

QUIT_WORDS = ("quit", "q", "exit", "sair")
HELP_WORDS = ("help", "?", "ajuda")
WHITES = {
    "paired": "a right colour in the wrong place, once for each such peg of the secret",
    "anywhere": "any other peg whose colour is anywhere in the secret",
}


def play(variant: Variant, secret: tuple[int, ...] | None) -> None:
    """Plays on standard input until the game or the input ends. With no secret, draws one."""
    game = Game(variant, secret or variant.draw_secret(random.randrange))
    _introduce(variant)
    while not game.outcome:
        line = _read_line(f"Row {len(game.history) + 1} of {variant.rows}> ")
        try:
            _obey(game, "quit" if line is None else line)
        except BadInput as mistake:
            click.echo(mistake.message)
    _conclude(game)


def _introduce(variant: Variant) -> None:
    repeats = "Colours may repeat in it."
    if variant.max_repeats < variant.pegs:
        repeats = f"It has at most {variant.max_repeats} of each colour."
    colours = [
        f"{paint(variant, [peg])} {name} ({LABELS[name]})"
        for peg, name in enumerate(variant.palette[: variant.colours], start=1)
    ]
    goal = f"find the {variant.pegs}-peg secret in {_rows(variant.rows)}"
    click.echo(f"{variant.id}: {goal}. {repeats}")
    for start in range(0, len(colours), 4):
        click.echo("  " + "   ".join(colours[start : start + 4]))
    click.echo("Each answer is black,white. Black: a right colour in the right place.")
    click.echo(f"White: {WHITES[variant.whites]}.")
    holes = " A dot leaves a hole." if variant.holes else ""
    click.echo(f"Type a row as digits, labels, names or initials.{holes} Type quit to give up.")


def _read_line(prompt: str) -> str | None:
    """The next line, or None at the end of the input."""
    at_keyboard = sys.stdin.isatty()
    if at_keyboard:
        click.echo(prompt, nl=False)
    line = rest = sys.stdin.readline(LONGEST + 1)
    # An overlong line is dropped piece by piece, so it is one mistake and fills no memory.
    while len(rest) > LONGEST and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST + 1)
    if at_keyboard and not line.endswith("\n"):
        click.echo()
    return line.removesuffix("\n") if line else None


def _obey(game: Game, line: str) -> None:
    word = tidy(line)
    if word in QUIT_WORDS:
        game.abandon()
    elif word in HELP_WORDS:
        _introduce(game.variant)
    elif word:
        _send(game, parse_guess(game.variant, line))


def _send(game: Game, guess: tuple[int, ...]) -> None:
    try:
        marks = game.submit(guess)
    except IllegalMove as refusal:
        raise BadInput(explain(game.variant, guess, refusal)) from None
    click.echo(f"{len(game.history):2}  {paint(game.variant, guess)}  {marks_text(marks)}")


def _rows(count: int) -> str:
    return f"{count} {'row' if count == 1 else 'rows'}"


def _conclude(game: Game) -> None:
    endings = {
        "won": f"You won in {_rows(len(game.history))}!",
        "lost": "You lost: no rows are left.",
        "abandoned": "Game abandoned.",
    }
    click.echo(f"{endings[str(game.outcome)]} The secret was {paint(game.variant, game.secret)}")
