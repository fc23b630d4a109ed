"""Finds all that is certain, with the solver's way of visiting every secret that fits."""

from rules.deduction.notes import Notes
from rules.solver.arrangements import UNSEEN, arrange, fitting
from rules.solver.counting import mixes_of, prepare, shapes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Job, Pegs
    from rules.solver.arrangements import Masks
    from rules.variants import Variant


def exact(variant: "Variant", history: "History", notes: Notes, span: int) -> "Job[Notes | None]":
    """Finds just what the secrets that fit have in common, or None if none fits.

    `notes` must be true. They only save work: no secret is sought that they rule out. The progress
    runs from 0 to `span`.
    """
    if not (prepared := prepare(variant, history)):
        return None
    rows, colours, unseen, sieves = prepared
    yield 0
    colours = [colour for colour in colours if colour == UNSEEN or notes.most[colour]]
    # What secrets have shown so far, with one entry for all the colours that no row has tried.
    seen = Notes(
        variant.pegs,
        0,
        bytearray(UNSEEN + 1),
        bytearray([variant.pegs] * (UNSEEN + 1)),
        bytearray(UNSEEN + 1),
    )
    # The slots in which each colour has yet to be seen, and the colours of every secret so far.
    sought = notes.slots + bytes(UNSEEN + 1 - len(notes.slots))
    for colour in unseen:
        sought[UNSEEN] |= sought[colour]
    always = colours
    shapes = shapes_of(variant)
    work = 0
    for index, shape in enumerate(shapes):
        progress = index * span // len(shapes)
        masks = None
        for mix in mixes_of(shape, colours, sieves):
            work += 1
            if mix and mix.count(UNSEEN) <= len(unseen):
                # The mix holds an untried colour for certain only if it holds them all.
                held = mix if mix.count(UNSEEN) == len(unseen) else [c for c in mix if c != UNSEEN]
                if _is_new(shape, mix, held, seen, sought, always):
                    if not masks:
                        masks, size = yield from arrange(shape, progress)
                    work += 1 + len(rows) // 2
                    if kept := fitting(mix, masks, (1 << size) - 1, rows):
                        work += 2
                        _record(shape, mix, masks, kept, seen, sought)
                        always = [colour for colour in always if colour in held]
            if work > 11:
                work = 0
                yield progress
    return _notes(variant, seen, unseen, always) if any(seen.most) else None


def _is_new(
    shape: "Pegs", mix: "Pegs", held: "Code", seen: Notes, sought: bytearray, always: list[int]
) -> bool:
    for colour, copies in zip(mix, shape):
        if sought[colour] or not seen.least[colour] <= copies <= seen.most[colour]:
            return True
    for colour in always:  # noqa: SIM110 - a generator would allocate at every mix.
        if colour not in held:
            return True
    return False


def _record(
    shape: "Pegs", mix: "Pegs", masks: "Masks", kept: int, seen: Notes, sought: bytearray
) -> None:
    for group, colour in enumerate(mix):
        seen.least[colour] = min(seen.least[colour], shape[group])
        seen.most[colour] = max(seen.most[colour], shape[group])
        for slot, mask in enumerate(masks[group]):
            if sought[colour] >> slot & 1 and kept & mask:
                sought[colour] ^= 1 << slot
                seen.slots[colour] |= 1 << slot


def _notes(variant: "Variant", seen: Notes, unseen: list[int], always: list[int]) -> Notes:
    size = variant.colours + 1
    slots, least, most = bytearray(size), bytearray(size), bytearray(size)
    once = shared = 0
    for colour in range(1, size):
        entry = UNSEEN if colour in unseen else colour
        slots[colour], most[colour] = seen.slots[entry], seen.most[entry]
        least[colour] = seen.least[entry] if entry in always else 0
        shared |= once & slots[colour]
        once |= slots[colour]
    return Notes(variant.pegs, once & ~shared, slots, least, most)
