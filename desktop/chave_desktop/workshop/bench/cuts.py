"""Cuts the power in the middle of flash writes, and judges what is left.

It knows no save format. What a cut lost is told from the first screen after the next power-on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from PIL import Image

from chave_desktop.flashing.payload import BLANKS
from chave_desktop.workshop.emulator.board import Memories
from chave_desktop.workshop.emulator.fat import Volume
from chave_desktop.workshop.emulator.flash import Operation
from chave_desktop.workshop.emulator.hands import Hands, Stopped

KEPT, UNDONE, SINCE_PLUGGING = "lost nothing", "lost that write", "lost more since plugging in"
_SILENCE_MS = 400  # Longer than any pause in an animation.


@dataclass
class Outcome:
    what: str
    cuts: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)  # Of the cuts that were powered on.
    told: int = 0  # How many of those began with a notice.
    faults: Counter[str] = field(default_factory=Counter)
    odd: dict[str, Image.Image] = field(default_factory=dict)

    def __str__(self) -> str:
        notes = [f"{count} {verdict}" for verdict, count in sorted(self.verdicts.items())]
        notes += [f"{self.told} told"] if self.told else []
        notes += [f"{fault} ({count})" for fault, count in self.faults.most_common(6)]
        verdict = "FAILED" if self.faults else "ok"
        figures = f"{self.cuts:>5}{self.verdicts.total():>5}" if self.cuts else ""
        return f"{self.what:<52}{figures:>10}  {verdict:<8}{', '.join(notes)}".rstrip()


def aim(writes: Sequence[Operation], count: int, noise: Random) -> list[int]:
    """Cycles spread over the erases, and as many over the programming, which is briefer."""
    kinds = [[write for write in writes if write.erases == erases] for erases in (True, False)]
    kinds = [kind for kind in kinds if kind]
    cycles = []
    for number, kind in enumerate(kinds):
        share = len(range(number, count, len(kinds)))
        for cut in range(share):
            index, part = divmod(len(kind) * (cut + noise.random()) / share, 1)
            write = kind[int(index)]
            cycles.append(write.start + 1 + int(part * (write.end - write.start - 1)))
    return sorted(cycles)


def harmed(before: Volume, image: bytes) -> list[str]:
    """What has had a bit changed, outside the clusters of the game's two files."""
    own = {at for path in BLANKS for at in before.items[path].clusters}
    found: dict[str, None] = {}
    for start, end in _stretches_between(sorted(own), before):
        if image[start:end] == before.image[start:end]:
            continue
        for at in range(start, end, 512):
            if image[at : at + 512] != before.image[at : at + 512]:
                found |= dict.fromkeys(before.sharing(at, 512) or ["free space"])
    return list(found)


def erased_structure(before: Volume, writes: Sequence[Operation]) -> list[str]:
    """The folders whose sectors these writes to the drive erased. The FAT counts as "/"."""
    shared = (before.sharing(write.address, len(write.after)) for write in writes if write.erases)
    return sorted({path for paths in shared for path in paths if path.endswith("/")})


def _stretches_between(clusters: list[int], volume: Volume) -> Iterator[tuple[int, int]]:
    starts = [0, *(at + volume.cluster for at in clusters)]
    return zip(starts, [*clusters, volume.size], strict=True)


def first_screen(hands: Hands, memories: Memories, computer: bool = False) -> Image.Image:
    hands.switch_on(memories, computer)
    return at_rest(hands)


def at_rest(hands: Hands) -> Image.Image:
    hands.settle(_SILENCE_MS)
    return hands.board.screen.picture()


class Judge:
    """Switches a board on with what a cut left, and compares its screen with clean cuts'."""

    def __init__(self, hands: Hands, clean: Sequence[Memories], outcome: Outcome) -> None:
        """`clean` has what was there before each burst of writes, and after the last."""
        self._hands, self._outcome = hands, outcome
        self.screens = [first_screen(hands, memories) for memories in clean]

    def hear(self, left: Memories, burst: int, computer: bool) -> None:
        outcome = self._outcome
        try:
            screen = first_screen(self._hands, left)
        except Stopped:
            outcome.faults["the game doesn't start"] += 1
            return
        if screen not in self.screens:  # It may be the notice that an earlier save was loaded.
            self._hands.press("a")
            screen = at_rest(self._hands)
            outcome.told += screen in self.screens
        if found := verdict(screen, self.screens, burst, computer):
            outcome.verdicts[found] += 1
        else:
            outcome.faults["lost more" if screen in self.screens else "another screen"] += 1
            outcome.odd[f"cut-{outcome.cuts}"] = screen


def verdict(screen: object, clean: Sequence[object], burst: int, computer: bool) -> str | None:
    """None if a cut in that burst may not lead to this screen."""
    if screen == clean[burst + 1]:
        return KEPT
    if screen == clean[burst]:
        return UNDONE
    return SINCE_PLUGGING if computer and screen in clean[:burst] else None
