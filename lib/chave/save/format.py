"""The body of a save. Each part's writer stands beside its reader.

Reading replays the game in progress through the rules, and raises ValueError for anything that no
play could have made.
"""

import gc
import struct

from chave.save.fields import Reader, Writer, require
from chave.state import dates
from chave.state.match import DuelMatch, Match, ReverseMatch, SoloMatch
from chave.state.scores import NAME_LENGTH, OPPONENTS, PLACES, Entry, LevelScores, Scores
from chave.state.session import SETTINGS, Session
from rules import variants
from rules.challenge import Challenge
from rules.dice import SEEDS
from rules.duel import Duel
from rules.game import Game, check_secret

# Any new field, setting or level raises this. An older Chave leaves a higher version alone, but
# would call a changed body damaged, and start afresh.
VERSION = 1

_NO_MATCH, _SOLO, _DUEL, _REVERSE = 0, 1, 2, 3
_ASSISTED, _SECRET_KNOWN = 1, 2
_MATCH = "<BBIIHH"  # Flags, opponent, puzzle, seed, and each player's crossed-out colours.
_ENTRY = "<BH"  # Rows used, and date.
_WHITES = ("paired", "anywhere")


def write_session(out: Writer, session: Session) -> None:
    scores = session.scores
    levels = [level for level in scores.levels if level.played or level.table]
    out.numbers("B", len(levels))
    for level in levels:
        _write_level(out, level)
    out.letters(bytes([session.settings[name] for name, _, _ in SETTINGS]))
    out.text(session.language)
    _write_sizes(out, session.custom)
    out.text(scores.name)
    out.counts([scores.date])
    for counts in scores.duels:
        out.counts(counts)
    _write_match(out, session.unfinished())


def read_session(source: Reader, version: int) -> Session:
    """What a `version` doesn't have keeps its default."""
    require(1 <= version <= VERSION)
    session = Session()
    scores = session.scores
    for _ in range(source.byte(len(variants.LEVELS))):
        gc.collect()  # The results stay for good, and must not end up strewn among garbage.
        _read_level(source, scores)
    for name, values, _ in SETTINGS[: source.byte(len(SETTINGS))]:
        session.settings[name] = source.byte(values - 1)
    # An earlier Chave took any file for a language, and could save a name such as "en - Copy".
    session.language = source.text(255)[:2]
    session.custom = _read_sizes(source)
    scores.name, scores.date = source.text(NAME_LENGTH), source.date()
    scores.duels = [source.counts(len(counts)) for counts in scores.duels]
    session.match = _read_match(source, scores)
    return session


def _write_level(out: Writer, level: LevelScores) -> None:
    _write_variant(out, level.variant)
    out.counts([level.played, level.streak, level.best_streak] + level.wins)
    table = level.table
    out.numbers("B", len(table))
    end = out.position + _table_size(level.variant)
    for rows, date, secret, name in table:
        # One call an entry keeps a save of full tables within its time.
        out.put(struct.pack(_ENTRY, rows, date) + secret + bytes((len(name),)) + name)
    out.put(bytes(end - out.position))


def _read_level(source: Reader, scores: Scores) -> None:
    variant = _read_variant(source)
    require(variant in variants.LEVELS and variant not in [one.variant for one in scores.levels])
    level = scores.of(variant)
    level.played, level.streak, level.best_streak = source.counts(3)
    level.wins = source.counts(variant.rows)
    require(level.streak <= level.best_streak <= sum(level.wins) <= level.played)
    entries = source.byte(PLACES)
    end, fewest, table = source.position + _table_size(variant), 1, []
    for _ in range(entries):
        rows, date = source.numbers(_ENTRY)
        secret = source.take(variant.pegs)
        require(fewest <= rows <= variant.rows and dates.is_real(date))
        check_secret(variant, secret)
        table.append(Entry(rows, date, secret, source.letters(NAME_LENGTH)))
        fewest = rows
    level.table = table
    source.take(end - source.position)


def _table_size(variant: variants.Variant) -> int:
    """A table is padded to what it takes when it is full of the longest names."""
    return PLACES * (struct.calcsize(_ENTRY) + variant.pegs + 1 + NAME_LENGTH)


def _write_variant(out: Writer, variant: variants.Variant) -> None:
    out.letters(variant.id.encode())
    if variant.id == "custom":
        _write_sizes(out, variant)


def _read_variant(source: Reader) -> variants.Variant:
    name = source.letters(NAME_LENGTH).decode()
    if name == "custom":
        return _read_sizes(source)
    require(name in variants.VARIANTS)
    return variants.VARIANTS[name]


def _write_sizes(out: Writer, variant: variants.Variant) -> None:
    out.put(bytes((variant.pegs, variant.colours, variant.rows, variant.max_repeats)))
    out.numbers("BB", _WHITES.index(variant.whites), int(variant.holes))


def _read_sizes(source: Reader) -> variants.Variant:
    pegs, colours, rows, max_repeats = source.take(4)
    whites, holes = _WHITES[source.byte(1)], bool(source.byte(1))
    return variants.custom(pegs, colours, rows, max_repeats, whites, holes)


def _write_match(out: Writer, match: Match | None) -> None:
    opponent = puzzle = 0
    if isinstance(match, SoloMatch):
        kind, puzzle, secrets = _SOLO, match.puzzle, match.game.secret
        rows = [guess for guess, _ in match.game.history]
    elif isinstance(match, DuelMatch):
        white, black = match.game.games
        kind, opponent, secrets = _DUEL, match.opponent, black.secret + white.secret
        rows = [guess for both in zip(white.history, black.history) for guess, _ in both]
        rows += [match.game.waiting] if match.game.waiting else []
    elif isinstance(match, ReverseMatch):
        kind, secrets = _REVERSE, ()
        rows = [guess + marks for guess, marks in match.game.history]
    else:
        out.numbers("B", _NO_MATCH)
        return
    out.numbers("B", kind)
    _write_variant(out, match.game.variant)
    flags = _ASSISTED * match.assisted + _SECRET_KNOWN * match.secret_known
    out.numbers(_MATCH, flags, opponent, puzzle, match.seed, *match.crossed)
    out.put(bytes(secrets + (len(rows),)))
    for row in rows:
        out.put(bytes(row))


def _read_match(source: Reader, scores: Scores) -> Match | None:
    kind = source.byte(_REVERSE)
    if kind == _NO_MATCH:
        return None
    variant = _read_variant(source)
    flags, opponent, puzzle, seed, *crossed = source.numbers(_MATCH)
    require(flags <= _ASSISTED + _SECRET_KNOWN and seed < SEEDS)
    require(opponent < (len(OPPONENTS) if kind == _DUEL else 1) and (kind == _SOLO or not puzzle))
    every_colour = (2 << variant.colours) - 2
    for colours in crossed:
        require(colours | every_colour == every_colour != colours)
    if kind == _SOLO:
        match: Match = SoloMatch(_replay_solo(source, variant, puzzle), scores, puzzle)
    elif kind == _DUEL:
        match = DuelMatch(_replay_duel(source, variant), scores, opponent)
    else:
        match = ReverseMatch(_replay_reverse(source, variant))
    require(not match.game.outcome)
    match.assisted, match.secret_known = bool(flags & _ASSISTED), bool(flags & _SECRET_KNOWN)
    match.seed, match.crossed = seed, crossed
    return match


def _replay_solo(source: Reader, variant: variants.Variant, puzzle: int) -> Game:
    game = Game(variant, source.take(variant.pegs))
    require(not puzzle or variant.puzzle(puzzle) == game.secret)
    for _ in range(source.byte(variant.rows)):
        game.submit(source.take(variant.pegs))
    return game


def _replay_duel(source: Reader, variant: variants.Variant) -> Duel:
    require(variant is variants.DUEL)
    duel = Duel(variant, source.take(variant.pegs), source.take(variant.pegs))
    for _ in range(source.byte(2 * variant.rows)):
        duel.submit(source.take(variant.pegs))
    return duel


def _replay_reverse(source: Reader, variant: variants.Variant) -> Challenge:
    game, pegs = Challenge(variant), variant.pegs
    for _ in range(source.byte(variant.rows)):
        game.mark(source.take(pegs), (source.byte(pegs), source.byte(pegs)))
    return game
