"""The stand-ins for an RP2040's firmware refuse and allow what it does."""

import pytest

from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.interpreter import Interpreter

PRELUDE = """
import array, audiocore, audiopwmio, board, busdisplay, busio, displayio, fourwire, keypad, os
def screen(clock, data):
    bus = fourwire.FourWire(busio.SPI(clock, data), command=board.GP20, chip_select=board.GP17)
    return busdisplay.BusDisplay(bus, b"", width=160, height=128)
"""


def run(state, line, board="breadboard", **circuit):
    (state / "CIRCUITPY/probe.py").write_text(PRELUDE + line)
    Interpreter(circuit := Circuit(state, board, **circuit)).run("probe.py")
    return circuit


@pytest.mark.parametrize(
    ("board", "line", "error"),
    [
        ("breadboard", "import audioio", ImportError),
        ("pygamer", "pass", ImportError),  # It has no audiopwmio.
        ("breadboard", "board.DISPLAY", AttributeError),
        ("breadboard", "board.GP29", AttributeError),
        ("pimoroni_picosystem", "board.GP11", AttributeError),
        ("breadboard", "busio.SPI(board.GP18, board.GP11)", ValueError),
        ("breadboard", "screen(board.GP18, board.GP19).brightness = 1", RuntimeError),
        ("hack_club_sprig", "screen(board.GP2, board.GP3)", RuntimeError),
        ("hack_club_sprig", "audiopwmio.PWMAudioOut(board.GP0)", RuntimeError),
        ("breadboard", "keypad.Keys([board.A0, board.GP26], value_when_pressed=False)", ValueError),
    ],
)
def test_refused(state, board, line, error):
    with pytest.raises(error):
        run(state, line, board)


@pytest.mark.parametrize(("asked", "played"), [(524, []), (1046, [1907]), (2096, [2096])])
def test_pwm_cannot_be_paced_slowly(state, asked, played):
    sample = f"audiocore.RawSample(array.array('H', [0, 1]), sample_rate={asked})"
    circuit = run(state, f"audiopwmio.PWMAudioOut(board.GP15).play({sample})")
    assert [note.rate for note in circuit.notes] == played


@pytest.mark.parametrize(("pins", "refreshes"), [("GP18, board.GP19", 1), ("GP2, board.GP3", 0)])
def test_a_screen_on_the_wrong_pins_stays_dark(state, pins, refreshes):
    assert run(state, f"screen(board.{pins}).refresh()").panel.refreshes == refreshes


def test_a_value_with_no_quotes_is_text_on_10_and_an_error_on_9(state):
    (state / "CIRCUITPY/settings.toml").write_text("A = 'b' # c\n[d]\nE = \"f\"\n")
    assert run(state, "print(os.getenv('A'), os.getenv('E'))").console == ["'b' None"]
    with pytest.raises(ValueError):
        run(state, "os.getenv('A')", firmware=9)
