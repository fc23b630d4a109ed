"""What a player waits for: from the start of the frame that reads a key to its last pixel."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from chave_desktop.workshop.bench.twin import LIVE, SEARCHES, Press, shows
from chave_desktop.workshop.emulator.board import TILTS
from chave_desktop.workshop.emulator.core import MS
from chave_desktop.workshop.emulator.frames import Frame

EXTREME = "codebreaker-extreme"
_BOARDS = ("solo", "duel", "riddle")


class Wait(NamedTuple):
    kind: str
    where: str
    milliseconds: float
    spent: dict[str, float]  # By kind of work. The last frame counts whole, with its collection.


def timed(kind: str, where: str, frames: Sequence[Frame], since: float | None = None) -> Wait:
    """To the last pixel of the last frame, from the first one's start unless told otherwise."""
    painted = frames[-1].painted
    assert painted is not None
    cycles = sum((frame.spent for frame in frames), Counter[str]())
    spent = {work: round(count / MS, 1) for work, count in cycles.most_common()}
    return Wait(kind, where, painted - (frames[0].start if since is None else since), spent)


def wait_of(press: Press, frames: Sequence[Frame]) -> Wait | None:
    """None if the key brought no picture, or has to do with the screen that is never still."""
    if LIVE in (press.before.screen, press.after.screen):
        return None
    frames = from_key(press, frames)
    if press.answers:
        frames = up_to(frames, lambda frame: shows(frame, *press.answers))
    else:
        frames = up_to(frames, lambda frame: frame.painted)
    return timed(*_described(press), frames) if frames else None


def from_key(press: Press, frames: Sequence[Frame]) -> list[Frame]:
    """A frame that reads a key asks for no sleep. Nor do those that think, before it comes."""
    if press.key not in TILTS:
        frames = list(dropwhile(lambda frame: not frame.took_button, frames))
    return list(dropwhile(lambda frame: not frame.busy, frames))


def up_to(frames: Sequence[Frame], wanted: Callable[[Frame], object]) -> Sequence[Frame]:
    """Empty if none is wanted."""
    return next((frames[: index + 1] for index, frame in enumerate(frames) if wanted(frame)), ())


def _described(press: Press) -> tuple[str, str]:
    before = press.before
    if press.answers:
        return before.item, f"{before.level}, row {before.rows + 1}"
    if press.opened:
        kind = "search" if press.opened in SEARCHES else "screen"
        return kind, f"{before.screen} to {press.opened}"
    if press.sends_row:
        return "row on Extreme" if before.level == EXTREME else "row", before.level
    return "cursor" if before.screen in _BOARDS and press.key in TILTS else "other", before.screen
