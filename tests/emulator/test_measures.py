"""The arithmetic of waits and cuts, on made-up frames, and what the twin makes of real presses."""

from collections import Counter
from random import Random

import pytest

from chave_desktop.workshop.autoplay.simulated import flashed
from chave_desktop.workshop.bench import cuts, table
from chave_desktop.workshop.bench.budgets import KB
from chave_desktop.workshop.bench.twin import Twin
from chave_desktop.workshop.bench.waits import EXTREME, Wait, wait_of
from chave_desktop.workshop.bench.walks import Findings
from chave_desktop.workshop.emulator.core import MS
from chave_desktop.workshop.emulator.flash import Operation
from chave_desktop.workshop.emulator.frames import Frame
from chave_desktop.workshop.emulator.st7735 import picture_of

BLACK, WHITE = bytes(40960), b"\xff" * 40960


def frame(start, painted=None, busy=True, button=False, pixels=BLACK):
    return Frame(start, start + 50, busy, button, painted, pixels, Counter(python=50 * MS))


@pytest.fixture(scope="module")
def presses(tmp_path_factory):
    with Twin(flashed(tmp_path_factory.mktemp("twin"))) as twin:
        twin.start("classic")
        cursor = twin.rehearse(lambda: twin.press("right"))
        row = twin.rehearse(lambda: twin.play((1, 1, 2, 2)))
        pause = twin.rehearse(lambda: twin.press("start"))
        hint = twin.rehearse(lambda: twin.choose("hint"))
        found = {"cursor": cursor[0], "row": row[-1], "screen": pause[0], "hint": hint[-1]}
        return found | {"hint's picture": twin.picture()}


@pytest.mark.parametrize("kind", ["cursor", "row", "screen"])
def test_a_wait_runs_from_the_frame_that_reads_the_key_to_the_first_picture(presses, kind):
    hold_bar = [frame(0, busy=False, button=True), frame(60, painted=70, busy=False)]
    wait = wait_of(presses[kind], [*hold_bar, frame(120), frame(170, 200), frame(220, 230)])
    assert (wait.kind, wait.milliseconds, wait.spent) == (kind, 80, {"python": 100})


def test_thinking_that_came_before_a_button_is_no_part_of_its_wait(presses):
    frames = [frame(0), frame(50), frame(100, 130, button=True)]
    assert wait_of(presses["screen"], frames).milliseconds == 30


def test_a_hint_is_timed_to_the_picture_that_shows_it(presses):
    assert presses["hint"].answers[-1] == presses["hint's picture"]
    hint = presses["hint"]._replace(answers=(picture_of(WHITE),))
    frames = [frame(0, 10, button=True), frame(50, 60), frame(100, 140, pixels=WHITE)]
    assert wait_of(hint, frames)[:3] == ("hint", "classic, row 2", 140)
    assert wait_of(hint, frames[:2]) is None


def test_the_twin_knows_how_long_an_animation_stands_still(presses):
    assert 100 <= presses["row"].silence <= 150
    assert presses["cursor"].silence == 0


def rows(empty=(), full=(), **gauges):
    walks = {table.EMPTY: empty, table.FULL: full, table.HURRY: ()}
    found = {name: Findings([Wait(*w, {}) for w in ws], **gauges) for name, ws in walks.items()}
    return {row.what.strip(): row for row in reversed(list(table.rows(found, 0, 10)))}


def test_the_worse_tour_counts():
    empty = [("screen", "a", time) for time in (100, 150, 421)]
    found = rows(empty, [("screen", "b", time) for time in (100, 190, 200)])
    assert str(found["Change of screen, median"]).split()[4:9] == ["190", "ms", "190", "ms", "ok"]
    assert str(found["worst"]).split()[1:7] == ["421", "ms", "420", "ms", "MISSED", "a;"]


def test_only_extremes_why_counts_and_a_wait_that_never_came_is_a_miss():
    whys = [("why", EXTREME, 500), ("why", "classic", 900)]
    assert rows(whys, whys)["Why? on Extreme"].measured == 500
    assert not rows(whys, whys[1:])["Why? on Extreme"].held


@pytest.mark.parametrize(("free", "held"), [(16 * KB, True), (16 * KB - 1, False)])
def test_the_heaps_budget_is_a_floor(free, held):
    assert rows(least_free=free)["Least free heap"].held == held


def test_every_cut_falls_inside_a_write_and_the_brief_ones_get_their_share():
    pages = [Operation(False, 0, 6000 + 100 * n, 6010 + 100 * n, b"", b"") for n in range(4)]
    writes = [Operation(True, 0, 0, 5000, b"", b""), *pages]
    cycles = cuts.aim(writes, 41, Random(1))
    assert [sum(w.start < cycle < w.end for cycle in cycles) for w in writes] == [21, 5, 5, 5, 5]


@pytest.mark.parametrize(
    ("screen", "on_battery", "with_a_computer"),
    [
        ("row 3", cuts.KEPT, cuts.KEPT),
        ("row 2", cuts.UNDONE, cuts.UNDONE),
        ("row 1", None, cuts.SINCE_PLUGGING),
        ("row 4", None, None),
        ("welcome", None, None),
    ],
)
def test_what_a_cut_in_the_third_row_may_lose(screen, on_battery, with_a_computer):
    clean = ["row 1", "row 2", "row 3", "row 4"]
    assert cuts.verdict(screen, clean, burst=1, computer=False) == on_battery
    assert cuts.verdict(screen, clean, burst=1, computer=True) == with_a_computer
