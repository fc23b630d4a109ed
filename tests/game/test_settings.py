import pytest

from support.oracle import code
from support.tester import OFF


def change(player, item, keys):
    player.press("start")
    player.choose("settings")
    player.go_to(item)
    player.keys(keys + " b b")


@pytest.mark.parametrize(
    ("locale", "word"), [("en_US", "Classic"), ("pt_BR", "Clássico"), ("ja", "Classic")]
)
def test_the_first_language_follows_the_firmware(switch_on, locale, word):
    assert word in switch_on(locale=locale).words


def test_a_chosen_language_outlasts_the_power_and_the_firmware(switch_on):
    player = switch_on()
    player.choose("settings")
    player.press("right")
    assert "Definições" in player.words
    player.wait(1500)
    assert "Clássico" in switch_on().words


def test_every_setting_persists_with_one_write_for_a_run_of_changes(switch_on):
    player = switch_on()
    before = dict(player.app.context.session.settings)
    player.choose("settings")
    player.keys("down left " * len(before))
    player.wait(1500)
    after = player.app.context.session.settings
    assert all(after[name] != before[name] for name in before)
    assert player.circuit.nvm_writes == 1
    assert switch_on().app.context.session.settings == after


def test_brightness_of_the_screen_and_of_the_lights(switch_on):
    player = switch_on("classic", "1234")
    player.send("1111")
    dim = player.circuit.lights[0][0]
    change(player, "lights", "right")
    assert player.circuit.lights[0][0] > 2 * dim
    change(player, "lights", "right")
    assert player.lights == [OFF] * 5
    change(player, "screen", "left left")
    assert player.circuit.panel.brightness == 0.5


def test_every_peg_has_a_digit_of_its_own_unless_they_are_switched_off(switch_on):
    def digits():
        picture, shapes = player.picture(), set()
        for peg in range(10):
            x, y = 96 + 11 * (peg % 5), 44 + 11 * (peg // 5)
            body = picture.getpixel((x + 1, y + 5))
            shapes.add(
                tuple(picture.getpixel((x + 3 + n % 5, y + 3 + n // 5)) != body for n in range(25))
            )
        return shapes

    player = switch_on("codebreaker-extreme")
    shapes = digits()
    assert len(shapes) == 10
    change(player, "digits", "a")
    assert digits() == {(False,) * 25}


def test_a_new_row_can_start_as_a_copy_of_the_last(switch_on):
    player = switch_on("classic", "1234", settings={"copy": 1})
    player.send("6543")
    assert (player.view.draft, player.view.slot) == (code("6543"), 0)


def test_help_marks_the_same_example_under_both_rules(switch_on):
    player = switch_on()
    player.choose("help")
    player.keys("right " * 4)
    assert "1,2  ● anywhere 1,0  ● paired" in player.words
    assert (player.marks_at(48, 94, 4), player.marks_at(48, 105, 4)) == ((1, 2), (1, 0))


def test_the_self_test(switch_on):
    player = switch_on(settings={"sound": 0, "lights": 0}, millivolts=3901)
    player.choose("settings")
    player.choose("selftest")
    player.settle()
    for key in ("up", "down", "left", "right", "a", "b", "start", "select"):
        player.press(key)
        assert f"Button {key.title()} " in player.words
    assert all(note.amplified for note in player.circuit.notes) and player.circuit.notes
    order = []
    for _ in range(5):
        player.wait(400)
        order.append([light != OFF for light in player.lights].index(True))
    assert order == [(order[0] + step) % 5 for step in range(5)]
    assert "35008 · 33152" in player.words
    assert "3900 mV" in player.words
    assert player.words.count(" ms") == 2
    player.press("b", hold=True)
    assert (player.view.screen, player.lights) == ("settings", [OFF] * 5)
    assert "SPEAKER_ENABLE" not in player.circuit.high_pins
