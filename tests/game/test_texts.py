"""Every text, in every language, has all its glyphs and fits its place."""

import configparser
import re

import pytest

from chave.draw.layout import FOOTER
from chave.state.course import LESSONS
from chave.state.match import ReverseMatch
from chave_desktop.editable import languages
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.tour import take_lesson, tour
from rules import riddles
from rules.challenge import Challenge
from rules.variants import DUEL, LEVELS, VARIANTS, custom
from support.saves import BLANK_FILE, change_save, file_of, sealed

LANGUAGES = languages.codes()
WIDEST = ("codebreaker-extreme", "cores-3")
CARD_TOP = 60  # A card of five lines leaves the notes and four rows in view.
SMALL = re.compile("[₀-₉▲▼]+")  # These take less than a line's height.
JARGON = re.compile(r"\b(paired|anywhere|probes?|holes?|first menu)\b", re.IGNORECASE)


def read(language):
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(ROOT / f"lib/chave/texts/{language}.txt", encoding="utf-8")
    return {f"{name}.{key}": text for name in parser for key, text in parser[name].items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_text_and_no_jargon(language):
    english, own = read("en"), read(language)
    assert own.keys() == english.keys()
    for key, text in own.items():
        assert key.startswith("prompt") or not JARGON.search(text), key


class Proofreader:
    """Checks the screen after every press."""

    def __init__(self, switch_on, language):
        self._switch_on, self.language = switch_on, language
        self.players, self.faults, self._seen = [], set(), None

    def __call__(self, *arguments, **options):
        player = self._switch_on(*arguments, locale=self.language, **options)
        player.run = lambda milliseconds: (player.handheld.run(milliseconds), self.look(player))
        self.players.append(player)
        self.look(player)
        return player

    def look(self, player):
        if self._seen == (seen := (player, player.circuit.panel.refreshes)):
            return
        self._seen, view, lines = seen, player.view, player.lines()
        for line in lines:
            if line.room < 0 or line.left < 0 or line.right > 160 or line.top > 117:
                self.faults.add(f"{line.words!r} is cut off by {-line.room}")
            if re.search(r"\w-$", line.words):
                self.faults.add(f"{line.words!r} breaks a word")
            if JARGON.search(line.words):
                self.faults.add(f"{line.words!r} is jargon")
        if view.screen in ("lesson", "why") and player.board.floor < CARD_TOP:
            self.faults.add(f"{player.words!r} takes over five lines")
        for a, b in player.overprinted():
            if not (SMALL.fullmatch(a.words) or SMALL.fullmatch(b.words)):
                self.faults.add(f"{b.words!r} is drawn over {a.words!r}")
        lines = [line for line in lines if not SMALL.fullmatch(line.words)]
        if view.mode in ("card", "question") or view.screen == "pause":
            return  # These half cover lines, which were checked before they came.
        chart = player.module("chave.play.game_over").CHART
        footer = any(line.top >= FOOTER.y for line in lines)
        for line in lines:
            if footer and FOOTER.y - 9 < line.top < FOOTER.y and " " in line.words:
                self.faults.add(f"{line.words!r} hangs over the footer")
            charted = view.screen == "game_over" and any("♨" in each.words for each in lines)
            if (
                charted
                and 0 <= line.top - chart.y < chart.height
                and line.left < chart.x < line.right
            ):
                self.faults.add(f"{line.words!r} runs into the chart")

    def unread(self):
        said = set().union(*(player.handheld.interpreter.said for player in self.players))
        # tests/deduction/test_reasons.py checks that each reason is used. The prompt names colours.
        unread = read(self.language).keys() - said
        return {key for key in unread if not key.startswith(("reason_", "peg_colour.", "prompt"))}


def pause_and(player, item):
    player.press("start")
    player.choose(item)
    player.agree()
    player.settle()


def leave_ending(player, keys):
    player.wait(700)
    player.settle()
    player.keys(keys)
    player.settle()


def at_menu(on, state):
    with change_save(state) as session:
        session.match, session.puzzle_number = None, 1
    return on()


def the_tour(on, state):
    for _ in tour(on()):
        pass


def every_list_item(on, state):
    player = at_menu(on, state)
    player.keys(("down " * 4 + "right ") * 5)
    player.choose("custom")
    player.keys("down down " + "left " * 9 + "down " + "left " * 3 + "down right down right down ")
    player.keys("down left left left b")
    player.choose("puzzle")
    player.keys("up " * 9 + "left down a b")
    player.choose("reverse")
    player.keys("right " * 9 + "b start")
    player.choose("results")
    player.keys("right " * 8 + "select " + "right " * 12 + "start b b start a:hold start right b")
    if player.view.screen == "menu":
        player.press("start")
    player.choose("settings")
    player.keys(("down " + "right " * 4) * 8 + "down a")
    player.settle()
    player.keys("up down left right a b start select")
    player.wait(5000)


def every_lesson(on, state):
    player = at_menu(on, state)
    player.start("lessons")
    player.keys("down " * len(LESSONS))
    player.choose("goal")
    player.keys("a a:hold b")
    player.choose("goal")
    for plan in LESSONS:
        take_lesson(player, plan.name)
    player.press("b")
    player.choose("play")
    player.press("a")
    for row in ("1111", "2222"):
        player.send(row)
        player.agree()
        player.settle()
    pause_and(player, "abandon")
    leave_ending(player, "b")
    player.start("lessons")
    player.choose("no_blacks")
    player.press("a")
    player.settle()
    player.keys("a right right a a left a select a")  # Wrong twice, and then one that is known.
    player.send("3131")
    player.keys("select a a b")
    player.choose("add")
    player.press("a")
    player.settle()
    player.keys("left a b")  # This is true, but a later step shows it.
    player.choose("choose")
    player.keys("a select")
    player.send("1234")
    player.keys("a select")
    player.send("1235")
    player.send("1254")
    player.press("select")


def every_riddle_text(on, state):
    for name in WIDEST:
        level = riddles.LEVELS.index(name)
        with change_save(state) as session:
            session.riddle_level, session.lessons = level, 1
        player = at_menu(on, state)
        player.start("riddles")
        player.keys("down " * 3 * (level % 3) + "a up")
        player.settle()
        if level % 2:
            player.send([1] * len(player.view.secret))
        player.play(player.view.secret)
        leave_ending(player, "b")
    for _ in riddles.LEVELS:
        player.keys("select a up start up up a")
    (pack,) = (state / "CIRCUITPY").rglob("riddles.bin")
    pack.unlink()
    player = at_menu(on, state)
    player.start("riddles")
    player.press("a")


def every_solo_text(on, state):
    for variant in LEVELS:
        player = on(variant.id, settings={"count": 1, "coach": 1})
        player.settle()
    for name in WIDEST:
        player = on(name, settings={"count": 1})
        player.play([1] * VARIANTS[name].pegs)  # It leaves a count of six digits.
        player.keys("start " + "down " * 9 + "b")
        pause_and(player, "abandon")
        leave_ending(player, "select")
        secret = VARIANTS[name].puzzle(1)
        player = on(name, "".join(map(str, secret)).replace("10", "X"), {"count": 0})
        player.play(secret[1:] + secret[:1])
        player.play(secret)
    pause_and(on("codebreaker-extreme"), "hint")
    on("codebreaker-easy").keys("a:hold start b")
    player = on("codebreaker-easy", "1234")
    player.keys("b a:hold select select:hold right a a a left" + " a up" * 6 + " b")
    player = on("codebreaker-easy", "1234")
    player.keys("up a a a a a b:hold")
    player.send("1123")
    player.keys("a:hold")
    player.settle()
    player.keys("a a a a up a b:hold")
    player.play("5566")
    player.press("start")
    player.choose("new")
    player.keys("b b")
    player.play("1243")
    pause_and(player, "hint")
    player.play("1111")
    pause_and(player, "abandon")
    leave_ending(player, "select")
    player = on("classic", "1113", settings={"coach": 0, "count": 1})
    player.play("1111")
    player.play("1112")
    pause_and(player, "hint")
    player.play("4561")
    player.play("1113")
    leave_ending(player, "select")
    player = on(custom(4, 6, 1, holes=True), "1234", settings={"count": 0})
    player.keys("up a:hold")
    player.play("1234")
    player = at_menu(on, state)
    player.start("puzzle")
    player.keys(" right down" * 5 + " down a")
    player.play(player.view.secret)
    leave_ending(player, "")
    player = on("classic")
    player.play(player.view.secret)
    leave_ending(player, "a b:hold down " + "a " * 45 + "select right " + "up " * 12)
    player.keys("b b:hold start")


def every_review_text(on, state):
    for level, secret, guesses in [
        ("classic", "3632", "1122 1344 3526 1462 1111 3632"),
        ("codebreaker-extreme", "123456", "111111 111111"),
        (custom(2, 3, 3), "12", "33 33 33"),
        (custom(2, 3, 1), "12", "33"),
    ]:
        player = on(level, secret)
        for guess in guesses.split():
            player.play(guess)
        if player.view.screen == "solo":
            pause_and(player, "abandon")
        leave_ending(player, "select")
        for _ in range(2 * len(guesses.split())):
            player.press("a")
            player.settle()


def every_duel_text(on, state):
    for white, black in [("11111", "12345"), ("66778", "11111"), ("66778", "12345")]:
        player = at_menu(on, state)
        player.start("people")
        player.keys("a:hold start b")
        for pegs in ("12345", "66778", white, black):
            if player.view.screen == "handover":
                player.keys("a:hold")
            player.play(pegs)
        player.keys("a:hold")
        leave_ending(player, "select right")
    for opponent in ("easy", "normal"):
        player = at_menu(on, state)
        player.start(opponent)
        player.keys("select a")
        if opponent == "easy":
            player.play(player.view.secret)
        else:
            pause_and(player, "abandon")
        leave_ending(player, "")


def every_challenge_text(on, state):
    def reverse(variant):
        with change_save(state) as session:
            session.match = ReverseMatch(Challenge(variant))
        player = on()
        if player.view.screen == "menu":
            player.choose("continue")
        player.settle()
        return player

    for rows, answers in [(3, ["down"]), (3, ["up", "down"]), (1, [""]), (2, ["up", "up"])]:
        player = reverse(custom(4, 6, rows))
        for keys in answers:
            player.keys(keys + " a")
            player.settle()
    reverse(DUEL)
    player = reverse(custom(6, 10, 12))
    player.keys("down down right a")
    player.settle()
    player.keys("b up a")
    player.settle()
    pause_and(player, "abandon")
    player = reverse(custom(2, 4, 4, 1))
    while player.view.screen == "marking":
        player.press("a")
        player.settle()
    player.send("11")


def every_trouble(on, state):
    player = on("classic", worn_out=True)
    player.play("1111")
    (state / "nvm.bin").write_bytes(b"CHAV, and then rubbish")
    on()
    for record in (b"CHAV, and then rubbish", sealed(b"", version=99)):
        file_of(state).write_bytes(record)
        (state / "nvm.bin").write_bytes(b"")
        on().press("a")
    file_of(state).write_bytes(BLANK_FILE)
    (state / "nvm.bin").unlink()
    player = on()
    player.keys("a b start a")
    player.keys("select " + "right " * 7)
    player = on("classic")
    player.play(player.view.secret)
    leave_ending(player, "b start select")
    (state / "CIRCUITPY/lib/chave/draw/rays.bin").unlink()
    on("classic", "1111", errors=True).play("1111")


def test_text_over_text_is_a_fault_even_while_a_card_is_open(switch_on):
    on = Proofreader(switch_on, "en")
    player = on("codebreaker-easy")
    player.keys("a:hold")
    assert (player.view.mode, on.faults) == ("card", set())
    signs, layers = player.board.signs.layers, player.app.screen.canvas.layers
    layers.remove(signs)
    layers.append(signs)  # Now it lies over the card that states the goal.
    player.board.below.layer.y = 50
    player.keys("a:hold")
    assert any("more' is drawn over" in fault for fault in on.faults)


def every_boards_help(on, state):
    for count in (6, 0):
        player = at_menu(on, state)
        player.app.device.lights.count, player.app.device.lights.show = count, lambda colours: None
        player.more("help")
        player.press("left")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_shown_somewhere_and_fits(switch_on, state, language, subtests):
    on = Proofreader(switch_on, language)
    fullest_state(state, language)
    for journey in (
        the_tour,
        every_solo_text,
        every_list_item,
        every_lesson,
        every_riddle_text,
        every_review_text,
        every_duel_text,
        every_challenge_text,
        every_boards_help,
        every_trouble,
    ):
        with subtests.test(journey.__name__):
            on.faults.clear()
            journey(on, state)
            assert sorted(on.faults) == []
    assert sorted(on.unread()) == []
