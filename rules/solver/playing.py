"""The computer's three strengths.

It thinks with the colours and slots shuffled, which no rule can notice, so that one book makes
thousands of different games.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, History, Job, Pegs
    from rules.variants import Variant


def think(
    variant: "Variant", strength: str, luck: tuple[int, int, int], history: "History"
) -> "Job[Pegs | None]":
    colours = [0] + _shuffled(list(range(1, variant.colours + 1)), luck[0])
    slots = _shuffled(list(range(variant.pegs)), luck[1])
    rows = []
    for guess, marks in history:
        pegs = [0] * variant.pegs
        for slot in range(variant.pegs):
            pegs[slots[slot]] = colours.index(guess[slot])
        rows.append((pegs, marks))
    return _unshuffled(_choose(variant, strength, luck[2], rows), colours, slots)


def _choose(
    variant: "Variant", strength: str, luck: int, history: "History"
) -> "Job[Code | None] | list[int]":
    """Gives a guess from the book, or else the job that finds one."""
    if strength != "master":
        from rules.solver.casual import pick  # Late: the master doesn't need it.

        return pick(variant, strength, luck, history)
    from rules.solver.book import look_up  # Late: only the master reads a book.

    # A book may probe, and the last row must not.
    if len(history) < variant.rows - 1 and (guess := look_up(variant, history)):
        return guess
    from rules.solver.hints import hint  # Late: a guess from the book needs no search.

    return hint(variant, history)


def _unshuffled(
    job: "Job[Code | None] | list[int]", colours: "Code", slots: "Code"
) -> "Job[Pegs | None]":
    guess = job if isinstance(job, list) else (yield from job)
    return tuple([colours[guess[slot]] for slot in slots]) if guess else None


def _shuffled(free: list[int], rank: int) -> list[int]:
    """Of all the orders of `free`, gives the one numbered `rank`."""
    taken = []
    while free:
        rank, index = divmod(rank, len(free))
        taken.append(free.pop(index))
    return taken
