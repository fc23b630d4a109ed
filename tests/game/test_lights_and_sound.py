import pytest

from support.tester import OFF, RED, WHITE


@pytest.mark.parametrize("pegs", [4, 5, 6])
def test_every_answer_looks_different_on_the_lights(switch_on, pegs):
    player, looks = switch_on("classic", "1234"), {}
    for black in range(pegs + 1):
        for white in range(pegs + 1 - black):
            player.app.context.signals.show((black, white))
            player.wait(20)
            look = set()
            for _ in range(10):
                look.add(tuple(player.lights))
                player.wait(100)
            looks[black, white] = frozenset(look)
            player.app.context.power.wake()
    assert len(set(looks.values())) == len(looks)


def test_the_sixth_mark_blinks_on_the_last_light_with_a_dark_gap(switch_on):
    player = switch_on("cores-3", "123456")
    player.send("123451")
    player.wait(1500)
    last = []
    for _ in range(40):
        assert player.lights[:4] == [RED] * 4
        if last[-1:] != player.lights[4:]:
            last.append(player.lights[4])
        player.wait(50)
    assert last[last.index(RED) :][:4] == [RED, OFF, WHITE, OFF]


def test_the_lights_start_dim_celebrate_a_win_and_then_show_it(switch_on):
    player = switch_on("classic", "1234")
    player.send("1234")
    player.wait(900)
    assert len(set(player.circuit.lights)) == 5
    player.wait(1200)
    assert player.lights == [RED] * 4 + [OFF]
    assert player.circuit.lights[0][0] < 40


def test_each_cue_has_its_own_sound(switch_on):
    player, cues = switch_on("classic", "1234"), []

    def listen():
        player.wait(2000)
        cues.append(tuple(player.tune()))

    for keys in ("up", "a:hold"):
        player.keys(keys)
        listen()
    for guess in ("5555", "1555", "2555", "1234"):
        player.enter(guess)
        player.tune()
        player.press("a", hold=True)
        listen()
    player.settle()
    player.keys("a start")
    player.choose("abandon")
    player.wait(500)
    player.tune()
    player.agree()
    listen()
    assert all(cues)
    assert len(set(cues)) == 7


def test_a_tune_does_not_hold_up_the_buttons(switch_on):
    player = switch_on("cores-3", "123456")
    player.keys("select")  # It is refused, with two notes.
    assert len(player.tune()) == 1
    player.handheld.set_key("right", True)
    player.wait(20)
    assert (player.view.slot, player.tune()) == (1, [])
    player.wait(200)
    assert player.tune()


def test_with_sound_off_even_the_headphones_get_nothing(switch_on):
    player = switch_on("classic", "1234", settings={"sound": 0})
    player.play("1234")
    assert player.circuit.notes == []
    assert "SPEAKER_ENABLE" not in player.circuit.high_pins


def test_the_amplifier_stays_on_to_the_end_of_a_low_note(switch_on):
    player = switch_on("classic", "1234")
    player.enter("5555")
    player.think_slowly()  # A long frame would be over before the note was noticed.
    player.tune()
    player.handheld.set_key("a", True)
    while not player.circuit.notes:
        player.wait(10)
    [note] = player.circuit.notes
    player.wait(1000 * len(note.samples) // note.rate - 20)
    assert "SPEAKER_ENABLE" in player.circuit.high_pins
    player.wait(50)
    assert "SPEAKER_ENABLE" not in player.circuit.high_pins


@pytest.mark.parametrize("key", ["up", "a", "a:hold", "b:hold", "up:hold", "start"])
def test_an_idle_board_dims_and_the_press_that_wakes_it_does_nothing_else(switch_on, key):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.enter("2222")
    player.circuit.pass_time(238_000)  # Sitting through each frame would slow the tests.
    player.wait(1000)
    awake = player.view, player.circuit.panel.brightness, player.circuit.lights[0]
    player.wait(1500)
    assert player.circuit.panel.brightness < awake[1] / 5
    assert 0 < player.circuit.lights[0][0] < awake[2][0] / 5
    player.keys(key)
    assert (player.view, player.circuit.panel.brightness, player.circuit.lights[0]) == awake


def test_the_low_battery_sign_comes_and_goes_without_flicker(switch_on):
    player, corners = switch_on(), []
    for millivolts in (4000, 3400, 3550, 3700):
        player.circuit.millivolts = millivolts
        player.wait(5100)
        corners.append(player.picture().crop((150, 0, 160, 11)).tobytes())
    assert corners[0] == corners[3] != corners[1] == corners[2]


def test_the_amplifier_is_on_only_while_a_tune_plays(switch_on):
    player = switch_on("classic", "1234")
    assert "SPEAKER_ENABLE" not in player.circuit.high_pins
    player.send("1243")
    player.wait(2000)
    assert [note.amplified for note in player.circuit.notes[-4:]] == [True] * 4
    assert "SPEAKER_ENABLE" not in player.circuit.high_pins


@pytest.mark.parametrize(
    ("board", "pins"), [("pygamer", ("SPEAKER", "A1")), ("pybadge", ("SPEAKER",))]
)
def test_headphones_get_both_ears(switch_on, board, pins):
    player = switch_on("classic", "1234", board_id=board)
    player.press("up")
    [note] = player.circuit.notes
    assert (note.pins, note.samples[:2]) == (pins, (0xBF00, 0x4100))


def test_the_quiet_level_plays_the_same_note_at_an_eighth_of_the_swing(switch_on):
    def heard(level):
        player = switch_on("classic", "1234", settings={"sound": level})
        player.press("up")
        (note,) = player.circuit.notes
        return note.rate, max(note.samples) - min(note.samples)

    (pitch, loud), (same_pitch, quiet) = heard(2), heard(1)
    assert pitch == same_pitch and 7 < loud / quiet < 9
