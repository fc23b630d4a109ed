"""A solo game by typed rows."""

import random
import sys

import click

from chave.texts import counted, say
from chave_desktop.prompt import notation, telling
from chave_desktop.prompt.notation import Notation
from chave_desktop.prompt.own_colours import with_colours_of
from chave_desktop.prompt.painting import paint
from chave_desktop.prompt.parsing import explain, parse_guess, parse_secret, peg_words
from chave_desktop.prompt.typed import LONGEST, BadInput, tidy
from rules import deduction, solver
from rules.deduction import Notes
from rules.game import Game, IllegalMove
from rules.variants import Variant

QUIT_WORDS = ("quit", "q", "exit", "sair")
HELP_WORDS = ("help", "?", "ajuda")
HINT_WORDS = ("hint", "dica")
WHY_WORDS = ("why", "porque", "por que")


def play(variant: Variant, secret: str | None, language: str = "en") -> None:
    """Plays on standard input until the game or the input ends. With no secret, draws one."""
    sitting = _Sitting(variant, secret, language)
    game = sitting.game
    sitting.introduce()
    while not game.outcome:
        line = _read_line(say("prompt_game.row", len(game.history) + 1, variant.rows) + " ")
        try:
            sitting.obey("quit" if line is None else line)
        except BadInput as mistake:
            click.echo(mistake.message)
    sitting.conclude()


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


class _Sitting:
    """The game, and what the player's typing has settled: the colours and their notation."""

    def __init__(self, variant: Variant, secret: str | None, language: str) -> None:
        self._language = language
        self._codes = [] if secret is None else [secret]  # As they were typed.
        self._variant = with_colours_of(variant, *self._codes)
        self._notes: Notes | None = None
        if secret is None:
            self.game = Game(variant, variant.draw_secret(random.randrange))
        else:
            self.game = Game(variant, parse_secret(self._variant, secret, language))

    def introduce(self) -> None:
        variant = self._variant
        rows = counted("prompt_game.rows", variant.rows)
        goal = say("prompt_rules.goal", variant.id, variant.pegs, rows)
        holes = [say("prompt_game.holes")] if variant.holes else []
        typing = " ".join([say("prompt_game.typing"), *holes])
        rules = telling.rule_lines(self._digits(), goal)
        click.echo("\n".join([*rules, typing, say("prompt_game.commands")]))

    def obey(self, line: str) -> None:
        word = tidy(line).rstrip("?!. ") or tidy(line)
        if word in QUIT_WORDS:
            self.game.abandon()
        elif word in HELP_WORDS:
            self.introduce()
        elif word in HINT_WORDS:
            self._hint()
        elif word in WHY_WORDS:
            self._reason()
        elif word:
            self._send(line)

    def conclude(self) -> None:
        game = self.game
        ending = say(f"prompt_game.{game.outcome}", counted("prompt_game.rows", len(game.history)))
        click.echo(f"{ending} {say('prompt_game.secret', paint(self._notation(), game.secret))}")

    def _hint(self) -> None:
        hint = solver.finish(solver.hint(self._variant, self.game.history))
        assert hint, "the secret itself fits the marks"
        click.echo("\n".join(telling.hint_lines(self._notation(), self.game.history, hint)))

    def _reason(self) -> None:
        if not self._notes:
            click.echo(telling.legend(self._notation()))
        notes = self._notes or deduction.blank(self._variant)
        words, self._notes = telling.next_reason(self._notation(), self.game.history, notes)
        click.echo(words)

    def _send(self, line: str) -> None:
        before, variant = self._variant, with_colours_of(self._variant, *self._codes, line)
        guess = parse_guess(variant, line, self._language)
        try:
            self.game.submit(guess)
        except IllegalMove as refusal:
            raise BadInput(explain(self._notation(), guess, refusal)) from None
        self._variant = variant
        self._codes.append(line)
        for peg, (new, old) in enumerate(zip(variant.palette, before.palette, strict=True), 1):
            if new != old:
                names = map(telling.colour_name, (new, old))
                click.echo(say("prompt_game.renamed", self._digits().faces[peg], *names))
        click.echo(telling.row_lines(self._notation(), self.game.history)[-1])

    def _notation(self) -> Notation:
        return notation.like(self._variant, peg_words(self._variant, *self._codes), self._language)

    def _digits(self) -> Notation:
        return notation.in_digits(self._variant, peg_words(self._variant, *self._codes))
