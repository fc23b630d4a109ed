import re
import unicodedata

import pytest

from chave_desktop.simulator.state import saved
from support.oracle import anywhere, code, paired
from support.tester import OFF


def change(player, item, keys):
    player.press("start")
    player.choose("settings")
    player.go_to(item)
    player.keys(keys + " b b")


@pytest.mark.parametrize(
    ("locale", "word"), [("en_US", "Easy"), ("pt_BR", "Fácil"), ("ja", "Easy")]
)
def test_the_language_first_offered_follows_the_firmware(switch_on, locale, word):
    player = switch_on(locale=locale)
    player.to_menu()
    assert word in player.words


def test_a_chosen_language_outlasts_the_power_and_the_firmware(switch_on):
    player = switch_on()
    player.more("settings")
    player.press("right")
    assert "Definições" in player.words
    player.wait(1500)
    assert "Fácil" in switch_on().words


def test_every_setting_persists_with_one_write_for_a_run_of_changes(switch_on):
    player = switch_on()
    before = dict(player.app.context.session.settings)
    player.more("settings")
    writes = player.saves
    player.keys("down left " * len(before))
    player.wait(1500)
    after = player.app.context.session.settings
    assert all(after[name] != before[name] for name in before)
    assert player.saves == writes + 1
    assert switch_on().app.context.session.settings == after


def test_brightness_of_the_screen_and_of_the_lights(switch_on):
    player = switch_on("classic", "1234")
    player.play("1111")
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
            x, y = 148, 14 + 11 * peg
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
    player.play("6543")
    assert (player.view.draft, player.view.slot) == (code("6543"), 0)


def test_help_marks_each_games_example_by_that_games_rule(switch_on):
    player = switch_on()
    player.more("help")
    player.press("right")
    for title, rule in [("Classic", paired), ("Codebreaker", paired), ("Jogo das Cores", anywhere)]:
        player.press("right")
        assert player.words.startswith(title)
        *rows, marks = re.search(r"(\S+) is the code, so (\S+) gets (\S+)", player.words).groups()
        secret, guess = ([int(unicodedata.numeric(peg)) for peg in row] for row in rows)
        black, white = rule(secret, guess)
        assert marks == "●" * black + "○" * white
    assert anywhere(secret, guess) != paired(secret, guess)


@pytest.mark.parametrize(
    ("level", "title"),
    [("classic", "Classic"), ("codebreaker-hard", "Codebreaker"), ("cores-2", "Jogo das Cores")],
)
def test_help_opens_at_the_current_game_from_the_menu_and_from_the_pause(switch_on, level, title):
    player = switch_on()
    player.to_menu()
    player.go_to(level)
    player.press("select")
    assert (player.view.screen, player.lines()[0].words) == ("help", title)
    player.press("b")
    player.start(level)
    player.pause_and("help")
    assert (player.view.screen, player.lines()[0].words) == ("help", title)
    player.press("b")
    assert (player.view.screen, player.view.level) == ("solo", level)


def test_leaving_the_help_comes_back_to_the_card_that_it_was_opened_from(switch_on):
    player = switch_on()
    player.to_menu()
    player.go_to("cores-2")
    player.keys("select b")
    assert (player.view.screen, player.view.item) == ("menu", "cores-2")


def test_the_self_test(switch_on):
    player = switch_on(settings={"sound": 0, "lights": 0}, millivolts=3901)
    player.more("settings")
    player.choose("selftest")
    player.settle()
    for key in ("up", "down", "left", "right", "a", "b", "start", "select"):
        player.press(key)
        assert key.title() in [line.words for line in player.lines() if line.top == 19]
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


@pytest.mark.parametrize("way_out", ["b", "start"])
def test_leaving_the_settings_or_the_custom_game_saves_them_at_once(switch_on, state, way_out):
    player = switch_on()
    player.start("custom")
    player.keys("right " + way_out)
    assert saved(state).custom.pegs == 5
    player.more("settings")
    player.keys("down right " + way_out)
    assert saved(state).settings["sound"] == 0
