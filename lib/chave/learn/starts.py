"""Begins a lesson or a riddle, and gives the route to it."""

from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.course import LESSONS
from chave.state.match import Exercise
from chave.texts import say
from rules import riddles
from rules.game import Game
from rules.variants import VARIANTS


def lesson(number: int) -> Route:
    """Lessons count from 1. After the last comes their list."""
    if number > len(LESSONS):
        return Route("lessons", len(LESSONS))
    plan = LESSONS[number - 1]
    if not plan.rows:
        return Route("trying", number)
    game = Game(VARIANTS[plan.level], [int(peg) for peg in plan.secret])
    for row in plan.rows.split():
        game.submit([int(peg) for peg in row])
    return Route("preparing", Exercise(game, number))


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
