"""Every text, in every language, has all its glyphs and fits its place."""

import configparser
import re
import string
from itertools import combinations

import pytest

from chave import texts
from chave.state.match import ReverseMatch
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.tour import tour
from rules.challenge import Challenge
from rules.variants import LEVELS, custom
from support.saves import change_save, mirror_of, sealed

LANGUAGES = texts.languages()
FONT = (ROOT / "hardware/font.py").read_text(encoding="utf-8")
EXTRA = re.search('_EXTRA = "(.*)"', FONT)[1]


def read(language):
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(ROOT / f"lib/chave/texts/{language}.txt", encoding="utf-8")
    return {f"{name}.{key}": text for name in parser for key, text in parser[name].items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_text_and_only_letters_of_the_font(language):
    english, own = read("en"), read(language)
    assert own.keys() == english.keys()
    texts.use(language)
    for key, text in own.items():
        drawn = "○" if key.startswith("reason_") else ""  # A reason's marks are sprites.
        assert set(text) <= set(string.printable[:95] + EXTRA + drawn), key
        assert text.count("{") == english[key].count("{"), key
        assert texts.say(key, 1, 2, 3, 4) == text.replace("|", "\n").format(1, 2, 3, 4)
    texts.use("en")


def test_every_glyph_is_drawn_differs_from_the_others_and_has_its_width():
    sheet = (ROOT / "hardware/font.txt").read_text().splitlines()
    widths = "".join(re.findall(r'^    "(\w{16})"$', FONT, re.MULTILINE))
    letters = [chr(n) for n in range(32, 127)] + list(EXTRA)
    assert set("áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚ") <= set(letters)
    shapes = set()
    for cell, letter in enumerate(letters):
        if letter != " ":
            left, top, width = cell % 16 * 6, cell // 16 * 11, int(widths[cell], 36)
            shape = tuple(
                row.ljust(96, ".")[left : left + max(6, width)] for row in sheet[top : top + 11]
            )
            assert 0 < max(row.rfind("#") for row in shape) + 1 < width, letter
            assert shape not in shapes, letter
            shapes.add(shape)


class Proofreader:
    """Checks the screen after every press."""

    def __init__(self, switch_on, language):
        self._switch_on, self.language = switch_on, language
        self.players, self.faults = [], set()

    def __call__(self, *arguments, **options):
        player = self._switch_on(*arguments, locale=self.language, **options)
        player.run = lambda milliseconds: (player.handheld.run(milliseconds), self.look(player))
        self.players.append(player)
        self.look(player)
        return player

    def look(self, player):
        lines = player.lines()
        for line in lines:
            if line.room < 0 or line.left < 0 or line.right > 160 or not 0 <= line.top <= 117:
                self.faults.add(f"{line.words!r} is cut off by {-line.room}")
            if re.search(r"\w-$", line.words):
                self.faults.add(f"{line.words!r} breaks a word")
        for a, b in combinations(lines, 2):
            if abs(a.top - b.top) < 10 and a.left < b.right and b.left < a.right:
                self.faults.add(f"{a.words!r} runs into {b.words!r}")

    def unread(self):
        said = set().union(*(player.handheld.interpreter.said for player in self.players))
        # No screen shows the reasons. tests/deduction/test_reasons.py checks that each is used.
        return {key for key in read(self.language).keys() - said if not key.startswith("reason_")}


def every_list_item(on):
    player = on()
    player.keys(("right " * 9 + "down ") * 10)
    player.choose("custom")
    player.keys("down down " + "left " * 9 + "down " + "left " * 3 + "down right down right down ")
    player.keys("down left left left b")
    player.choose("puzzle")
    player.keys("up " * 9 + "left down a b")
    player.choose("results")
    player.keys("right " * 8 + "select " + "right " * 12 + "start b b start a start right b")
    player.choose("settings")
    player.keys(("down " + "right " * 4) * 8 + "down a")
    player.settle()
    player.keys("up down left right a b start select b:hold down a")
    player.keys("a b b b")


def every_solo_text(on):
    for variant in LEVELS:
        player = on(variant.id, settings={"count": 1, "coach": 1})
        player.settle()
        player.keys("up " * variant.colours + "start " + "down " * 6 + "a down a b")
    on("logik")
    player = on("codebreaker-easy", "1234")
    player.keys("a a a a b:hold select a:hold select:hold" + " a right" * 6 + " b")
    player = on("codebreaker-easy", "1234")
    for guess, answer in [("1123", "a"), ("1123", "b"), ("1243", "a")]:
        player.send(guess)
        player.keys(answer + " select left b")
    player.settle()
    player.keys("start down a")
    player.settle()
    player = on("classic", "1113", settings={"coach": 0})
    player.send("1111")
    player.send("1112")
    player.keys("start down a")
    player.settle()
    player.keys("start up up a a select")
    player.settle()
    player = on(custom(4, 6, 1, holes=True), "1234")
    player.keys("up a:hold")
    player.send("1234")
    player.keys("b down down down down down down a left down down" + " left down" * 4 + " a")
    player.send(player.view.secret)
    player.keys("b up up a a")
    player = on("classic", settings={"count": 0})
    player.send(player.view.secret)
    player.keys("a b:hold down " + "a " * 45 + "select " + "right " + "up " * 12 + "b b:hold start")
    player.keys("start b a")


def every_duel_text(on):
    for white, black in [("11111", "12345"), ("66778", "12345")]:
        player = on()
        if player.view.screen != "menu":
            player.keys("start up a")
        player.choose("logik")
        player.keys("a start b a:hold start b" if player.view.mode else "start b a:hold")
        for pegs in ("12345", "66778", white, black):
            if player.view.screen == "handover":
                player.keys("a:hold")
            player.send(pegs)
    player.keys("a a:hold select a a:hold select a")
    for row in range(20):
        player.keys("a:hold")
        player.send((row // 2 % 8 + 1, row // 16 + 1, 1, 1, 1))
        if player.view.screen == "duel":
            player.press("a")
    player.keys("b right a select a")
    player.send(player.view.secret)
    player.settle()


def every_challenge_text(on, state):
    for rows, answers in [(3, ["down"]), (3, ["up", "down"]), (1, [""])]:
        with change_save(state) as session:
            session.match = ReverseMatch(Challenge(custom(4, 6, rows)))
        player = on()
        player.press("a")
        for keys in answers * 3:
            player.settle()
            if player.view.screen == "marking":
                player.keys(keys + " a")
    with change_save(state) as session:
        session.match = ReverseMatch(Challenge(custom(2, 2, 3, 1)))
    player = on()
    player.keys("a right right a")
    player.settle()
    player.keys("down a")
    with change_save(state) as session:
        session.match = ReverseMatch(Challenge(custom(2, 2, 3, 1)))
    player = on()
    player.keys("a a")
    player.settle()
    player.keys("up a up a:hold")


def every_trouble(on, state):
    player = on("classic", worn_out=True)
    player.send("1111")
    player.press("start")
    player.choose("settings")
    mirror_of(state).write_bytes(bytes(4096))
    player.choose("restore")
    player.keys("a a")
    for record in (b"CHAV, and then rubbish", sealed(b"", version=2)):
        (state / "nvm.bin").write_bytes(record)
        on()
    (state / "nvm.bin").unlink()
    (state / "CIRCUITPY/lib/chave/screens/menu.py").unlink()
    on(errors=True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_shown_somewhere_and_fits(switch_on, state, language):
    on = Proofreader(switch_on, language)
    fullest_state(state, language)
    for _ in tour(on()):
        pass
    for journey in (every_list_item, every_solo_text, every_duel_text):
        journey(on)
    every_challenge_text(on, state)
    every_trouble(on, state)
    assert (sorted(on.faults), sorted(on.unread())) == ([], [])
