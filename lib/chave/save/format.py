"""The body of a save. Each part's writer stands beside its reader.

Reading raises ValueError for anything that no play could have made.
"""

from chave.save import format1, games
from chave.save.fields import Reader, Writer, require
from chave.state.match import DuelMatch
from chave.state.scores import NAME_LENGTH, PLACES, LevelScores, Scores
from chave.state.session import SETTINGS, Session
from rules import variants
from rules.game import check_secret

# Any new field, setting or level raises this. An older Chave leaves a higher version alone, but
# would call a changed body damaged, and start afresh.
VERSION = 3

_PROGRESS = "<BIBH"  # The puzzle's level and number, the riddles' level, and the lessons done.


def write_session(out: Writer, session: Session) -> None:
    scores = session.scores
    levels = [level for level in scores.levels if not level.is_blank()]
    out.numbers("B", len(levels))
    for level in levels:
        _write_level(out, level)
    out.letters(bytes([session.settings[name] for name, _, _ in SETTINGS]))
    out.text(session.language)
    games.write_sizes(out, session.custom)
    out.text(scores.name)
    out.counts([scores.date])
    for counts in scores.duels:
        out.counts(counts)
    games.write_match(out, session.unfinished())
    _write_progress(out, session)
    games.write_notes(out, session.unfinished())


def read_session(source: Reader, version: int) -> Session:
    """What a `version` doesn't have keeps its default."""
    require(1 <= version <= VERSION)
    session = Session()
    scores = session.scores
    for _ in range(source.byte(len(variants.LEVELS))):
        _read_level(source, scores, version)
    for name, values, _ in SETTINGS[: source.byte(len(SETTINGS))]:
        session.settings[name] = source.byte(values - 1)
    if version < 3:  # Sound was off or on, with no quiet level between.
        session.settings["sound"] = 2 if session.settings["sound"] else 0
    # An earlier Chave took any file for a language, and could save a name such as "en - Copy".
    session.language = source.text(255)[:2]
    session.custom = games.read_sizes(source)
    scores.name, scores.date = source.text(NAME_LENGTH), source.date()
    scores.duels = [source.counts(len(counts)) for counts in scores.duels]
    session.match = games.read_match(source, scores)
    if version > 1:
        _read_progress(source, session)
    if version > 2:
        games.read_notes(source, session.match)
    return session


def _write_progress(out: Writer, session: Session) -> None:
    out.text(session.last_choice)
    level, number = session.puzzle_level, session.puzzle_number
    out.numbers(_PROGRESS, level, number, session.riddle_level, session.lessons)
    out.letters(bytes(session.riddles))
    match = session.unfinished()
    out.counts(match.series if isinstance(match, DuelMatch) else [0, 0])


def _read_progress(source: Reader, session: Session) -> None:
    session.last_choice = source.text(NAME_LENGTH)
    level, number, session.riddle_level, session.lessons = source.numbers(_PROGRESS)
    require(level <= len(variants.LEVELS) and 1 <= number <= variants.LAST_PUZZLE)
    session.puzzle_level, session.puzzle_number = level, number
    solved = source.letters(len(session.riddles))
    session.riddles[: len(solved)] = solved
    series = source.counts(2)
    if isinstance(session.match, DuelMatch):
        session.match.series = series


def _write_level(out: Writer, level: LevelScores) -> None:
    games.write_variant(out, level.variant)
    out.counts([level.played, level.streak, level.best_streak] + level.wins)
    out.put(level.packed)
    out.numbers("B", level.stars)


def _read_level(source: Reader, scores: Scores, version: int) -> None:
    variant = games.read_variant(source)
    require(variant in variants.LEVELS and variant not in [one.variant for one in scores.levels])
    level = scores.of(variant)
    level.played, level.streak, level.best_streak = source.counts(3)
    level.wins = source.counts(variant.rows)
    require(level.streak <= level.best_streak <= sum(level.wins) <= level.played)
    start, fewest = source.position, 1
    for _ in range(source.byte(PLACES)):
        rows, _ = source.byte(variant.rows), source.date()
        require(fewest <= rows)
        check_secret(variant, source.take(variant.pegs))
        source.skip(source.byte(NAME_LENGTH))
        fewest = rows
    level.packed = source.since(start)
    level.stars = source.byte(3) if version > 1 else format1.finish_level(source, level, start)
