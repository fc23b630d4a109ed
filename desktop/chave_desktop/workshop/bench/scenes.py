"""What a player does with a save besides cutting it short. Each scene gives what went wrong."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from chave_desktop.flashing.payload import SAVE
from chave_desktop.workshop.bench.cuts import Outcome, at_rest, first_screen
from chave_desktop.workshop.bench.lives import rehearse_game
from chave_desktop.workshop.bench.twin import Press, Twin, repeat
from chave_desktop.workshop.bench.walks import new_boards
from chave_desktop.workshop.emulator import Unusable, drive
from chave_desktop.workshop.emulator.board import Memories
from chave_desktop.workshop.emulator.core import NVM_SIZE
from chave_desktop.workshop.emulator.fat import Volume
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.hands import Hands

Scene = Callable[[Hands, bytes], Iterator[str]]  # It gets the drive of a board never flashed.

# Each release wrote its file after one row of Classic.
_RELEASED = Path(__file__).with_name("released")
_OLD_FILE_SIZE = 4096
_FLUSH_MS = 1500  # The firmware writes what a computer has sent within a second.


def act(firmware: Firmware, blank: bytes, name: str) -> list[Outcome]:
    outcome = Outcome(name)
    try:
        outcome.faults.update(SCENES[name](Hands(firmware), blank))
    except Unusable as error:
        outcome.faults[error.message] += 1
    return [outcome]


def _old_save(file: Path, hands: Hands, blank: bytes) -> Iterator[str]:
    record = file.read_bytes()
    with tempfile.TemporaryDirectory() as state:
        new_boards(blank, Path(state), full=False)
        Path(state, "nvm.bin").write_bytes(record.ljust(NVM_SIZE, b"\xff"))
        with Twin(Path(state)) as twin:
            twin.settle()
            expected, view = twin.picture(), twin.view
    if (view.screen, view.level, view.rows) != ("solo", "classic", 1):
        yield "the simulator doesn't resume its game"
    for place, in_file, in_nvm in (("nvm", b"", record), ("a short file", record, b"")):
        image = drive.with_file(blank, SAVE, in_file.ljust(_OLD_FILE_SIZE, b"\xff"))
        if first_screen(hands, Memories(drive.flashed(image), in_nvm)) != expected:
            yield f"from {place}, its game doesn't resume"


def _restore(hands: Hands, blank: bytes) -> Iterator[str]:
    board, later_rows = hands.board, _play_a_row(hands, blank)
    backed_up = first_screen(hands, board.cut())
    backup = Volume(board.cut().drive).items[SAVE].contents
    _repeat_all(hands, later_rows[0])
    first_screen(hands, board.cut(), computer=True)
    _repeat_all(hands, later_rows[1])  # So that both the file and nvm are ahead of the backup.
    if at_rest(hands) == backed_up:
        yield "no row was played after the backup"
    _copy_over_usb(hands, SAVE, backup)
    for start in ("first", "second"):
        if first_screen(hands, board.cut()) != backed_up:
            yield f"the {start} start after it doesn't show the backup's game"


def _plugging_in(hands: Hands, blank: bytes) -> Iterator[str]:
    board, later_rows = hands.board, _play_a_row(hands, blank)
    expected = first_screen(Hands(board.firmware), board.cut())
    board.computer.plug()
    board.computer.wait()
    hands.wait_for(lambda _: True)
    if at_rest(hands) != expected:
        yield "the game doesn't resume"
    _copy_over_usb(hands, "notes.txt", b"The owner's.")
    _repeat_all(hands, later_rows[0])
    if first_screen(hands, board.cut()) == expected:
        yield "the next row isn't saved"
    notes = Volume(board.cut().drive).items.get("notes.txt")
    if not notes or notes.contents != b"The owner's.":
        yield "what the computer wrote is harmed"


def _play_a_row(hands: Hands, blank: bytes) -> list[list[Press]]:
    """On a newly flashed board. Gives the presses of two more rows."""
    with tempfile.TemporaryDirectory() as state:
        memories = new_boards(drive.flashed(blank), Path(state), full=False)
        with Twin(Path(state)) as twin:
            opening, (first, *later) = rehearse_game(twin, 3)
    first_screen(hands, memories)
    _repeat_all(hands, opening + first)
    return later


def _repeat_all(hands: Hands, presses: list[Press]) -> None:
    for press in presses:
        repeat(hands, press)


def _copy_over_usb(hands: Hands, path: str, contents: bytes) -> None:
    before = hands.board.cut().drive
    hands.board.computer.write(before, drive.with_file(before, path, contents))
    hands.board.run(_FLUSH_MS)


SCENES: dict[str, Scene] = {
    "Restoring, by copying the file back": _restore,
    "Plugging in during a game": _plugging_in,
    **{
        f"A save of format {number}": partial(_old_save, _RELEASED / f"format-{number}.sav")
        for number in (1, 2)
    },
}
