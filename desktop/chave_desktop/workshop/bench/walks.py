"""The walks that the firmware is measured on. Each has its own board, so they can run apart."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from PIL import Image

from chave_desktop.flashing.payload import SAVE
from chave_desktop.simulator.firmware.flash import read_nvm
from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.player import Player
from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.autoplay.tour import tour
from chave_desktop.workshop.bench import waits
from chave_desktop.workshop.bench.twin import Pair, Press, Twin, repeat, shows
from chave_desktop.workshop.bench.waits import EXTREME, Wait
from chave_desktop.workshop.emulator import drive
from chave_desktop.workshop.emulator.board import TILTS, Memories
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.frames import Frame
from chave_desktop.workshop.emulator.hands import Hands, Stopped
from chave_desktop.workshop.emulator.memory import Gauges

_ROWS = ((1, 1, 2, 2, 3, 3), (4, 4, 5, 5, 6, 6), (7, 7, 8, 9, 10, 0))
_THOUGHT_MS, _QUICK_TAP_MS = 1000, 45
_LOST_AFTER = 10  # Pictures that differ, with no good one between.


@dataclass
class Findings:
    waits: list[Wait] = field(default_factory=list)
    pictures: int = 0
    differing: list[tuple[str, Image.Image, Image.Image]] = field(default_factory=list)
    outside: int = 0  # RAM that the heap hasn't taken when the menu first shows.
    least_free: int = 0
    least_free_at: str = ""
    least_gap: int = 0
    failed_allocations: int = 0
    stack_peak: int = 0
    stack_size: int = 0
    stopped: str = ""  # Why the walk ended early, if it did.


def new_boards(image: bytes, state: Path, full: bool) -> Memories:
    """Makes the twin's state folder, and gives a newly flashed board with the same save."""
    if not full:
        flashed(state, date.today().isoformat())
        return Memories(image)
    save = (fullest_state(state) / "CIRCUITPY" / SAVE).read_bytes()
    return Memories(drive.with_file(image, SAVE, save), bytes(read_nvm(state)))


def measure(
    firmware: Firmware, image: bytes, full: bool, leg: "Callable[[Walk], None]"
) -> Findings:
    """With `full`, the tables are full and the language is Portuguese."""
    with tempfile.TemporaryDirectory() as state:
        memories = new_boards(image, Path(state), full)
        with Twin(Path(state)) as twin:
            walk = Walk(twin, Hands(firmware))
            try:
                walk.switch_on(memories)
                leg(walk)
            except Stopped as error:
                walk.found.stopped = error.message
            return walk.findings()


class Walk(Pair):
    def __init__(self, twin: Twin, hands: Hands) -> None:
        super().__init__(twin, hands, self._time)
        self.found, self._gauges = Findings(), Gauges(hands.board)
        self._agreed = 0  # How many pictures differed when one last didn't.

    def switch_on(self, memories: Memories) -> None:
        self.hands.switch_on(memories)
        self.hands.settle()
        self.compare()

    def time_start(self) -> None:
        """Switches the firmware off and on, which ends the walk. No game may be in progress."""
        hands = self.hands
        for _ in range(2):  # The first start after play may have a spare copy to write.
            hands.switch_on(hands.board.cut())
            if not hands.frames[0].painted:
                hands.wait_for(lambda frame: frame.painted)
            where = "writing to flash" if hands.board.writes else ""
            self.found.outside = self._gauges.heap().outside
            shown = waits.up_to(hands.frames, lambda frame: frame.painted)
            self.found.waits.append(waits.timed("start", where, shown))
            hands.settle()

    def findings(self) -> Findings:
        found, gauges = self.found, self._gauges
        found.pictures, found.differing = self.compared, self.differing
        found.least_free, found.least_gap = gauges.least_free, gauges.least_gap
        found.failed_allocations = gauges.failed_allocations
        found.stack_peak, found.stack_size = gauges.stack_peak, gauges.stack_size
        return found

    def _time(self, press: Press, frames: list[Frame]) -> None:
        if self.hands.board.screen.picture() == self.twin.picture():
            self._agreed = len(self.differing)
        elif len(self.differing) - self._agreed >= _LOST_AFTER:
            raise Stopped(
                f"The firmware left the twin's path at {self.differing[self._agreed][0]}."
            )
        if self._gauges.least_free != self.found.least_free:
            self.found.least_free = self._gauges.least_free
            self.found.least_free_at = f"{press.before.screen} to {press.after.screen}"
        if wait := waits.wait_of(press, frames):
            self.found.waits.append(wait)


def whole_tour(walk: Walk) -> None:
    for _ in tour(walk):
        pass
    walk.time_start()


def short_tour(walk: Walk) -> None:
    """One wait of each kind."""
    walk.start("classic")
    walk.play((1,) * 4)
    _pause_and(walk, "menu")
    walk.start(EXTREME)
    walk.play((1,) * 6)
    _pause_and(walk, "why")
    walk.press("b")
    _give_up(walk)
    walk.time_start()


def in_a_hurry(walk: Walk, games: int = 5, rows: int = len(_ROWS)) -> None:
    """A player who doesn't wait for the board to finish thinking, on Extreme."""
    for _ in range(games):
        for kind, thought in (("hint after thought", _THOUGHT_MS), ("hint at once", None)):
            walk.start(EXTREME)
            for row in _ROWS[: rows - 1]:
                _move_while_thinking(walk, row)
            _ask_for_hint(walk, _ROWS[rows - 1], kind, thought)
            _move_while_thinking(walk, walk.view.draft)
            _give_up(walk)


def _move_while_thinking(walk: Walk, row: tuple[int, ...]) -> None:
    hands = walk.hands
    sent = _send(walk, row)
    moves = walk.twin.rehearse(lambda: walk.twin.keys("right left " * 4))
    _await_marks(hands, sent)
    for number, move in enumerate(moves):
        pressed_at = hands.now
        frames = waits.up_to(_hurry(hands, move), lambda frame: frame.painted)
        where = f"move {number + 1} after row {sent.after.rows}"
        walk.found.waits.append(waits.timed("cursor while thinking", where, frames, pressed_at))
        hands.board.run(7 * number)  # So that they fall in different parts of a frame.
    hands.settle()
    walk.compare()


def _ask_for_hint(walk: Walk, row: tuple[int, ...], kind: str, thought: int | None) -> None:
    hands = walk.hands
    sent = _send(walk, row)
    *way, hint = walk.twin.rehearse(lambda: _pause_and(walk.twin, "hint"))
    if thought:
        _await_marks(hands, sent)
        hands.board.run(thought)
    for press in way:
        _hurry(hands, press)
    repeat(hands, hint)
    walk.compare()
    if wait := waits.wait_of(hint, hands.frames):
        walk.found.waits.append(wait._replace(kind=kind))


def _send(walk: Walk, row: tuple[int, ...]) -> Press:
    """Leaves the firmware at the row's first picture."""
    walk.enter(row)
    (sent,) = walk.twin.rehearse(lambda: walk.twin.press("a", hold=True))
    _hurry(walk.hands, sent)
    return sent


def _await_marks(hands: Hands, sent: Press) -> None:
    if not any(shows(frame, sent.marked) for frame in hands.frames):
        hands.wait_for(lambda frame: shows(frame, sent.marked))


def _hurry(hands: Hands, press: Press) -> list[Frame]:
    """Presses a key, and goes on as soon as it has been answered."""

    def answered(_: object = None) -> bool:
        return any(frame.painted for frame in waits.from_key(press, hands.frames))

    hands.push(press.key)
    if not (press.hold or press.key in TILTS):  # Nothing scans the stick in the background.
        hands.board.run(_QUICK_TAP_MS)
        hands.board.pressed.clear()
    if not answered():
        hands.wait_for(answered)
    hands.let_go()
    return hands.frames


def _pause_and(player: Player, item: str) -> None:
    player.press("start")
    player.choose(item)
    player.agree()


def _give_up(player: Player) -> None:
    _pause_and(player, "abandon")
    player.press("b")
