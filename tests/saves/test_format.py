import gc
from contextlib import suppress
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chave.save.keeper import RECORD_SIZE
from chave.state import dates, results
from chave.state.course import BITS, LESSONS
from chave.state.match import DuelMatch, ReverseMatch, SoloMatch
from chave.state.scores import Entry
from chave.state.session import RIDDLE_BYTES, SETTINGS, Session
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay.fullest import fullest_session
from rules import riddles, variants
from rules.challenge import Challenge
from rules.duel import Duel
from rules.game import Game, IllegalMove
from support.saves import contents, load, record_of, sealed

names = st.text("abcXYZ 019!?{}|ÁÀÂÃÇÉÊÍÓÔÕÚÜáàâãçéêíóôõúü", max_size=44)
days = st.dates(min_value=date(2000, 1, 1), max_value=date(2127, 12, 31)).map(
    lambda d: dates.pack(d.year, d.month, d.day)
)


@pytest.fixture(autouse=True, scope="module")
def quick_collections():
    """Loading collects garbage once a level, and each time CPython would walk all of pytest."""
    gc.freeze()
    yield
    gc.unfreeze()


def some_custom(random):
    pegs = random.randint(2, 6)
    repeats = random.randint(1, pegs)
    colours = random.randint(max(2, -(-pegs // repeats)), 10)
    whites = random.choice(["paired", "anywhere"])
    return variants.custom(
        pegs, colours, random.randint(1, 12), repeats, whites, random.random() < 0.5
    )


def some_match(random, scores):
    kind = random.choice([SoloMatch, DuelMatch, ReverseMatch])
    variant = random.choice([*variants.LEVELS, some_custom(random)])
    if kind is SoloMatch:
        puzzle = random.choice([0, random.randint(1, 99999)])
        secret = variant.puzzle(puzzle) if puzzle else variant.draw_secret(random.randrange)
        match = SoloMatch(Game(variant, secret), scores, puzzle)
    elif kind is DuelMatch:
        variant = variants.DUEL
        secrets = [variant.draw_secret(random.randrange) for _ in "wb"]
        match = DuelMatch(Duel(variant, *secrets), scores, random.randrange(4))
        match.series = [random.randrange(65536) for _ in "wb"]
    else:
        match = ReverseMatch(Challenge(variant))
    match.coached = random.random() < 0.5
    match.seed = random.randrange(1 << 29)
    match.assisted, match.secret_known = random.random() < 0.5, random.random() < 0.5
    match.crossed = [2 * random.randrange((1 << variant.colours) - 1) for _ in "wb"]
    for own in match.own_notes:
        own.ruled_out[random.randint(1, variant.colours)] = random.randrange(1 << variant.pegs)
        own.placed[random.randrange(variant.pegs)] = random.randint(0, variant.colours)
    for _ in range(random.randrange(2 * variant.rows)):
        guess = [random.randint(not variant.holes, variant.colours) for _ in range(variant.pegs)]
        with suppress(IllegalMove):
            if kind is ReverseMatch:
                match.game.mark(guess, (random.randrange(2), random.randrange(2)))
            else:
                match.game.submit(guess)
    return match


@st.composite
def sessions(draw):
    random, session = Random(draw(st.integers())), Session()
    scores = session.scores
    session.settings = {name: random.randrange(values) for name, values, _ in SETTINGS}
    session.language, session.custom = random.choice(["", "en", "pt"]), some_custom(random)
    scores.name, scores.date = draw(names), draw(days)
    scores.duels = [[random.randrange(65536) for _ in counts] for counts in scores.duels]
    some_names, some_days = [draw(names) for _ in range(3)], [draw(days) for _ in range(3)]
    for variant in random.sample(variants.LEVELS, random.randrange(9)):
        level = scores.of(variant)
        for _ in range(random.randrange(8)):
            rows, secret = random.randint(1, variant.rows), variant.draw_secret(random.randrange)
            results.tally(level, random.random() < 0.7, rows)
            name = random.choice(some_names).encode("latin-1")
            results.rank(level, Entry(rows, random.choice(some_days), bytes(secret), name))
            level.stars = random.randrange(4)
    session.last_choice = random.choice(["", "master", "riddles", "codebreaker-intermediate"])
    session.puzzle_level = random.randint(0, len(variants.LEVELS))
    session.puzzle_number = random.randint(1, variants.LAST_PUZZLE)
    session.riddle_level, session.lessons = random.randrange(9), random.randrange(1 << 12)
    session.riddles = bytearray(random.randbytes(RIDDLE_BYTES))
    session.match = some_match(random, scores) if random.random() < 0.8 else None
    return session


@given(sessions())
def test_any_session_comes_back_whole(session):
    loaded, trouble = load(record_of(session))
    assert (contents(loaded), trouble) == (contents(session), None)


@settings(max_examples=40)
@given(sessions(), st.integers())
def test_a_mutated_record_with_a_right_crc_is_refused_or_is_sound(session, seed):
    random, original = Random(seed), record_of(session)[16:]
    for _ in range(40):
        body = bytearray(original)
        place = random.choice(
            [random.randrange(len(body)), len(body) - random.randint(1, min(250, len(body)))]
        )
        size = random.choice([1, 1, 1, 0, 2])
        body[place : place + random.choice([1, size])] = bytes(
            random.choice([0, 1, 2, 7, 255, random.randrange(256)]) for _ in range(size)
        )
        loaded, trouble = load(sealed(bytes(body)))
        assert trouble in (None, "damaged")
        again, trouble = load(record_of(loaded))
        assert (contents(again), trouble) == (contents(loaded), None)


def test_any_changed_byte_is_noticed():
    record = record_of(fullest_session())
    for place in range(0, len(record), 7):
        damaged = bytearray(record)
        damaged[place] ^= 0x10
        assert load(damaged)[1] == "damaged"


def longest_matches(scores):
    """Each kind of game at each level, with as many rows as it can have and still go on."""
    yield fullest_session().match
    for variant in (*variants.LEVELS, variants.custom(6, 10, 12)):
        solo, reverse = Game(variant, variant.puzzle(99)), Challenge(variant)
        for number in range(1, variant.rows):
            solo.submit(variant.puzzle(number))
        for number in range(variant.rows):
            reverse.mark(variant.puzzle(number + 1), (0, 1))
        yield SoloMatch(solo, scores)
        yield ReverseMatch(reverse)


def test_the_fullest_save_fits_and_comes_back():
    session, sizes = fullest_session(), []
    session.last_choice = max(variants.VARIANTS, key=len)
    session.riddles = bytearray(b"\xff" * RIDDLE_BYTES)
    for match in longest_matches(session.scores):
        session.match = match
        assert session.unfinished()
        record = record_of(session)
        assert contents(load(record)[0]) == contents(session)
        sizes.append(len(record))
    assert max(sizes) <= RECORD_SIZE <= 4096
    manual = " ".join((ROOT / "docs/saves.md").read_text(encoding="utf-8").split())
    assert f"is {max(sizes):,} bytes. The game sets aside {RECORD_SIZE:,}" in manual


def test_the_save_has_a_bit_for_each_lesson_and_each_riddle():
    assert sorted(BITS) == list(range(len(LESSONS))) and len(LESSONS) <= 16
    assert riddles.LAST <= 8 * 13 and 13 * len(riddles.LEVELS) <= RIDDLE_BYTES


@pytest.mark.parametrize(
    ("field", "possible", "impossible"),
    [
        ("puzzle_level", len(variants.LEVELS), len(variants.LEVELS) + 1),
        ("puzzle_number", 1, 0),
        ("puzzle_number", 99999, 100000),
        ("riddles", bytes(RIDDLE_BYTES), bytes(RIDDLE_BYTES + 1)),
        ("stars", 3, 4),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else None,
)
def test_progress_that_no_play_could_make_is_damage(field, possible, impossible):
    session = fullest_session()
    for value, trouble in ((possible, None), (impossible, "damaged")):
        setattr(session.scores.levels[0] if field == "stars" else session, field, value)
        assert load(record_of(session))[1] == trouble


def test_the_higher_sequence_number_wins():
    def record(name, sequence):
        session = Session()
        session.scores.name = name
        return sealed(record_of(session)[16:], sequence)

    assert load(record("chip", 7), record("file", 8))[0].scores.name == "file"
    assert load(record("chip", 8), record("file", 8))[0].scores.name == "chip"
