"""The cut test: boards that are played from their first start on, with cuts in every sitting."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from chave_desktop.workshop.bench import cuts
from chave_desktop.workshop.bench.cuts import Judge, Outcome
from chave_desktop.workshop.bench.twin import Press, Twin, repeat
from chave_desktop.workshop.bench.walks import new_boards
from chave_desktop.workshop.emulator.board import Memories
from chave_desktop.workshop.emulator.core import NVM_SIZE
from chave_desktop.workshop.emulator.fat import Volume
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.flash import Operation
from chave_desktop.workshop.emulator.hands import Hands, Stopped

EMPTY, FULL, FOREIGN = "Empty tables", "Full tables", "Another program's nvm"
_FOREIGN_NVM = Random(1).randbytes(NVM_SIZE)


class Effort(NamedTuple):
    """For each burst of writes."""

    cuts: int
    power_ons: int


class Sitting(NamedTuple):
    """From a power-on to the switch. With no name it only leads to the next, and isn't cut."""

    name: str
    presses: Sequence[Press] = ()
    computer: bool = False


def rehearse_game(twin: Twin, rows: int) -> tuple[list[Press], list[list[Press]]]:
    """The presses that start a game of Classic, and those of each row. None of them wins."""
    opening = twin.rehearse(partial(twin.start, "classic"))
    codes = [(1, 1, third, fourth) for third in (1, 2) for fourth in range(1, 7)]
    codes = [code for code in codes if code != twin.view.secret][:rows]
    return opening, [twin.rehearse(partial(twin.play, code)) for code in codes]


def live(firmware: Firmware, image: bytes, life: str, effort: Effort, brief: bool) -> list[Outcome]:
    with tempfile.TemporaryDirectory() as state:
        memories = new_boards(image, Path(state), full=life == FULL)
        with Twin(Path(state)) as twin:
            sittings = list(_sittings(twin, life, brief))
    if life == FOREIGN:
        memories = memories._replace(nvm=_FOREIGN_NVM)
    trial = _Trial(firmware, life, effort)
    outcomes: list[Outcome] = []
    for sitting in sittings:
        outcome = Outcome(f"{life}: {sitting.name or 'a first game'}")
        try:
            memories = trial.run(memories, sitting, outcome)
        except Stopped as error:
            outcome.faults[error.message] += 1
            return [*outcomes, outcome]
        outcomes += [outcome] if sitting.name else []
    return outcomes


def _sittings(twin: Twin, life: str, brief: bool) -> Iterator[Sitting]:
    opening, rows = rehearse_game(twin, 6)
    yield Sitting("the first start")
    if brief:
        yield Sitting("a first game", opening + rows[0])
        return
    yield Sitting("", opening + rows[0])
    if life == EMPTY:  # Full tables got theirs at the first start, and a borrowed nvm has none.
        yield Sitting("the spare in nvm")
    yield Sitting("the warming write", rows[1][:1])
    yield Sitting("rows on battery", rows[1] + rows[2] + rows[3])
    yield Sitting("rows with a computer", rows[4] + rows[5], computer=True)
    yield Sitting("moving the save out of nvm")


class _Trial:
    def __init__(self, firmware: Firmware, life: str, effort: Effort) -> None:
        self._player, self._judged = Hands(firmware), Hands(firmware)
        self._life, self._effort, self._noise = life, effort, Random(life)

    def run(self, memories: Memories, sitting: Sitting, outcome: Outcome) -> Memories:
        """Gives what the sitting leaves when nothing goes wrong."""
        bursts, board = self._play(memories, sitting), self._player.board
        if sitting.name:
            before = Volume(memories.drive)
            for path in cuts.erased_structure(before, board.qspi.flash.history):
                outcome.faults[f"erased the sector of {path}"] += 1
            clean = [memories, *(board.cut(writes[-1].end) for _, writes in bursts)]
            judge = Judge(self._judged, clean, outcome)
            _check_reach(bursts, judge, sitting, outcome)
            for number, (_, writes) in enumerate(bursts):
                self._cut(
                    writes,
                    before,
                    partial(judge.hear, burst=number, computer=sitting.computer),
                    outcome,
                )
        return board.cut()

    def _play(self, memories: Memories, sitting: Sitting) -> list[tuple[bool, list[Operation]]]:
        """The writes of the start and of each press that had any, and whether it sent a row."""
        hands = self._player
        cuts.first_screen(hands, memories, sitting.computer)
        hands.board.computer.wait()
        bursts = [(False, hands.board.writes)]
        for press in sitting.presses:
            began = hands.board.now
            repeat(hands, press)
            bursts.append((press.sends_row, [w for w in hands.board.writes if w.start >= began]))
        return [burst for burst in bursts if burst[1]]

    def _cut(
        self,
        writes: list[Operation],
        before: Volume,
        hear: Callable[[Memories], None],
        outcome: Outcome,
    ) -> None:
        count, power_ons = self._effort
        heard = {count * (2 * share + 1) // (2 * power_ons) for share in range(power_ons)}
        for number, cycle in enumerate(cuts.aim(writes, count, self._noise)):
            left = self._player.board.cut(cycle, self._noise.getrandbits(32))
            outcome.cuts += 1
            outcome.faults.update(f"harmed {path}" for path in cuts.harmed(before, left.drive))
            if number in heard:
                hear(left)
                if self._life == FOREIGN and self._judged.board.nvm != _FOREIGN_NVM:
                    outcome.faults["the other program's nvm isn't back"] += 1


def _check_reach(
    bursts: list[tuple[bool, list[Operation]]], judge: Judge, sitting: Sitting, outcome: Outcome
) -> None:
    """A sitting that wrote nothing, or a row that a power-on doesn't show, would pass any cut."""
    if not bursts:
        outcome.faults["nothing was written"] += 1
    screens = judge.screens
    shown = sum(row and screens[n] != screens[n + 1] for n, (row, _) in enumerate(bursts))
    if shown != sum(press.sends_row for press in sitting.presses):
        outcome.faults["a row is lost with no cut at all"] += 1
