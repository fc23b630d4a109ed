"""Rebuilds a session from the body of a save record, replaying its game through the rules."""

from chave.match import CHALLENGE, DUEL, OPPONENTS, SOLO, Match
from chave.record import Reader, require
from chave.session import SETTINGS, Session, size_of
from rules import variants
from rules.game import Game


def unpack(reader: Reader, record: bytearray, checked: bool) -> Session:
    """Raises ValueError, leaving `record` as it was, for a save that no play could have made.

    The tables are slow to go through, and are skipped if they have been `checked` before.
    """
    session = Session(record)
    for _ in range(reader.number(len(variants.LEVELS))):
        variant = _variant(reader)
        require(variant in variants.LEVELS and variant.id not in session.levels)
        session.levels[variant.id] = reader.position
        if checked:
            reader.take(size_of(variant))
        else:
            from chave.scores import Level

            Level(variant).read(reader)
    session.end = reader.position
    for name, values, _ in SETTINGS[: reader.number(len(SETTINGS))]:
        session.settings[name] = reader.number(values - 1)
    session.language = reader.text(8)
    session.custom = _custom(reader)
    session.name, session.date = reader.text(), reader.date()
    session.duels = reader.counts(len(session.duels))
    if kind := reader.number(CHALLENGE):
        session.match = _match(reader, kind)
    require(reader.position == reader.end)
    for start in range(0, session.end, 256):
        data = reader.read(start, min(256, session.end - start))
        record[start : start + len(data)] = data
    return session


def _custom(reader: Reader) -> variants.Variant:
    pegs, colours, rows, max_repeats = reader.take(4)
    whites = "anywhere" if reader.number(1) else "paired"
    return variants.custom(pegs, colours, rows, max_repeats, whites, bool(reader.number(1)))


def _variant(reader: Reader) -> variants.Variant:
    name = reader.text()
    if name == "custom":
        return _custom(reader)
    require(name in variants.VARIANTS)
    return variants.VARIANTS[name]


def _match(reader: Reader, kind: int) -> Match:
    variant = _variant(reader)
    match = Match(kind, None)
    flags = reader.number(3)
    match.assisted, match.given = bool(flags & 1), bool(flags & 2)
    match.opponent = reader.number(len(OPPONENTS) - 1 if kind == DUEL else 0)
    match.puzzle = reader.number(variants.LAST_PUZZLE if kind == SOLO else 0, 4)
    match.seed = reader.number((1 << 29) - 1, 4)
    match.crossed = reader.counts(2)
    every = (2 << variant.colours) - 2
    for crossed in match.crossed:
        require(crossed | every == every != crossed)
    _replay(reader, match, variant)
    require(not match.play.outcome)
    require(not match.puzzle or variant.puzzle(match.puzzle) == match.play.secret)
    return match


def _replay(reader: Reader, match: Match, variant: variants.Variant) -> None:
    pegs = variant.pegs
    if match.kind == SOLO:
        match.play = Game(variant, reader.take(pegs))
    elif match.kind == DUEL:
        from rules.duel import Duel

        require(variant is variants.DUEL)
        match.play = Duel(variant, reader.take(pegs), reader.take(pegs))
    else:
        from rules.challenge import Challenge

        match.play = Challenge(variant)
    for _ in range(reader.number(2 * variant.rows)):
        if match.kind == CHALLENGE:
            match.play.mark(reader.take(pegs), (reader.number(pegs), reader.number(pegs)))
        else:
            match.play.submit(reader.take(pegs))
