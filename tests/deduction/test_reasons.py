"""The steps in words: what they say, and that they fit the card."""

import configparser
import copy
import re
from functools import cache
from itertools import product

import pytest

from chave import texts
from chave.draw.letters import width_of, wrap
from chave.texts import phrases, reasons
from chave.texts.reasons import explain
from chave_desktop.editable import languages
from chave_desktop.source import ROOT
from chave_desktop.workshop.bench.deduction_play import play
from rules import deduction, riddles
from rules.deduction import Step
from rules.variants import VARIANTS, custom
from support.deducing import Secrets, history_of, random_position, steps

CARD_LINES, CARD_WIDTH = 5, 155
LARGEST = custom(6, 10, 12, holes=True)
# Each is a level, its rows, and one of the things that is said about them.
SAID = [
    (
        "codebreaker-easy",
        "5555=0,0 1234=1,2",
        "Only three of row 2's colours are in the code, so the other one is ⑥.",
    ),
    (
        "codebreaker-easy",
        "1234=0,2",
        "Only two of row 1's colours are in the code, so the other two are ⑤ and ⑥.",
    ),
    (
        "codebreaker-easy",
        "1122=0,1 3344=1,0",
        "Add up rows 1 and 2. By their marks, their colours give at most 1+1 of the code's "
        "4 pegs. So the code has ⑤ and ⑥.",
    ),
    (
        "codebreaker-easy",
        "4561=2,0",
        "Row 1 got no ○, so if the code has ①, ④, ⑤ or ⑥, it is where that row put it.",
    ),
    (
        "codebreaker-easy",
        "123.=1,1 1234=1,2",
        "Row 2 has ④ instead of row 1's gap. "
        "The number of marks goes from 2 to 3, so the code has ④.",
    ),
    (
        "codebreaker-easy",
        "1234=1,2 123.=1,1",
        "Row 2 has a gap instead of row 1's ④. "
        "The number of marks goes from 3 to 2, so the code has ④.",
    ),
    ("cores-1", "4146=3,0", "Row 1 got no ○, and the code has ④. So ④ is in places 1 and 3."),
    (
        "cores-2",
        "66553=1,1",
        "Pegs of one colour all get marks, or none does. "
        "Row 1's ●○ only add up if the code has no ③.",
    ),
    (
        "cores-1",
        "3121=2,0",
        "Row 1's marks only add up with both ② and ③, or neither. "
        "It got no ○, so ② is not in place 1, nor ③ in 3.",
    ),
    (
        "classic",
        "6444=1,1",
        "The code has ④. Either ④ is in place 1, or it uses up row 1's ●. "
        "In both cases, ⑥ is not in place 1.",
    ),
]


@pytest.fixture(params=languages.codes())
def language(request):
    languages.use(request.param)
    return request.param


@pytest.fixture(autouse=True)
def english():
    languages.use("en")


def lines(words):
    wrapped = wrap(words, CARD_WIDTH)
    assert all(width_of(line.decode()) <= CARD_WIDTH for line in wrapped)
    return len(wrapped)


@cache
def many_steps():
    games = [random_position(seed) for seed in range(300)]
    for variant in VARIANTS.values():
        games += [(variant, riddles.riddle(variant, number)[0]) for number in (33, 66, 99)]
    for variant in (LARGEST, VARIANTS["cores-3"], VARIANTS["codebreaker-intermediate"]):
        games += [(variant, history[:4]) for history in play(variant, 6)]
    games += [(VARIANTS[level], history_of(rows)) for level, rows, _ in SAID]
    return [(step, rows, notes) for variant, rows in games for step, notes in steps(variant, rows)]


def longest_suppositions():
    """Yields each long shape of supposition that a step may have, with two-digit rows."""
    five, three = range(1, 6), range(1, 4)
    merged = [[("not_at", 1, n) for n in five], [("not_at", n, 3) for n in five]]
    merged += [[(kind, n, 1) for n in five] for kind in ("least", "most")]
    merged += [[("most", n, 0) for n in five]]
    single = [[("at", 1, 3)], [("least", 1, 4)], [("most", 1, 2)]]
    inside = [[(kind, n, n) for n in three] for kind in ("at", "not_at")]
    inside += [[("most", n, n - 1) for n in three], [("least", n, 2) for n in three]]
    ends = [Step(rule, (11,), ()) for rule in ("few_marks", "crowded", "forced")]
    ends += [Step("few_pegs", (), ()), Step("no_room", (), (("least", 1, 4),))]
    for facts, inner, size in product(merged + single, merged + inside, range(4)):
        for count, end in product(range(1, min(5, 7 - 2 * size, len(facts)) + 1), ends):
            step = Step("suppose", (9, 11), tuple(facts[:count]))
            step.chain = (Step("", (9,), tuple(inner[:size])), end) if size else (end,)
            yield step


def longest_leads():
    """Yields each shape of a comparison of blacks, between rows 10 and 12."""
    first, second = (1, 2, 3, 4, 5, 6), (7, 8, 9, 10, 7, 8)
    for places, spare, placed, count in product(range(6), (0, 1), (0, 1), range(1, 5)):
        known = [("not_at", first[slot], slot) for slot in range(places, 6 - placed)]
        notes = deduction.learn(deduction.blank(LARGEST), known + [("at", 6, 5)] * placed)
        facts = [("at", first[slot], slot) for slot in range(places)] * (1 - spare)
        facts += [("not_at", second[slot], slot) for slot in range(5) if (slot < places) == spare]
        if facts:
            step = Step("compare_blacks", (9, 11), tuple(facts[:count]))
            step.pegs = tuple(product(step.rows, range(6)))
            history = [(first, (places - spare + placed, 0))] * 11 + [(second, (0, 0))]
            yield step, history, notes


def longest_moves():
    history, notes = [((1, 2, 3, 4, 5, 6), (5, 0))] * 12, deduction.blank(LARGEST)
    for count in range(1, 6):
        facts = tuple([("not_at", colour, 5) for colour in range(1, count + 1)])
        yield Step("one_white", (11,), facts, (1, 2, 3, 4, 5)[: 6 - count]), history, notes
        step = Step("one_wrong", (11,), facts + (("not_at", 6, 0),))
        step.pegs = tuple(product(step.rows, range(6)))
        yield step, history, notes


def at_the_foot(step, history, notes):
    """Moves a step's rows down the board, to where their numbers are widest."""
    shift = 12 - len(history)

    def moved(step):
        step = copy.copy(step)
        step.rows = tuple(row + shift for row in step.rows)
        step.pegs = tuple((row + shift, slot) for row, slot in step.pegs)
        step.chain = tuple(map(moved, step.chain))
        return step

    return step and moved(step), history[:1] * shift + list(history), notes


def test_every_explanation_fits_the_card_and_every_text_is_used(language, monkeypatch):
    said = set()
    for module in (reasons, phrases):
        monkeypatch.setattr(
            module, "say", lambda key, *values: said.add(key) or texts.say(key, *values)
        )
    found = {explain(*each) for each in (*many_steps(), *longest_leads(), *longest_moves())}
    found |= {explain(*at_the_foot(*each)) for each in many_steps()}
    assert len(found) > 1000
    assert [words for words in found if lines(words) > CARD_LINES] == []
    whole = re.compile(r"[A-Z①-⑩É](?!.*(  | [,.]|[{}]|None)).*[^ ]\.")
    assert [words for words in found if not whole.fullmatch(words)] == []
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(ROOT / f"lib/chave/texts/{language}.txt", encoding="utf-8")
    keys = {
        f"{name}.{key}" for name in parser if name.startswith("reason_") for key in parser[name]
    }
    assert said | {"reason_brief.suppose"} == keys


def test_the_longest_suppositions_fit_the_card(language):
    notes = deduction.blank(LARGEST)
    found = {explain(step, [], notes) for step in longest_suppositions()}
    ending = texts.say("reason_brief.suppose", *"....").rpartition(". ")[2]
    assert any(words.endswith(ending) for words in found)
    assert [words for words in found if lines(words) > CARD_LINES] == []


def test_a_section_of_reasons_is_small_enough_for_a_used_heap(language):
    text = (ROOT / f"lib/chave/texts/{language}.txt").read_bytes()
    sizes = [len(section) for section in text.split(b"\n[") if section.startswith(b"reason_")]
    assert sizes and max(sizes) < 1024


def told(level, rows):
    history = history_of(rows)
    return [explain(step, history, notes) for step, notes in steps(VARIANTS[level], history)]


def test_a_game_in_words():
    assert told("cores-1", "6325=2,0 1366=1,1 4361=3,0") == [
        "Row 3 has ④ instead of row 2's ⑥. "
        "The number of marks goes from 2 to 3, so the code has ④ and no ⑥.",
        "Only ① and ③ can have earned row 2's ●○, so the code has ① and ③.",
        "Row 3 can only have earned its ●●● in places 1, 2 and 4, "
        "so ④ is in place 1, ③ in 2 and ① in 4.",
        "Row 1 can only have earned its ●● in places 2 and 3, so ② is in place 3.",
        "Only one code is left: ④③②①.",
    ]


@pytest.mark.parametrize(("level", "rows", "words"), SAID)
def test_a_step_in_words(level, rows, words):
    assert words in told(level, rows)


def comparisons(rule):
    """Yields each such step of some games, with all the level's secrets and the step's words."""
    for variant in map(VARIANTS.get, ("codebreaker-easy", "cores-1", "classic")):
        for history in play(variant, 90):
            for step, notes in steps(variant, history):
                if step and step.rule == rule:
                    yield (
                        step,
                        history,
                        notes,
                        Secrets(variant),
                        explain(step, history, notes, False),
                    )


def test_a_comparison_of_blacks_follows_from_its_words_alone():
    shapes = set()
    for step, history, notes, secrets, words in comparisons("compare_blacks"):
        first, lead, second, aside, who, places = re.match(
            r"Row (\d+) got (?:as many|(\d) more) ● \w+ row (\d+)(, placed pegs aside)?\. "
            r"Where they differ, (it|they) can (?:earn none|only earn ● in places? ([^.]+))",
            words,
        ).groups()
        one, other = (history[int(row) - 1][0] for row in (first, second))
        slots = [slot for slot in range(4) if one[slot] != other[slot] and not notes.code()[slot]]
        if not aside:
            assert history[int(first) - 1][1][0] - history[int(second) - 1][1][0] == int(lead or 0)
        ones, others = ((secrets.codes == guess)[:, slots] for guess in (one, other))
        barred = [str(slot + 1) not in (places or "") for slot in slots]
        said = ones.sum(1) - others.sum(1) == int(lead or 0)
        said &= ~(ones | others & (who == "they"))[:, barred].any(1)
        assert said[(secrets.codes == secrets.fitting(history).codes[0]).all(1)].all()
        assert all(secrets.where(said).hold(fact).all() for fact in step.facts)
        shapes.add((bool(lead), who, bool(places)))
    assert len(shapes) == 4


def test_a_comparison_of_marks_quotes_the_notes_that_it_needs():
    quoting = 0
    for step, history, _, secrets, words in comparisons("compare_marks"):
        quoted = re.match(r"We know that the code has ([^.]+)\.|", words)[1] or ""
        quoting += bool(quoted)
        most = None
        for word in re.findall(r"[①-⑩]+|no|second|third|fourth", quoted):
            if word.isalpha():
                most = ["no", "second", "third", "fourth"].index(word)
            else:
                colour = ord(word[0]) - ord("①") + 1
                fact = ("least", colour, len(word)) if most is None else ("most", colour, most)
                secrets = secrets.given([fact])
        (one, marks), (other, others) = (history[row] for row in step.rows)
        change = secrets.marks(other) - secrets.marks(one)
        left = secrets.where(change == sum(others) - sum(marks))
        assert len(left) and all(left.hold(fact).all() for fact in step.facts)
    assert quoting > 20


def test_many_facts_with_no_reason_are_cut_short_only_on_the_card():
    step = Step("certain", (), tuple([("not_at", 1, slot) for slot in range(5)]))
    notes = deduction.blank(LARGEST)
    assert "① is not in place 1 or 2. The notes show what else is." in explain(step, [], notes)
    assert "① is not in place 1, 2, 3, 4 or 5" in explain(step, [], notes, card=False)


def test_a_supposition_in_words(language):
    assert (
        told("classic", "4612=1,0 1351=2,0 3442=2,0")[0]
        == {
            "en": "Suppose the code has ① or ⑥. Then by row 1, the code has no ② or ④, "
            "and row 3 would get too few ●. So the code has no ① or ⑥.",
            "pt": "Supõe que a chave tem ① ou ⑥. Então, pela linha 1, a chave não tem ② nem ④, "
            "e a linha 3 teria ● a menos. Logo, a chave não tem ① nem ⑥.",
        }[language]
    )
