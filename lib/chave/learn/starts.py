"""Begins a riddle, and gives the route to it."""

from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import Exercise
from chave.texts import say
from rules import riddles
from rules.game import Game
from rules.variants import VARIANTS


def riddle(screen: Screen, level: int, number: int) -> Route | None:
    variant = VARIANTS[riddles.LEVELS[level]]
    try:
        history, secret = riddles.riddle(variant, number)
    except riddles.DamagedPack:
        screen.card.warn(say("riddle_page.damaged"))
        return None
    game = Game(variant, secret)
    game.history, screen.session.riddle_level = history, level
    return resume(Exercise(game, number))
