"""A slip in a description is named: by `chave flash` before it writes, and else by the board."""

import shutil
from types import SimpleNamespace

import pytest

from chave_desktop.flashing import faults, payload, room
from chave_desktop.simulator.builds import every_build
from support.boards import fitted, lines, pico
from support.command import chave
from support.drives import OLD_GAME, flash, put, snapshot, use_game

BUTTONS = "up=GP2 down=GP3 left=GP4 right=GP5 a=GP6 b=GP7 start=GP8"
SCREEN = "driver=st7735r clock=GP18 data=GP19 command=GP20 select=GP17"
SIZED = SCREEN + " width=160 height=128"
CLEAN = lines()

# The part, its line, and what the flasher says. The last is what the board says, if that differs.
SLIPS = [
    ("buttons", BUTTONS, "no select=", None),
    ("buttons", BUTTONS + " selcet=GP9", "unknown word selcet", None),
    ("buttons", BUTTONS + " select=GP99", "no pin GP99", None),
    ("buttons", BUTTONS + " select=gp9", "no pin gp9", None),
    ("buttons", BUTTONS + " select=board_id", "no pin board_id", None),
    ("buttons", BUTTONS + " select = GP9", "select is not name=value", None),
    ("buttons", BUTTONS + " start=GP9", "start= comes twice", None),
    ("buttons", BUTTONS + " select=GP2", "GP2 is used twice: also for up in CHAVE_BUTTONS", None),
    ("buttons", BUTTONS + " select=GP22", "also for backlight in CHAVE_DISPLAY", None),
    ("buttons", BUTTONS + "\xa0select=GP9", "a space is not plain ASCII", None),
    ("buttons", "clock=GP2 data=GP3", "no latch=", None),
    ("battery", "pin=A2 divider=2", "A2 is used twice: also for neopixel", None),
    ("battery", "pin=GP0 divider=2", "GP0 is no analog input", "Invalid pin"),
    ("stick", "x=GP26 y=GP1", "GP1 is no analog input", "Invalid pin"),
    ("display", SIZED.replace("st7735r", "ili9341"), "no driver ili9341: use st7735r or", None),
    ("display", SCREEN + " width=128 height=160", "width=128 is too small", None),
    ("display", SCREEN + " width=160 height=80", "height=80 is too small", None),
    ("display", SCREEN + " width=160px height=128", "width must be a whole number", None),
    ("display", SIZED + " rotation=45", "rotation must be 0, 90", None),
    ("display", SIZED + " bgr=true", "bgr must be a whole number from 0 to 1", None),
    ("display", SIZED.replace("GP18", "GP16"), "clock must be GP2, GP6", "Invalid pins"),
    ("display", SIZED.replace("GP19", "GP11"), "one of GP3, GP7, GP19, GP23", "Invalid pins"),
    ("sound", "dac=GP26", "has no DAC", "no module named 'audioio'"),
    ("sound", "i2s=GP0 clock=GP10 word=GP12", "must be neighbours", "must be sequential"),
    ("sound", "pwm=GP23", "shares its timer with the backlight, GP22", "All timers in use"),
    ("sound", "pwm=GP15 right=GP14", "unknown word right", None),
    ("lights", "neopixel=GP28 count=3", "count must be a whole number from 5", None),
    ("labels", "start=Menu", "start must be a capital letter", None),
]


@pytest.fixture
def small_game(monkeypatch):
    use_game(monkeypatch, OLD_GAME)


def refusal(drive, *options):
    before = snapshot(drive)
    message = chave("flash", "--drive", drive, *options).refusal
    assert snapshot(drive) == before
    return message


@pytest.mark.parametrize(("part", "line", "words", "_"), SLIPS)
def test_the_flasher_names_the_line_and_the_slip(tmp_path, part, line, words, _):
    settings = lines(**{part: line})
    message, last = refusal(pico(tmp_path, settings)), settings.count(b"\n")
    assert f"settings.toml, line {last}: in CHAVE_{part.upper()}, " in message and words in message


@pytest.mark.parametrize(("part", "line", "words", "own_words"), SLIPS)
def test_so_does_the_board_with_its_screen_started(switch_on, state, part, line, words, own_words):
    put(state / "CIRCUITPY", {"settings.toml": lines(**{part: line})} | payload.driver("st7735r"))
    player = switch_on(errors=True, board_id="breadboard")
    [message] = player.circuit.console
    assert f"CHAVE_{part.upper()}:" in message and (own_words or words) in message
    assert not player.handheld.ended and player.circuit.autoreload
    assert bool(player.circuit.screen_pins) == (part != "display")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (b"\xef\xbb\xbf" + CLEAN, "line 1: a byte order mark"),
        (CLEAN.decode().encode("utf-16"), "UTF-16"),
        (CLEAN.replace(b"\n", b"\r"), "CR alone"),
        (CLEAN.replace(b'"', b"'"), "line 1: its value must be on one line, between plain double"),
        (CLEAN.replace(b'"', "”".encode()), "plain double quotes"),
        (CLEAN.replace(b'"pwm=GP15"', b"pwm=GP15"), "line 4: its value"),
        (CLEAN.replace(b'"pwm=GP15"', b'"""\npwm=GP15\n"""'), "line 4: its value"),
        (CLEAN.replace(b" a=GP6", b"\n a=GP6"), "line 3: its value"),
        (b"[wifi]\n" + CLEAN, "line 2: move CHAVE_NAME above the first [table]"),
        (CLEAN.replace(b"CHAVE_SOUND", b"chave_sound"), "starts with just CHAVE_SOUND ="),
        (CLEAN.replace(b"CHAVE_SOUND =", b"CHAVE_SOUND:"), "starts with just CHAVE_SOUND ="),
        (CLEAN.replace(b"CHAVE_SOUND", b'"CHAVE_SOUND"'), "starts with just CHAVE_SOUND ="),
        (CLEAN.replace(b"SOUND =", "SOUND\xa0=".encode()), "starts with just CHAVE_SOUND ="),
        (CLEAN.replace(b"CHAVE_LIGHTS", b"CHAVE_LIGHT"), "starts with just CHAVE_LIGHTS ="),
        (CLEAN.replace(b"CHAVE_SOUND", b"CHAVE_BUZZER"), "CHAVE_BUZZER is unknown"),
        (CLEAN + b'CHAVE_SOUND = "pwm=GP14"\n', "line 6: CHAVE_SOUND is on line 4 already"),
        (CLEAN.replace(b"Breadboard", b"Jo\xe3o"), "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_toml_that_the_firmware_would_misread_is_refused(tmp_path, settings, words):
    assert words in refusal(pico(tmp_path, settings))


@pytest.mark.parametrize(
    "settings",
    [
        CLEAN.replace(b"\n", b"\r\n"),
        CLEAN.rstrip(),
        CLEAN.replace(b" = ", b"=")
        .replace(b"CHAVE", b"\t CHAVE")
        .replace(b'"\n', b'" # Jo\xe3o\n\n'),
        b"\xef\xbb\xbf# CHAVE_SOUND = 'old'\n" + CLEAN,
        b"CHAVE_API = 'abc'\nnot TOML at all\n" + CLEAN + b"[other]\nname = 1\n",
        CLEAN.replace(b"GP15", b"GP1\\u0035"),
    ],
    ids=["crlf", "no last newline", "spaces and comments", "bom", "others' lines", "escape"],
)
def test_what_the_firmware_reads_well_is_flashed_and_plays(switch_on, state, tmp_path, settings):
    flash(pico(tmp_path / "drive", settings), "--dry-run")
    circuit = fitted(state, "breadboard")
    (state / "CIRCUITPY/settings.toml").write_bytes(settings)
    player = switch_on("classic", **circuit)
    player.press("up")
    assert [note.pins for note in player.circuit.notes] == [("GP15",)]


def test_a_pico_with_no_description_is_told_what_to_write(switch_on, tmp_path):
    message = refusal(drive := pico(tmp_path / "drive"))
    assert "Write CHAVE_DISPLAY and CHAVE_BUTTONS" in message and "--kit" in message
    assert "Rename settings.toml.txt" in refusal(put(drive, {"settings.toml.txt": CLEAN}))
    [printed] = switch_on(errors=True, board_id="breadboard").circuit.console
    assert printed.startswith("In settings.toml,\nCHAVE_DISPLAY:\nwrite this line")


@pytest.mark.parametrize(
    ("board", "line", "words"),
    [
        ("pimoroni_picosystem", 'CHAVE_LIGHTS = "neopixel=LCD_CS"', "the board's own screen"),
        ("hack_club_sprig", 'CHAVE_SOUND = "pwm=GP0"', "with the backlight, GP17"),
        ("hack_club_sprig", 'CHAVE_LIGHTS = "neopixel=GP9"', "used twice"),
        ("pygamer", 'CHAVE_SOUND = "dac=A0"', "a PyGamer has no heap to spare"),
    ],
)
def test_a_line_for_a_known_board_is_checked_against_its_own_parts(tmp_path, board, line, words):
    assert words in refusal(pico(tmp_path, line.encode(), board))


def test_a_line_takes_the_place_of_a_known_boards_own(switch_on, state):
    mine = 'CHAVE_SOUND = ""\nCHAVE_LIGHTS = "neopixel=GP0"\nCHAVE_NAME = "Mine"\n'
    (state / "CIRCUITPY/settings.toml").write_text(mine)
    player = switch_on(board_id="hack_club_sprig")
    player.more("settings")
    assert "lights" in player.view.items and "sound" not in player.view.items
    player.choose("selftest")
    assert "Self-test: Mine" in player.words


@pytest.mark.parametrize(
    ("board", "chip", "words"),
    [
        ("raspberry_pi_pico_w", "rp2040", "too small a drive (0.5 MB) and heap. Install the plain"),
        ("pajenicko_picopad", "rp2040", "circuitpython.org/board/raspberry_pi_pico"),
        ("feather_m0_express", "samd21g18", "32 KB of RAM"),
    ],
)
def test_a_board_that_is_too_small_is_told_why(tmp_path, board, chip, words):
    assert words in refusal(pico(tmp_path, CLEAN, board, chip=chip), "--kit", "picopad")


def test_so_is_any_other_small_drive_or_heap(switch_on, state, tmp_path, monkeypatch):
    usage = SimpleNamespace(free=490 * 1024, total=492 * 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda drive: usage)
    assert "the whole drive has 492" in refusal(pico(tmp_path / "drive", CLEAN, "other"))
    player = switch_on(errors=True, free_heap=100 * 1024, **fitted(state, "breadboard"))
    assert "leaves 100 KB of heap" in player.circuit.console[0]


@pytest.mark.usefixtures("small_game")
def test_advice_fits_a_board_with_no_reset_button(tmp_path):
    drive = pico(tmp_path / "drive", CLEAN)
    info = b"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
    bootloader = refusal(put(tmp_path / "boot", {"INFO_UF2.TXT": info}))
    said = flash(drive), flash(drive, "--remove"), faults.read_only(drive).message, bootloader
    assert not any("reset" in words for words in said)
    assert "unplug" in said[0] and "BOOTSEL" in said[2] and "UF2 file" in bootloader


@pytest.mark.parametrize(("board", "size"), [("breadboard", 512), ("pimoroni_picosystem", 2048)])
def test_on_windows_room_is_counted_in_the_boards_own_clusters(tmp_path, monkeypatch, board, size):
    drive = pico(tmp_path, board=every_build()[board].board_id)
    monkeypatch.setattr(room, "sys", SimpleNamespace(platform="win32"))
    assert room.cluster_size(drive) == size
