"""Every board plays, with the parts that it has."""

import pytest
from PIL import Image

from chave_desktop.simulator.computer import Computer
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer
from chave_desktop.workshop.autoplay.tour import tour
from support.boards import EVERY, RP2040, fitted, lines, middle
from support.command import chave
from support.drives import put
from support.tester import OFF, RED, WHITE

SCREEN = "driver=st7789 clock=GP10 data=GP11 command=GP12 select=GP13 width=240 height=135"
EXTRAS = lines(
    display=SCREEN,
    buttons="a=GP6 b=GP7 start=GP8 select=GP9",
    stick="x=A0 y=GP27",
    sound="i2s=GP0 clock=GP2 word=GP1 amplifier=GP3",
    battery="pin=VOLTAGE_MONITOR divider=3",
)
REGISTER = lines(buttons="clock=GP2 data=GP3 latch=GP4")


@pytest.mark.parametrize("board", [*EVERY, EXTRAS, REGISTER], ids=[*EVERY, "extras", "register"])
def test_a_game_outlasts_the_power_and_is_won(switch_on, state, board):
    circuit = fitted(state, board)
    player = switch_on("classic", "1234", **circuit)
    player.play("2143")
    before = player.picture()
    player = switch_on(**circuit)
    assert (player.view.rows, player.picture()) == (1, before)
    player.pause_and("hint")
    player.play("1234")
    assert player.view.screen == "game_over" and "2 rows" in player.words


@pytest.mark.parametrize("board", RP2040)
def test_with_a_computer_the_save_waits_in_4_kb_of_nvm(switch_on, state, board):
    circuit = fitted(state, board)
    player = switch_on("classic", "1234", computer=Computer(plugged=True), **circuit)
    player.wait(1500)
    player.play("1111")
    assert (state / "nvm.bin").stat().st_size == 4096
    assert "chave.sav" not in [file for file, _ in player.circuit.erases]
    player = switch_on(**circuit)
    assert (player.view.rows, player.circuit.resets) == (1, 1)


@pytest.mark.parametrize(
    "board", ["breadboard", "picopad", "pimoroni_picosystem", "hack_club_sprig"]
)
def test_the_notes_have_the_pygamers_pitches(switch_on, state, board):
    player = switch_on("classic", "1234", **fitted(state, board))
    for tune in ("lost", "click"):  # These have the lowest note and the highest.
        player.app.context.signals.cue(tune)
        player.wait(1000)
    notes = player.circuit.notes
    assert [note.rate * 64 / len(note.samples) for note in notes] == [440, 370, 262, 2093]
    # After a note, PWM rests at the bottom, and I2S in the middle.
    rest = 0x8000 if "i2s" in player.circuit.build.sound else 0
    assert {(note.amplified, note.samples[-1]) for note in notes} == {(True, rest)}


def test_a_long_strip_shows_six_marks_without_blinking(switch_on, state):
    player = switch_on("codebreaker-extreme", "123456", **fitted(state, "breadboard"))
    player.play("124365")
    for _ in range(8):
        assert player.lights == [RED] * 2 + [WHITE] * 4 + [OFF] * 2
        player.wait(130)


@pytest.mark.parametrize(
    ("board", "settings", "checks", "help_"),
    [
        ("pygamer", "sound lights screen", "Stick Light Speaker Battery", "blinks"),
        ("pybadge", "sound lights screen", "Light Speaker Battery", "blinks"),
        ("breadboard", "sound lights screen", "Light Speaker", "The lights"),
        ("pimoroni_picosystem", "sound screen", "Speaker Battery", "Flags"),
        ("waveshare", "screen", "", "Flags"),
        pytest.param(
            EXTRAS, "sound lights", "Stick Light Speaker Battery", "The lights", id="extras"
        ),
    ],
)
def test_only_the_parts_that_are_there_are_offered(
    switch_on, state, board, settings, checks, help_
):
    player = switch_on(**fitted(state, board))
    player.more("help")
    player.press("left")
    assert [words for words in ("blinks", "The lights", "Flags") if words in player.words][
        0
    ] == help_
    assert ("light" in player.words) == ("lights" in settings)
    player.press("b")
    player.choose("settings")
    assert [item for item in player.view.items if item in "sound lights screen"] == settings.split()
    player.choose("selftest")
    player.settle()
    player.press("up")
    player.wait(1000)
    parts = ("Stick", "Light", "Speaker", "Battery")
    assert [part for part in parts if part in player.words] == checks.split()
    assert ("4000 mV" in player.words or "3999 mV" in player.words) == ("Battery" in checks)


def letter_at(picture, x, y):
    """The three columns of a round button's letter, each as five bits."""
    ground = picture.getpixel((x, y + 4))
    rows = [
        [picture.getpixel((x + 3 + i, y + 2 + j)) != ground for i in range(3)] for j in range(5)
    ]
    return "/".join("".join("#" if ink else "." for ink in row) for row in rows)


@pytest.mark.parametrize(
    ("board", "sign", "shape"),
    [
        ("waveshare", "Ⓐ", ".#./#.#/###/#.#/#.#"),
        ("waveshare", "Ⓟ", "#.#/#.#/.#./.#./.#."),
        ("pimoroni_picosystem", "Ⓢ", "#.#/#.#/.#./#.#/#.#"),
        ("hack_club_sprig", "Ⓐ", "#../#../#../#../###"),
        ("hack_club_sprig", "Ⓑ", "#.#/#.#/##./#.#/#.#"),
    ],
)
def test_the_legends_show_the_letters_on_the_buttons(switch_on, state, board, sign, shape):
    player = switch_on(**fitted(state, board))
    player.app.screen.canvas.footer(sign)
    player.app.device.display.refresh()
    assert letter_at(middle(player.picture()), 75, 117) == shape


def spill(player):
    """How far the open screen reaches beyond the picture, on its worst side."""
    [layers, *_] = player.circuit.panel.root_group._layers
    reaches = [0]
    for layer, scale, (left, top) in player._placed(layers):
        width = layer.width * getattr(layer, "tile_width", 1)
        height = layer.height * getattr(layer, "tile_height", 1)
        x, y = left + scale * layer.x, top + scale * layer.y
        right, bottom = x + scale * width, y + scale * height
        reaches += [-x, -y, right - 160, bottom - 128]
    return max(reaches)


def test_no_screen_of_the_tour_reaches_beyond_the_black_rim(switch_on, state):
    player = switch_on(**fitted(state, "picopad"))
    assert 0 < max(spill(player) for _ in tour(player)) <= player.module("hardware.panel")._RIM


def test_a_larger_screen_has_the_picture_in_its_middle_and_no_more(switch_on, state):
    player = switch_on()
    player.start("master")
    player.keys("select a")
    player.play("12345")
    expected = Image.new("RGB", (240, 135))
    expected.paste(switch_on().picture(), (40, 3))
    player = switch_on(**fitted(state, EXTRAS))
    assert spill(player) > 0 and player.picture() == expected


def test_linked_a_pygamer_loads_nothing_of_the_other_boards(tmp_path, linked_as_text):
    put(tmp_path / "CIRCUITPY", files := linked_as_text)
    with SimulatedPlayer(tmp_path) as player:
        assert player.view.screen == "welcome"
        modules = player.handheld.interpreter.modules.values()
        loaded = b"".join(files[module.__file__[1:]] for module in modules)
    for word in (b"PWMAudioOut", b"I2SOut", b"FourWire", b"SW_UP", b"rowstart", b"CHAVE_NAME"):
        assert word in b"".join(files.values()) and word not in loaded


def test_play_takes_an_id_a_kit_or_a_file_and_one_state_serves_them_all(tmp_path):
    (mine := tmp_path / "mine.toml").write_bytes(EXTRAS)
    shot, state = tmp_path / "shot.png", tmp_path / "state"
    sizes = {"Picopad": (320, 240), mine: (240, 135), "pimoroni_picosystem": (240, 240)}
    for board, size in (sizes | {"pygamer": (160, 128)}).items():
        result = chave("play", "--board", board, "--state", state, "--screenshot", shot)
        with Image.open(shot) as picture:
            assert (result.err, picture.size) == ("", size)
            assert len(picture.getcolors()) > 3
    assert not list(state.glob("CIRCUITPY/lib/adafruit_st77*"))
    mine.write_bytes(lines(sound="pwm=GP2"))
    assert "GP2 is used twice" in chave("play", "--board", mine, "--json").refusal
