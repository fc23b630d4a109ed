"""Builds the pack of riddles: `python -m chave_desktop.workshop.riddles FILE`.

All its luck comes from `Dice`, so every machine builds the same bytes.
"""

from pathlib import Path

import click

from chave_desktop.workshop.bench.deduction_play import reasons
from chave_desktop.workshop.bench.solver_costs import Position
from rules import deduction, riddles, solver
from rules.deduction.grading import tier
from rules.dice import Dice
from rules.variants import VARIANTS, Variant

Pegs = tuple[int, ...]


def most_rows(variant: Variant) -> int:
    """The answer needs a row too. The board shows ten, or six of large pegs."""
    return min(5 if variant.pegs <= 4 else 9, variant.rows - 1)


def build(level: str) -> bytes:
    """Gives the records of one level."""
    variant, place = VARIANTS[level], riddles.LEVELS.index(level)
    dice = Dice(place)
    grades: list[list[tuple[int, int, list[Pegs]]]] = [[], [], []]
    used: set[Pegs] = set()
    while len(used) < riddles.LAST:
        secret = variant.draw_secret(dice.randrange)
        if secret in used or len(history := _rows(variant, secret, dice)) > most_rows(variant):
            continue
        *calls, last = reasons(variant, history, deduction.blank(variant), short=False)
        tiers = [tier(call.step) for call in calls if call.step]
        if last.notes.code() == secret and len(grade := grades[max(tiers) - 1]) < riddles.PER_GRADE:
            used.add(secret)
            codes = [secret, *(guess for guess, _ in history)]
            grade.append((tiers.count(max(tiers)), len(tiers), codes))
    easiest_first = [codes for grade in grades for *_, codes in sorted(grade)]
    return b"".join(map(_record, range(place * riddles.LAST, 1 << 16), easiest_first))


def _rows(variant: Variant, secret: Pegs, dice: Dice) -> Position:
    """Adds random rows until only the secret fits, and then drops each that isn't needed."""
    history: Position = []
    while len(history) < 2 or not _settles(variant, history):
        guess = tuple(dice.randrange(variant.colours) + 1 for _ in secret)
        if guess != secret:
            history.append((guess, variant.score(secret, guess)))
    for row in list(history):
        fewer = list(history)
        fewer.remove(row)
        if _settles(variant, fewer):
            history = fewer
    return history


def _settles(variant: Variant, history: Position) -> bool:
    return solver.finish(solver.count(variant, history)) == 1


def _record(index: int, codes: list[Pegs]) -> bytes:
    numbers = (sum(peg << 4 * slot for slot, peg in enumerate(code)) for code in codes)
    body = b"".join(number.to_bytes(3, "little") for number in numbers)
    body = body.ljust(riddles.RECORD - 2, b"\0")
    return body + riddles.checksum(index, body)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
def main(file: Path) -> None:
    """Build the pack of riddles into FILE, which takes a few minutes."""
    if not file.parent.is_dir():
        raise click.BadParameter(f"there is no folder {file.parent}.", param_hint="FILE")
    with click.progressbar(riddles.LEVELS, item_show_func=lambda level: level) as levels:
        pack = b"".join(map(build, levels))
    file.write_bytes(pack)
    click.echo(f"{file}: {len(pack):,} bytes")


if __name__ == "__main__":
    main()
