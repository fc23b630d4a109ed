"""A solo game by typed rows."""

import random
import sys

import click

from chave_desktop.prompt import telling
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import LONGEST, BadInput, explain, parse_guess, tidy
from chave_desktop.prompt.phrases import counted, phrase
from rules import deduction, solver
from rules.deduction import Notes
from rules.game import Game, IllegalMove
from rules.variants import Variant

QUIT_WORDS = ("quit", "q", "exit", "sair")
HELP_WORDS = ("help", "?", "ajuda")
HINT_WORDS = ("hint", "dica")
WHY_WORDS = ("why", "porquê", "porque", "por quê", "por que")


def play(variant: Variant, secret: tuple[int, ...] | None) -> None:
    """Plays on standard input until the game or the input ends. With no secret, draws one."""
    game = Game(variant, secret or variant.draw_secret(random.randrange))
    notes = None
    _introduce(variant)
    while not game.outcome:
        line = _read_line(phrase("prompt", len(game.history) + 1, variant.rows))
        try:
            if line and tidy(line).rstrip("?!. ") in WHY_WORDS:
                notes = _reason(game, notes)
            else:
                _obey(game, "quit" if line is None else line)
        except BadInput as mistake:
            click.echo(mistake.message)
    _conclude(game)


def _introduce(variant: Variant) -> None:
    goal = phrase("goal", variant.id, variant.pegs, counted("rows", variant.rows))
    typing = phrase("typing") + (" " + phrase("holes") if variant.holes else "")
    click.echo("\n".join([*telling.rule_lines(variant, goal), typing, phrase("commands")]))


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
    elif word.rstrip("?!. ") in HINT_WORDS:
        hint = solver.finish(solver.hint(game.variant, game.history))
        assert hint, "the secret itself fits the marks"
        click.echo("\n".join(telling.hint_lines(game.variant, game.history, hint)))
    elif word:
        _send(game, parse_guess(game.variant, line))


def _reason(game: Game, notes: Notes | None) -> Notes:
    """Tells the next step after the notes so far, of which there are none the first time."""
    if not notes:
        click.echo(telling.legend(game.variant))
    notes = notes or deduction.blank(game.variant)
    words, notes = telling.next_reason(game.variant, game.history, notes)
    click.echo(words)
    return notes


def _send(game: Game, guess: tuple[int, ...]) -> None:
    try:
        game.submit(guess)
    except IllegalMove as refusal:
        raise BadInput(explain(game.variant, guess, refusal)) from None
    click.echo(telling.row_lines(game.variant, game.history)[-1])


def _conclude(game: Game) -> None:
    ending = phrase(str(game.outcome), counted("rows", len(game.history)))
    click.echo(f"{ending} {phrase('secret', paint(game.variant, game.secret))}")
