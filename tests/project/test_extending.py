"""The extensions that docs/architecture.md describes, each tried on a flashed drive."""

from hardware.boards import BOARDS
from support.tester import RED


def insert(state, file, before, addition):
    path = state / "CIRCUITPY" / file
    text = path.read_text(encoding="utf-8")
    assert before in text
    path.write_text(text.replace(before, addition + before, 1), encoding="utf-8")


def test_a_variant_is_one_row_and_its_name(switch_on, state):
    switch_on("classic").send("1111")
    insert(
        state,
        "rules/variants.py",
        '    ("logik"',
        '    ("cores-4", 3, 5, 7, 2, "anywhere", False, CORES),\n',
    )
    insert(state, "lib/chave/texts/en.txt", "cores-1 =", "cores-4 = Cores IV\n")
    player = switch_on()
    player.keys("start up a")
    player.go_to("cores")
    player.keys("left a a")
    assert "Cores IV Row 1/7 ● anywhere max 2 alike" in player.words
    player.send(player.view.secret)
    player.keys("a a start")
    player = switch_on()
    player.choose("results")
    player.keys("left left")
    assert "Jogo das Cores IV" in player.words
    assert "1 row, 2026-03-15 A" in player.words


def test_a_language_is_one_file(switch_on, state):
    folder = state / "CIRCUITPY/lib/chave/texts"
    english = (folder / "en.txt").read_text(encoding="utf-8")
    (folder / "fr.txt").write_text(
        english.replace("= English", "= Français"), encoding="utf-8", newline="\r\n"
    )
    player = switch_on()
    player.choose("settings")
    player.keys("right b")
    player = switch_on()
    player.choose("settings")
    assert "◀ Français ▶" in player.words


def test_a_board_is_one_record(switch_on, state, monkeypatch):
    record = (
        '    "handy": Board("Handy", _REGISTER, _KEYS, None, "D8", ("A0", None), "D5", "A6"),\n'
    )
    insert(state, "hardware/boards.py", '    "pybadge":', record)
    monkeypatch.setitem(BOARDS, "handy", BOARDS["pybadge"])
    player = switch_on("classic", "1234", board_id="handy")
    player.send("1111")
    assert player.lights[0] == RED


COUNTDOWN = """
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.theme import WHITE


class Countdown(Screen):
    def __init__(self, context, start):
        super().__init__(context)
        self.animate(self.count(start, self.canvas.centred(layout.BODY, WHITE)))

    def count(self, start, text):
        for number in range(start, 0, -1):
            text.show(str(number))
            yield 1000
        return routes.menu()
"""


def test_a_screen_is_one_module_and_its_route_and_can_animate(switch_on, state):
    (state / "CIRCUITPY/lib/chave/screens/countdown.py").write_text(COUNTDOWN)
    route = 'def countdown(start):\n    return Route("countdown", start)\n'
    insert(state, "lib/chave/ui/routes.py", "def menu(", route)
    insert(
        state, "lib/chave/screens/help.py", "if key in (B,", "return routes.countdown(3)\n        "
    )
    player = switch_on()
    player.choose("help")
    player.press("up")
    for number in "321":
        assert player.words == number
        player.wait(1000)
    assert player.view.screen == "menu"
    player.choose("help")
    player.keys("up a")  # The key ends the animation, and does nothing on the next screen.
    assert player.view.screen == "menu"
