"""chave bench"""

import tempfile
from pathlib import Path

import click

from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.bench import budgets, callgrind, deduction, solver
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import Crashed

EXAMPLES = """\b
Examples:
  chave bench                  everything, in about a quarter of an hour
  chave bench --only game
  chave bench --only solver --quick
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "--only", type=click.Choice(["game", "solver", "deduction"]), help="Measure one part."
)
@click.option("--quick", is_flag=True, help="Use far fewer positions and games.")
def bench(only: str | None, quick: bool) -> None:
    """Measure the flashed files against their budgets. Needs valgrind and MicroPython."""
    if reason := callgrind.missing():
        raise click.ClickException(f"Can't measure: {reason}.")
    if not (interpreter := interpreters.for_heap()):
        raise click.ClickException("Can't weigh the heap: run tools/get-micropython.sh.")
    held = True
    with tempfile.TemporaryDirectory() as folder:
        try:
            if only in (None, "game"):
                held &= budgets.report(interpreter, Path(folder))
            if only in (None, "solver"):
                held &= solver.report(flashed(Path(folder, "solver")) / "CIRCUITPY", quick)
            if only in (None, "deduction"):
                held &= deduction.report(interpreter, Path(folder, "deduction"), quick)
        except (callgrind.Unavailable, Crashed) as error:
            raise click.ClickException(str(error)) from error
    if not held:
        raise click.ClickException("A budget was missed.")
