"""The lessons, by the buttons."""

import re
from itertools import combinations, product

import pytest

from chave.state.course import LESSONS
from chave_desktop.workshop.autoplay.tour import take_lesson
from rules import riddles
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
    "can't be in the code": "most",
    "must be in the code": "least",
    "can't be in place": "not_at",
    "must be in place": "at",
}


def open_lesson(player, name):
    player.start("lessons")
    player.choose(name)
    player.press("a")
    player.settle()
    return player


def to_question(player):
    """Says whether there was one before it was time to enter the code."""
    for _ in range(10):
        if "Ⓐ answer" in player.words or player.view.screen == "answering":
            return "Ⓐ answer" in player.words
        player.press("a")
        player.settle()
    raise AssertionError(player.words)


def to_the_code(player):
    while to_question(player):
        player.press("select")
    return player


def answer(player, colour):
    player.keys("right " * ((colour - player.app.screen.colour) % 6) + "a")


def ticked(player):
    """The names of the lessons that the list shows as done. It starts and ends at the menu."""
    player.start("lessons")
    done = [
        name
        for name, (_, tick) in zip(NAMES, player.app.screen.list.described, strict=True)
        if tick
    ]
    player.press("b")
    return done


def fitting(level, history):
    variant = VARIANTS[level]
    return [each for each in product(range(1, 7), repeat=4) if variant.could_be(each, history)]


def peg(colour):
    return chr(ord("①") + colour - 1)


def test_the_first_start_offers_the_lessons_once(switch_on):
    player = switch_on()
    player.press("a")
    assert "teach me to play" in player.words
    player.keys("a a")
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
    assert "From now on the code is covered" in player.words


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
def test_a_worked_game_is_followed_and_its_last_row_is_the_players(switch_on, name):
    player, history = open_lesson(switch_on(), name), history_of(WORKED_GAMES[name])
    assert player.marks(0) == history[0][1]
    told = []
    for _ in range(80):
        if player.view.screen == "answering":
            break
        told += re.findall(r"tries (\S+)\. Row \d gets (\S+)\.", player.words)
        player.press("select" if "Ⓐ answer" in player.words else "a")
        player.settle()
    assert told == [
        ("".join(map(peg, guess)), "●" * black + "○" * white)
        for guess, (black, white) in history[1:-1]
    ]
    player.send(history[-1][0])
    assert player.marks(len(history) - 1) == (4, 0) and "the lesson is done" in player.words


def test_the_second_game_tries_six_pairs_and_says_what_brute_force_says(switch_on):
    player, history = open_lesson(switch_on(), "game_2"), history_of(WORKED_GAMES["game_2"])
    homeless, said = [1, 2, 3], ""
    while player.view.screen != "answering":
        if "nowhere to go" in player.words:
            answer(player, homeless.pop(0))
            assert "✓ Right!" in player.words
        said += player.words
        player.press("select" if "Ⓐ answer" in player.words else "a")
        player.settle()

    def pairs(rows):
        codes, guess = fitting("cores-1", history[:rows]), history[2][0]
        return {tuple(n + 1 for n in range(4) if each[n] == guess[n]) for each in codes}

    assert re.findall(r"Places (\d) and (\d) (fail|may be)", said) == [
        (str(a), str(b), "may be" if (a, b) in pairs(3) else "fail")
        for a, b in combinations(range(1, 5), 2)
    ]
    assert (homeless, pairs(3), pairs(4)) == ([], {(1, 4), (2, 4)}, {(1, 4)})
    assert "the other pair is right: ② in place 1, and ① in 4" in said


@pytest.mark.parametrize("name", [*RULES, *WORKED_GAMES])
def test_an_answer_is_called_right_just_when_the_rows_make_it_certain(switch_on, name):
    player, misjudged = open_lesson(switch_on(), name), []
    everything = Secrets(player.app.screen.match.game.variant)
    news = [[] for _ in range(6)]  # Whether each colour is the new fact, question by question.
    for colour in range(1, 7):
        while to_question(player):
            if asked := re.search(f"({'|'.join(QUESTIONS)}) ?(\\d?)", player.words):
                words, place = asked.groups()
                kind = QUESTIONS[words]
                value = int(place) - 1 if place else int(kind == "least")
                fact, rows = (kind, colour, value), player.board.history
                answer(player, colour)
                news[colour - 1].append("✓ Right!" in player.words)
                certain = everything.fitting(rows).hold(fact).all()
                if ("Right" if certain else "Wrong") not in player.words:
                    misjudged.append((len(rows), fact))
            player.press("select")
        player.keys("b a a")
        player.settle()
    assert misjudged == []
    assert news[0] and all(map(any, zip(*news, strict=True)))


@pytest.mark.parametrize(
    ("tries", "verdict"), [([2], "✓ Right!"), ([1, 2], "✓ Right!"), ([1, 1, 3], "Wrong: read why")]
)
def test_a_wrong_answer_gets_another_try_before_the_reason(switch_on, tries, verdict):
    player = open_lesson(switch_on(), "no_blacks")
    for colour in tries[:-1]:
        answer(player, colour)
        assert "Wrong. Try again." in player.words and "got no marks" not in player.words
    answer(player, tries[-1])
    assert verdict in player.words
    assert "Row 2 got no marks, so the code has no ②, ④, ⑤ or ⑥." in player.words


def test_an_answer_that_the_notes_show_neither_passes_nor_costs_a_try(switch_on):
    player = open_lesson(switch_on(), "no_blacks")
    player.keys("select a")
    answer(player, 2)
    assert "the notes have that one" in player.words
    answer(player, 1)
    assert "Wrong. Try again." in player.words


def test_the_reason_for_a_place_names_the_answers_that_were_new(switch_on):
    player = open_lesson(switch_on(), "no_blacks")
    player.keys("select a select")
    assert "is in the right place. That rules ③ out of place 1." in player.words


def test_spare_pegs_are_explained_before_marks_are_counted(switch_on):
    assert "The spare one earns nothing." in open_lesson(switch_on(), "count_marks").words


def test_a_step_that_only_reads_the_notes_is_told_and_not_asked(switch_on):
    player = open_lesson(switch_on(), "count_blacks")
    player.keys("select a")
    assert "the code is full" in player.words


@pytest.mark.parametrize("name", ["no_marks", "all_marks", "choose", "game_1"])
def test_tapping_a_passes_no_lesson(switch_on, name):
    player = open_lesson(switch_on(), name)
    player.keys("a " * 40)
    assert ticked(switch_on()) == []


@pytest.mark.parametrize("name", RULES)
def test_a_lesson_is_done_by_entering_a_code_that_is_not_yet_on_show(switch_on, name):
    player = to_the_code(open_lesson(switch_on(), name))
    secret, saves = player.view.secret, player.saves
    assert player.pegs(-1) == [None] * 4 and not all(player.app.screen.match.notes.code())
    player.send((secret[0] % 6 + 1, *secret[1:]))
    assert "Wrong. Try again. If this were the code" in player.words and player.saves == saves
    player.send(secret)
    assert "the lesson is done" in player.words and ticked(switch_on()) == [name]


def test_why_helps_with_the_code_a_step_at_a_time(switch_on):
    player = to_the_code(open_lesson(switch_on(), "all_marks"))
    assert "Ⓢ Why?" in player.words
    player.keys("up select")
    assert "② is in place 1" in player.words
    player.press("a")
    assert player.view.draft == code("1...")
    player.send("2645")
    assert "the lesson is done" in player.words


def test_a_code_that_why_gives_away_leaves_the_lesson_to_do_again(switch_on):
    player = to_the_code(open_lesson(switch_on(), "no_marks"))
    assert "Ⓢ give up" in player.words
    player.keys("select a")
    assert "That gave the code away" in player.words
    player.press("a")
    assert "2. A row with no marks" in player.words and ticked(switch_on()) == []


def test_choosing_a_row_takes_one_that_fits_and_one_that_tells_the_codes_apart(switch_on):
    player = open_lesson(switch_on(), "choose")
    left = fitting("classic", player.board.history)
    player.send("1243")
    assert "Wrong. Try again." in player.words
    player.send(left[0])
    assert "✓ Right!" in player.words
    player.press("a")
    for row in left:
        player.send(row)
        assert "two codes give this row the same marks" in player.words
    player.send("1254")
    assert re.findall(r"(\S+) would give (\S+)", player.words) == [
        ("".join(map(peg, each)), marks)
        for each, marks in zip(left, ("●●●", "●●○", "●●"), strict=True)
    ]
    player.send("1235")
    assert player.marks(3) == (2, 0) and "row 4 would get ●●○" in player.words
    player.send("1236")
    assert ticked(switch_on()) == ["choose"]


def test_the_third_lesson_leads_to_a_real_game_with_the_coach(switch_on):
    player = switch_on()
    player.keys("a a")
    for name in NAMES[:3]:
        take_lesson(player, name)
    player.press("a")
    assert (player.view.screen, player.view.level) == ("solo", "codebreaker-easy")
    secret = player.view.secret
    player.play(secret[::-1])
    player.send((*secret[:0:-1], secret[1]))
    assert "If this were the code" in player.words
    player.press("b")
    player.play(secret)
    player.wait(700)
    player.press("a")
    assert "5. Every peg marked" in player.words
    player = switch_on()
    assert ticked(player) == NAMES[:4] and not player.app.context.session.settings["coach"]


def test_the_real_game_is_done_only_once_it_is_won(switch_on):
    player = open_lesson(switch_on(), "play")
    player.pause_and("abandon")
    player.wait(700)
    assert not player.app.context.session.lessons
    player.press("a")
    player.play(player.view.secret)
    assert ticked(switch_on()) == ["play"]


def test_only_the_real_game_tells_how_a_row_is_copied_and_what_par_is(switch_on):
    player = open_lesson(switch_on(), "play")
    for row, tip in (("1111", "copies that peg"), ("2222", "has a par")):
        player.send(row)
        player.agree()
        player.settle()
        assert tip in player.words
    player = switch_on("codebreaker-easy", "1234")
    player.play("1111")
    assert "copies that peg" not in player.words


def test_the_real_game_is_taken_up_where_it_was_left(switch_on):
    player = open_lesson(switch_on(), "play")
    player.play("1111")
    player.pause_and("menu")
    assert (open_lesson(player, "play").view.screen, player.view.rows) == ("solo", 1)


@pytest.mark.parametrize(("key", "level"), [("a", "classic"), ("a:hold", "codebreaker-easy")])
def test_the_real_game_asks_before_it_ends_another(switch_on, key, level):
    player = switch_on("classic", "1234")
    player.play("1111")
    player.pause_and("menu")
    assert open_lesson(player, "play").view.mode == "question"
    player.keys(key)
    assert switch_on().view.level == level


def test_the_lessons_in_the_marking_of_cores_go_last_and_riddle_1_follows(switch_on):
    player, pages = switch_on(), []
    player.keys("a a")
    writes = player.saves
    for _ in LESSONS:
        pages.append(player.words)
        player.press("start")
    assert ["Jogo das Cores" in page for page in pages] == [False] * 11 + [True] * 3
    player.press("a")
    assert (player.view.screen, player.saves) == ("riddle", writes)
    assert player.view.secret == riddles.riddle(VARIANTS["codebreaker-easy"], 1)[1]


@pytest.mark.parametrize("name", ["goal", "no_marks", "choose"])
def test_start_skips_a_lesson_that_is_under_way(switch_on, name):
    player = open_lesson(switch_on(), name)
    player.press("start")
    assert f"{NAMES.index(name) + 2}. " in player.words and ticked(switch_on()) == []


def test_each_lesson_done_in_the_order_of_format_2_stays_done(switch_on, state):
    before = "goal no_marks no_blacks all_marks count_marks count_blacks whites game_1 compare add"
    for bit, name in enumerate([*before.split(), "suppose", "game_2"]):
        with change_save(state) as session:
            session.language, session.lessons = "en", 1 << bit
        player = switch_on()
        assert ticked(player) == [name]
        player.handheld.switch_off()


def test_a_lesson_is_saved_once_and_can_be_played_again(switch_on, state):
    with change_save(state) as session:
        session.language, session.lessons = "en", 0b1
    for item, writes in (("no_marks", 1), ("no_blacks", 0)):
        player = switch_on()
        player.start("lessons")
        assert player.view.item == item
        player.choose("no_marks")
        take_lesson(player, "no_marks")
        player.keys("b b")
        assert "2 done" in player.words and player.saves == writes
