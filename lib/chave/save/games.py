"""A level and a game in progress, as saved."""

from chave.save.fields import Reader, Writer, require
from chave.state.match import DuelMatch, Match, ReverseMatch, SoloMatch
from chave.state.scores import NAME_LENGTH, OPPONENTS, Scores
from rules import variants
from rules.challenge import Challenge
from rules.dice import SEEDS
from rules.duel import Duel
from rules.game import Game

_NO_MATCH, _SOLO, _DUEL, _REVERSE = 0, 1, 2, 3
_ASSISTED, _SECRET_KNOWN, _COACHED = 1, 2, 4
_MATCH = "<BBIIHH"  # Flags, opponent, puzzle, seed, and each player's crossed-out colours.
_WHITES = ("paired", "anywhere")


def write_variant(out: Writer, variant: variants.Variant) -> None:
    out.letters(variant.id.encode())
    if variant.id == "custom":
        write_sizes(out, variant)


def read_variant(source: Reader) -> variants.Variant:
    name = source.letters(NAME_LENGTH).decode()
    if name == "custom":
        return read_sizes(source)
    require(name in variants.VARIANTS)
    return variants.VARIANTS[name]


def write_sizes(out: Writer, variant: variants.Variant) -> None:
    out.put(bytes((variant.pegs, variant.colours, variant.rows, variant.max_repeats)))
    out.numbers("BB", _WHITES.index(variant.whites), int(variant.holes))


def read_sizes(source: Reader) -> variants.Variant:
    pegs, colours, rows, max_repeats = source.take(4)
    whites, holes = _WHITES[source.byte(1)], bool(source.byte(1))
    return variants.custom(pegs, colours, rows, max_repeats, whites, holes)


def write_match(out: Writer, match: Match | None) -> None:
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
    write_variant(out, match.game.variant)
    flags = (_ASSISTED if match.assisted else 0) | (_SECRET_KNOWN if match.secret_known else 0)
    flags |= _COACHED if match.coached else 0
    out.numbers(_MATCH, flags, opponent, puzzle, match.seed, *match.crossed)
    out.put(bytes(secrets + (len(rows),)))
    for row in rows:
        out.put(bytes(row))


def read_match(source: Reader, scores: Scores) -> Match | None:
    kind = source.byte(_REVERSE)
    if kind == _NO_MATCH:
        return None
    variant = read_variant(source)
    flags, opponent, puzzle, seed, *crossed = source.numbers(_MATCH)
    require(flags <= _ASSISTED + _SECRET_KNOWN + _COACHED and seed < SEEDS)
    require(opponent < (len(OPPONENTS) if kind == _DUEL else 1) and (kind == _SOLO or not puzzle))
    every_colour = (2 << variant.colours) - 2
    for colours in crossed:
        require(colours | every_colour == every_colour != colours)
    if kind == _SOLO:
        game = Game(variant, source.take(variant.pegs))
        require(not puzzle or variant.puzzle(puzzle) == game.secret)
        match: Match = SoloMatch(game, scores, puzzle)
    elif kind == _DUEL:
        require(variant is variants.DUEL)
        duel = Duel(variant, source.take(variant.pegs), source.take(variant.pegs))
        match = DuelMatch(duel, scores, opponent)
    else:
        match = ReverseMatch(Challenge(variant))
    _replay(source, match.game)
    match.assisted, match.secret_known = bool(flags & _ASSISTED), bool(flags & _SECRET_KNOWN)
    match.coached, match.seed, match.crossed = bool(flags & _COACHED), seed, crossed
    return match


def _replay(source: Reader, game: Game | Duel | Challenge) -> None:
    """Plays the rows through the rules again, which refuse any that play can't make."""
    pegs, rows = game.variant.pegs, game.variant.rows
    for _ in range(source.byte(2 * rows if isinstance(game, Duel) else rows)):
        if isinstance(game, Challenge):
            game.mark(source.take(pegs), (source.byte(pegs), source.byte(pegs)))
        else:
            game.submit(source.take(pegs))
    require(not game.outcome)


def write_notes(out: Writer, match: Match | None) -> None:
    for own in match.own_notes if match else ():
        out.put(bytes(own.ruled_out[1:] + own.placed))


def read_notes(source: Reader, match: Match | None) -> None:
    if not match:
        return
    pegs, colours = match.game.variant.pegs, match.game.variant.colours
    for own in match.own_notes:
        for colour in range(1, len(own.ruled_out)):
            own.ruled_out[colour] = source.byte((1 << pegs) - 1 if colour <= colours else 0)
        for slot in range(len(own.placed)):
            own.placed[slot] = source.byte(colours if slot < pegs else 0)
