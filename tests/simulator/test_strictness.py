"""The stand-ins refuse what the firmware refuses."""

from contextlib import suppress

import pytest

from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.firmware.drive import Drive
from chave_desktop.simulator.firmware.system import Reset
from chave_desktop.simulator.interpreter import Interpreter

PRELUDE = """
import analogio, audiocore, audioio, bitmaptools, board, digitalio, keypad, microcontroller
import atexit, os, storage, supervisor, usb_hid, vectorio
from adafruit_display_text.bitmap_label import Label
from displayio import Bitmap, Group, Palette, TileGrid
from chave.draw.label import Font
bitmap, palette, group = Bitmap(8, 4, 2), Palette(2), Group()
grid = TileGrid(bitmap, pixel_shader=palette, width=3, height=2, tile_width=4, tile_height=4)
"""


def run(state, line, **circuit):
    (state / "CIRCUITPY" / "probe.py").write_text(PRELUDE + line)
    interpreter = Interpreter(Circuit(state, **circuit))
    interpreter.run("probe.py")
    return interpreter


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("Group(x=1.5)", TypeError),
        ("TileGrid(bitmap, pixel_shader=palette, x=2.0)", TypeError),
        ("Label(Font(bitmap), text='a', x=1.5)", TypeError),
        ("vectorio.Rectangle(pixel_shader=palette, width=2.5, height=1)", TypeError),
        ("vectorio.Rectangle(pixel_shader=palette, width=0, height=1)", ValueError),
        ("bitmap[8, 0]", IndexError),
        ("bitmap[-1] = 0", IndexError),
        ("bitmap[0, 0] = 2", ValueError),
        ("bitmap[0, 0] = -1", ValueError),
        ("bitmap.fill(2)", ValueError),
        ("bitmap.blit", AttributeError),
        ("Bitmap(width=1, height=1, value_count=2)", TypeError),
        ("grid[0] = 2", ValueError),
        ("grid[3, 0]", IndexError),
        ("grid[-1]", IndexError),
        ("TileGrid(Bitmap(300, 1, 2), pixel_shader=palette, tile_width=1)[0] = 256", ValueError),
        ("TileGrid(bitmap, pixel_shader=palette, tile_width=3)", ValueError),
        ("grid.hiden = True", AttributeError),
        ("group.hiden = True", AttributeError),
        ("group[0:1]", NotImplementedError),
        ("group.append(grid); Group().append(grid)", ValueError),
        ("palette[0] = (256, 0, 0)", ValueError),
        ("palette[2] = 0", IndexError),
        ("bitmaptools.fill_region(bitmap, 0, 0, 9, 1, 1)", ValueError),
        ("bitmaptools.fill_region(bitmap, 0, 0, 1, 1, 2)", ValueError),
        ("bitmaptools.blit(bitmap, bitmap, -1, 0)", ValueError),
        ("bitmaptools.blit(bitmap, Bitmap(1, 1, 4), 0, 0)", ValueError),
        ("board.DISPLAY.show(group)", AttributeError),
        ("board.DISPLAY.brightness = 1.5", ValueError),
        ("board.BUTTON_A", AttributeError),
        ("board.BATTERY", AttributeError),
        ("digitalio.DigitalInOut(board.D8); digitalio.DigitalInOut(board.NEOPIXEL)", ValueError),
        ("digitalio.DigitalInOut(board.TFT_LITE)", ValueError),
        ("digitalio.DigitalInOut(board.D5).value = True", AttributeError),
        ("analogio.AnalogIn(board.D5)", ValueError),
        ("audioio.AudioOut(board.D5)", ValueError),
        ("audiocore.RawSample([1, 2])", TypeError),
        ("audioio.AudioOut(board.A0, right_channel=board.D5)", ValueError),
        ("supervisor.runtime.auto_reload = False", AttributeError),
        ("keypad.ShiftRegisterKeys(clock=board.D5, data=board.D6, latch=board.D9)", TypeError),
        ("microcontroller.nvm[0:2] = b'abc'", ValueError),
        ("microcontroller.nvm[0:1] = [1]", NotImplementedError),
        ("open('saves/chave.sav', 'r+b')", OSError),
        ("usb_hid.disable()", RuntimeError),
        ("import typing", ImportError),
        ("import audiomixer", ImportError),
        ("import time; time.ticks_ms", AttributeError),
        ("next(iter([]), None)", TypeError),
        ("format(1)", NameError),
        ("FileNotFoundError", NameError),
    ],
)
def test_refused(state, line, error):
    with pytest.raises(error):
        run(state, line, usb_started=True)


def test_only_the_pygamer_has_a_stick(state):
    run(state, "board.JOYSTICK_X")
    with pytest.raises(AttributeError):
        run(state, "board.JOYSTICK_X", board_id="pybadge")


def test_boot_py_may_write_without_a_remount_only_on_firmware_10(state):
    run(state, "open('saves/chave.sav', 'r+b').close()", firmware=10)
    with pytest.raises(OSError, match="Read-only"):
        run(state, "open('saves/chave.sav', 'r+b')", firmware=9)


HELD = "storage.remount('/', False); file = open('saves/chave.sav', 'r+b'); file.seek(8192)\n"
RESET = "\nmicrocontroller.reset()"


def hazards(state, lines, **circuit):
    circuit = Circuit(state, **circuit)
    (state / "CIRCUITPY" / "probe.py").write_text(PRELUDE + HELD + lines)
    with suppress(Reset):
        Interpreter(circuit).run("probe.py")
    return " ".join(circuit.console)


@pytest.mark.parametrize(
    ("lines", "hazard"),
    [
        ("file.write(bytes(512)); file.flush()" + RESET, "its folder"),
        ("file.write(bytes(512)); file.close()" + RESET, "its folder"),
        ("file.write(bytes(512)); del file" + RESET, "its folder"),
        ("file.write(bytes(512))", "its folder"),
        ("file.seek(1 << 20)" + RESET, "the FAT"),
        ("file.seek(131072); file.write(bytes(512))" + RESET, "the FAT"),
        ("open('new.txt', 'wb').close()" + RESET, "the FAT"),
        ("file.seek(0); file.write(bytes(512)); os.sync()" + RESET, "shares with other files"),
        ("file.seek(130560); file.write(bytes(512)); os.sync()" + RESET, "shares with other"),
    ],
)
def test_whatever_a_cut_could_turn_into_damage_is_reported(state, lines, hazard):
    assert hazard in hazards(state, lines, alignment=3)


@pytest.mark.parametrize(("size", "sync", "kept"), [(512, 1, 512), (700, 1, 512), (512, 0, 0)])
def test_only_whole_blocks_that_were_synced_outlast_a_reset(state, size, sync, kept):
    lines = f"file.write(bytes({size})); atexit.register(microcontroller.reset)"
    assert hazards(state, lines + "; os.sync()" * sync) == ""
    assert (state / "CIRCUITPY/saves/chave.sav").read_bytes().count(0) == kept


@pytest.mark.parametrize(("firmware", "early"), [(9, False), (10, True)])
def test_a_computer_has_the_drive_until_it_ejects_it(state, firmware, early):
    circuit = Circuit(state, firmware=firmware, usb_started=True)

    def may_remount():
        try:
            Drive(circuit).remount("/", readonly=True)
        except RuntimeError:
            return False
        return True

    circuit.computer.plug()
    circuit.pass_time(200)
    assert (circuit.computer.connected, may_remount()) == (True, early)
    circuit.pass_time(2000)
    assert (circuit.computer.writable, may_remount()) == (True, False)
    circuit.computer.unplug()
    assert (circuit.computer.connected, may_remount()) == (False, False)
    circuit.computer.eject()
    assert may_remount()


def test_a_sample_plays_on_until_it_is_stopped(state):
    main = run(
        state,
        "import array; out = audioio.AudioOut(board.SPEAKER)\n"
        "out.play(audiocore.RawSample(array.array('H', [0, 1])))",
    ).main
    main.out._circuit.now += 60_000
    assert main.out.playing
    main.out.stop()
    assert not main.out.playing


def test_the_tick_counter_wraps_65_seconds_after_power_on(state):
    assert [Circuit(state, now=now).ticks_ms() for now in (65_535, 65_536)] == [2**29 - 1, 0]


def test_a_screen_costs_40960_bytes_and_a_tile_only_its_own(state):
    interpreter = run(
        state,
        "group.append(grid); board.DISPLAY.root_group = group; grid[1] = 1\n"
        "board.DISPLAY.refresh(); grid[0] = 0; board.DISPLAY.refresh(); board.DISPLAY.refresh()",
    )
    assert interpreter.firmware["board"].DISPLAY._panel.pixel_bytes == 40960 + 4 * 4 * 2
