"""The lessons, by the buttons."""

import re

import pytest

from chave.state.course import LESSONS
from rules.variants import VARIANTS
from support.deducing import Secrets, history_of, steps
from support.oracle import code
from support.saves import change_save

NAMES = [lesson[0] for lesson in LESSONS]
RULES = {
    "no_marks": {"no_mark"},
    "no_blacks": {"no_black"},
    "all_marks": {"all_marks"},
    "count_marks": {"marks_needed", "marks_spent"},
    "count_blacks": {"blacks_needed"},
    "compare": {"compare_marks", "compare_blacks"},
    "add": {"add"},
    "suppose": {"suppose"},
}
WORKED_GAMES = {
    "game_1": "1114=1,2 1332=0,4 2155=1,1 2616=0,2 3121=3,1 3123=4,0",
    "game_2": "3336=1,2 3442=0,2 2311=2,2 5321=1,3 2531=4,0",
}
QUESTIONS = {
    "can't be in the code twice": "most",
    "can't be in the code": "most",
    "must be in the code": "least",
    "can't be in place": "not_at",
    "must be in place": "at",
}


def open_lesson(player, name):
    player.start("lessons")
    player.choose(name)
    player.settle()
    return player


def to_question(player):
    """Says whether there was one before the lesson's end."""
    for _ in range(10):
        if "Ⓐ answer" in player.words or "Well done" in player.words:
            return "Ⓐ answer" in player.words
        player.press("a")
    raise AssertionError(player.words)


def answer(player, colour):
    player.keys("right " * ((colour - player.app.screen.colour) % 6) + "a")


def peg(colour):
    return chr(ord("①") + colour - 1)


def test_the_first_start_offers_the_lessons_once(switch_on):
    player = switch_on()
    player.press("a")
    assert "teach me to play" in player.words
    player.press("a")
    assert "Your goal is to find a code" in player.words
    assert switch_on().view.screen == "menu"


def test_a_game_from_the_prompt_comes_with_no_offer(switch_on):
    assert switch_on("classic").view.screen == "solo"


def test_a_stray_press_cannot_strand_the_first_lesson(switch_on):
    player = open_lesson(switch_on(), "goal")
    player.keys("up up right up up")
    assert player.view.draft == code("12..") and "That earned ○" in player.words


@pytest.mark.parametrize("keys", ["b", "up b", "up right up b b"])
def test_b_leaves_a_lesson_by_doing_once_it_has_no_peg_to_remove(switch_on, keys):
    player = open_lesson(switch_on(), "goal")
    player.keys(keys)
    assert player.view.screen == "lessons"


def test_the_first_lesson_shows_each_mark_as_it_is_earned(switch_on):
    player = open_lesson(switch_on(), "goal")
    assert player.pegs(-1) == ["red", "orange", "yellow", "green"]
    player.press("up")
    assert player.marks(0) == (1, 0) and "earned the mark ●" in player.words
    player.keys("right up up")
    assert player.marks(0) == (1, 1) and "earned ○" in player.words
    player.keys("a:hold")
    assert "no need to send" in player.words
    player.enter("1426")
    assert player.marks(0) == (4, 0) and "cracks the code" in player.words
    player.press("a")
    player.settle()
    assert "Now the code is covered" in player.words


def test_one_row_is_marked_in_both_ways(switch_on):
    player = open_lesson(switch_on(), "whites")
    player.enter("4.44")
    assert player.marks(0) == (0, 1) and "Classic" in player.words
    player.press("a")
    assert player.marks(0) == (0, 3) and "Jogo das Cores" in player.words
    player.press("b")
    assert player.view.item == "whites"


@pytest.mark.parametrize("name", RULES)
def test_a_lesson_uses_the_rule_that_it_brings_in_and_no_later_one(name):
    _, level, secret, rows = LESSONS[NAMES.index(name)]
    variant = VARIANTS[level]
    history = [(code(row), variant.score(code(secret), code(row))) for row in rows.split()]
    *found, (_, notes) = steps(variant, history)
    used = {step.rule for step, _ in found}
    later = set().union(*[RULES.get(each, ()) for each in NAMES[NAMES.index(name) + 1 :]])
    assert RULES[name] <= used and not used & later
    assert notes.code() == code(secret)


@pytest.mark.parametrize("name", WORKED_GAMES)
def test_a_worked_game_is_followed_to_its_last_row(switch_on, name):
    player, history = open_lesson(switch_on(), name), history_of(WORKED_GAMES[name])
    assert player.marks(0) == history[0][1]
    told = []
    for _ in range(80):
        if "Well done" in player.words:
            break
        told += re.findall(r"tries (\S+)\. Row \d gets (\S+)\.", player.words)
        player.press("a")
        player.settle()
    assert told == [
        ("".join(map(peg, guess)), "●" * black + "○" * white)
        for guess, (black, white) in history[1:]
    ]
    assert f"the code is {told[-1][0]}" in player.words


@pytest.mark.parametrize("name", [*RULES, *WORKED_GAMES])
def test_an_answer_is_accepted_just_when_the_rows_on_the_board_make_it_certain(switch_on, name):
    player, misjudged = open_lesson(switch_on(), name), []
    everything = Secrets(player.app.screen.game.variant)
    news = [[] for _ in range(6)]  # Whether each colour is the new fact, question by question.
    for colour in range(1, 7):
        while to_question(player):
            words, place = re.search(f"({'|'.join(QUESTIONS)}) ?(\\d?)", player.words).groups()
            kind = QUESTIONS[words]
            fact = (
                kind,
                colour,
                int(place) - 1 if place else int(kind == "least" or "twice" in words),
            )
            rows = player.board.history
            answer(player, colour)
            news[colour - 1].append("Yes" in player.words)
            if ("✓" in player.words) != everything.fitting(rows).hold(fact).all():
                misjudged.append((len(rows), fact))
        player.keys("b a")
        player.settle()
    assert misjudged == []
    assert news[0] and all(map(any, zip(*news, strict=True)))


@pytest.mark.parametrize(
    ("keys", "verdict"),
    [("a", "Yes, ①!"), ("left left a", "No, not ⑤."), ("select", "Ⓟ skip lesson")],
)
def test_the_reason_follows_a_right_try_a_wrong_one_or_none(switch_on, keys, verdict):
    player = open_lesson(switch_on(), "no_marks")
    assert to_question(player) and "got no marks" not in player.words
    player.keys(keys)
    assert verdict in player.words
    assert "Rows 1 and 2 got no marks, so the code has no ①, ②, ③, ④ or ⑥." in player.words


def test_an_answer_that_was_known_already_is_told_from_a_new_one(switch_on):
    player = open_lesson(switch_on(), "no_blacks")
    to_question(player)
    answer(player, 2)
    to_question(player)
    answer(player, 2)
    assert "② fits too" in player.words


def test_every_lesson_can_be_skipped_and_none_then_counts_as_done(switch_on):
    player = open_lesson(switch_on(), "goal")
    writes, seen = player.saves, set()
    for _ in LESSONS:
        seen.add(player.words)
        player.press("start")
        player.settle()
    assert (len(seen), player.view.screen, player.saves) == (12, "lessons", writes)
    player.press("b")
    assert "0 done" in player.words


def test_a_lesson_is_saved_once_and_can_be_played_again(switch_on, state):
    with change_save(state) as session:
        session.language, session.lessons = "en", 0b1
    for item, writes in (("no_marks", 1), ("no_blacks", 0)):
        player = switch_on()
        player.start("lessons")
        assert player.view.item == item
        player.choose("no_marks")
        player.settle()
        while to_question(player):
            player.press("select")
        player.keys("b b")
        assert "2 done" in player.words and player.saves == writes
