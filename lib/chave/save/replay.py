"""Plays a saved game's rows through the rules again, which refuse any that play can't make."""

from chave.save.fields import Reader, require
from rules.challenge import Challenge
from rules.duel import Duel
from rules.game import Game
from rules.variants import DUEL, Variant


def solo(source: Reader, variant: Variant, puzzle: int) -> Game:
    game = Game(variant, source.take(variant.pegs))
    require(not puzzle or variant.puzzle(puzzle) == game.secret)
    for _ in range(source.byte(variant.rows)):
        game.submit(source.take(variant.pegs))
    return game


def duel(source: Reader, variant: Variant) -> Duel:
    require(variant is DUEL)
    game = Duel(variant, source.take(variant.pegs), source.take(variant.pegs))
    for _ in range(source.byte(2 * variant.rows)):
        game.submit(source.take(variant.pegs))
    return game


def reverse(source: Reader, variant: Variant) -> Challenge:
    game, pegs = Challenge(variant), variant.pegs
    for _ in range(source.byte(variant.rows)):
        game.mark(source.take(pegs), (source.byte(pegs), source.byte(pegs)))
    return game
