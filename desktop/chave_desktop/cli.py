"""The entry point: picks the subcommand, and turns every mistake into one line."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from chave_desktop import source, terminal

# Kept here, so that --help needn't import every command, and pygame with them.
SUMMARIES = {
    "play": "Play in a window, or by typing.",
    "flash": "Put the game on a board, or take it off.",
    "pack": "Write the board's files to a zip, for copying by hand.",
    "trace": "Turn a traceback from the board into the source's names.",
    "score": "Mark one guess against a secret.",
    "solve": "Count the secrets that fit some answers, and suggest a guess.",
    "riddle": "Set a riddle: marked rows that only one code fits.",
    "bench": "Measure the game against its budgets.",
    "books": "Rebuild the solver's opening books.",
}
INTERRUPTED = 130  # What a shell reports for Ctrl-C.

EXAMPLES = """\b
Examples:
  chave play
  chave play --text --game cores-1
  chave flash
  chave score classic 3632 1122
  chave solve cores-1 1114=1,2 1332=0,4 --why
  chave riddle classic 1

Each command has a --help of its own.
"""


class LazyGroup(click.Group):
    """`chave NAME` is the command NAME of commands/NAME.py, imported only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in SUMMARIES:
            from difflib import get_close_matches

            nearest = get_close_matches(cmd_name[:40].lower(), SUMMARIES, n=1)
            advice = f" Did you mean {nearest[0]}?" if nearest else ""
            ctx.fail(f"There is no command {cmd_name[:40]!r}.{advice}")
        module = import_module(f"chave_desktop.commands.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


@click.group(
    cls=LazyGroup, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="chave", message="chave %(version)s")
@click.pass_context
def chave(ctx: click.Context) -> None:
    """Chave, a code-breaking game for the Adafruit PyGamer and other handhelds."""
    if ctx.invoked_subcommand in ("score", "solve", "riddle") and sys.stdout is None:
        raise click.ClickException("Standard output is closed, so the result can't be shown.")
    terminal.stand_in_for_closed_streams()


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    source.claim_names()
    terminal.tolerate_any_encoding()
    try:
        status = _run(arguments)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "chave"
        _fail(f"{error.format_message()} See '{command} --help'.", error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except OSError as error:
        if terminal.is_closed_pipe(error):
            terminal.silence(sys.stdout)
            sys.exit(1)
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), 1)
    except (click.Abort, KeyboardInterrupt):
        _fail("Interrupted.", INTERRUPTED)
    sys.exit(status)


def _run(arguments: Sequence[str] | None) -> int | None:
    if arguments is None and sys.platform == "win32":
        # No shell has expanded a ~. Click would, but would also take [1].zip for a pattern.
        arguments = [terminal.with_home(word) for word in sys.argv[1:]]
    try:
        status: int | None = chave.main(arguments, prog_name="chave", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    return status


def _fail(message: str, status: int) -> NoReturn:
    one_line = " ".join(line.strip() for line in message.split("\n"))
    click.echo("chave: " + terminal.as_text(one_line), err=True)
    sys.exit(status)
