"""A row's marks arrive one by one."""

from itertools import combinations, pairwise

import pytest

from support.tester import OFF, RED, WHITE

# About what the firmware takes, so that a save or an import between two marks would delay one.
SLOW = {"import": 25, "collect": 15, "write": 74}


def arrivals(player, row, count):
    """Holds A. For each mark: the time, the marks in view, the lights, the notes and the writes."""
    circuit, seen = player.circuit, []
    player.think_slowly()  # A long frame would be over before the note was noticed.
    player.tune()
    player.handheld.set_key("a", True)
    for _ in range(300):
        player.wait(10)
        if notes := player.tune():
            seen.append((circuit.now, player.marks(row), player.lights, notes, player.saves))
        if len(seen) == count:
            break
    return zip(*seen, strict=True)


@pytest.mark.parametrize("row", [0, 5], ids=["first", "as the pegs shrink"])
@pytest.mark.parametrize("count", [0, 1], ids=["plain", "counting codes"])
def test_each_mark_has_its_note_and_its_light_evenly_and_after_the_save(switch_on, row, count):
    player = switch_on("classic", "1234", settings={"count": count})
    for _ in range(row):
        player.play("1111")
    player.enter("1243")
    player.circuit.durations = SLOW
    times, marks, lights, notes, writes = arrivals(player, row, 4)
    assert marks == ((1, 0), (2, 0), (2, 1), (2, 2))
    assert list(lights) == [[RED, RED, WHITE, WHITE][:n] + [OFF] * (5 - n) for n in (1, 2, 3, 4)]
    assert notes[0] == notes[1] != notes[2] == notes[3]
    gaps = [later - earlier for earlier, later in pairwise(times)]  # On the simulated clock.
    assert 100 <= min(gaps) <= max(gaps) <= min(gaps) + 20
    assert set(writes) == {row + 1}


def test_a_press_brings_all_the_marks_at_once_and_still_counts(switch_on):
    player = switch_on("cores-3", "123456")
    player.send("654321")
    assert sum(player.marks(0)) < 3
    player.press("right")
    assert (player.marks(0), player.view.slot) == ((0, 6), 1)


def test_each_colour_has_its_own_note(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    player.keys("up " * 10)
    notes = player.tune()
    assert len(set(notes)) == 10
    player.keys("right down")
    assert player.tune() == notes[-1:]


@pytest.mark.parametrize("style", range(4))
def test_the_marks_read_in_greyscale_with_the_lights_and_the_sound_off(switch_on, style):
    player = switch_on("classic", "1234", settings={"marks": style, "lights": 0, "sound": 0})
    player.play("1355")
    assert "● 1 in place  ○ 1 elsewhere" in player.words
    board, grey = player.board, player.picture().convert("L")
    x, y = board.tray_x + 8, board.top(0)
    places = [grey.crop((x + 8 * n, y, x + 8 * n + 8, y + 16)).tobytes() for n in range(3)]
    for one, other in combinations(places, 2):  # A black mark, a white one and an empty place.
        assert sum(abs(a - b) > 80 for a, b in zip(one, other, strict=True)) >= 12
