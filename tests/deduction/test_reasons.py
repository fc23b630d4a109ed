"""The steps in words: what they say, and that they fit the card."""

import configparser
import re
from functools import cache
from itertools import product

import pytest

from chave import texts
from chave.draw.letters import width_of, wrap
from chave.texts import reasons
from chave.texts.reasons import explain
from chave_desktop.source import ROOT
from chave_desktop.workshop.bench.deduction_play import play
from rules import deduction, riddles
from rules.deduction import Step
from rules.variants import VARIANTS, custom
from support.deducing import history_of, random_position, steps

CARD_LINES, CARD_WIDTH = 5, 155
LARGEST = custom(6, 10, 12, holes=True)


@pytest.fixture(params=texts.languages())
def language(request):
    texts.use(request.param)
    yield request.param
    texts.use("en")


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


def test_every_explanation_fits_the_card_and_every_text_is_used(language, monkeypatch):
    said = set()
    monkeypatch.setattr(
        reasons, "say", lambda key, *values: said.add(key) or texts.say(key, *values)
    )
    found = {explain(*each) for each in many_steps()}
    assert len(found) > 1000
    assert [words for words in found if lines(words) > CARD_LINES] == []
    whole = re.compile(r"[A-Z①-⑩É](?!.*(  | [,.]|[{}]|None)).*[^ ]\.")
    assert [words for words in found if not whole.fullmatch(words)] == []
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(ROOT / f"lib/chave/texts/{language}.txt", encoding="utf-8")
    keys = {
        f"{name}.{key}" for name in parser if name.startswith("reason_") for key in parser[name]
    }
    assert said | {"reason_rule.shorter"} == keys


def test_the_longest_suppositions_fit_the_card(language):
    notes = deduction.blank(LARGEST)
    found = {explain(step, [], notes) for step in longest_suppositions()}
    ending = texts.say("reason_rule.shorter", *"....").rpartition(". ")[2]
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


def test_a_supposition_in_words(language):
    assert (
        told("classic", "4612=1,0 1351=2,0 3442=2,0")[0]
        == {
            "en": "Suppose the code has ① or ⑥. By row 1, the code has no ② or ④. "
            "But then row 3 would get too few ●. So the code has no ① or ⑥.",
            "pt": "Supõe que a chave tem ① ou ⑥. Pela linha 1, a chave não tem ② nem ④. "
            "Mas então a linha 3 teria ● a menos. Logo, a chave não tem ① nem ⑥.",
        }[language]
    )
