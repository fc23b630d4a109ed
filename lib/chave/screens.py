"""Every screen, by the name that a route gives it."""

from chave.draw.panel import SoloPanel
from chave.draw.solo_board import SoloBoard
from chave.duel.duel import DuelScreen
from chave.duel.duel_over import DuelOver
from chave.duel.handover import Handover
from chave.duel.round import Round
from chave.duel.secret import Secret
from chave.learn.answering import Answering
from chave.learn.briefing import Briefing
from chave.learn.choosing import Choosing
from chave.learn.explanation import Reason
from chave.learn.lesson import Lesson
from chave.learn.lessons import Lessons
from chave.learn.reasoning import Preparing, Reasoning
from chave.learn.riddle import Riddle
from chave.learn.riddles import Riddles
from chave.learn.solved import Solved
from chave.learn.trying import Trying
from chave.learn.why import Why
from chave.menus.best_results import BestResults
from chave.menus.custom import Custom
from chave.menus.date import DateEditor
from chave.menus.help import Help
from chave.menus.menu import Menu
from chave.menus.more import More
from chave.menus.notice import Notice
from chave.menus.puzzle import Puzzle
from chave.menus.selftest import SelfTest
from chave.menus.settings import Settings
from chave.menus.sign import Sign
from chave.menus.starting import Starting
from chave.menus.statistics import Statistics
from chave.menus.welcome import Offer, Welcome
from chave.play.coach import Coach
from chave.play.game_over import GameOver
from chave.play.noting import Noting
from chave.play.pause import Pause
from chave.play.review import Review
from chave.play.row_editor import RowEditor
from chave.play.solo import Solo
from chave.play.thinking import Thinking
from chave.reverse.confess import Confess
from chave.reverse.marking import Marking
from chave.reverse.mistake import Mistake
from chave.reverse.reverse import Reverse
from chave.screen import Screen
from chave.texts import language
from rules.challenge import Challenge
from rules.deduction.notes import Notes, Step
from rules.duel import Duel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SCREENS: "dict[str, Callable[..., Screen]]" = {
    "duel": DuelScreen, "duel_over": DuelOver, "handover": Handover, "round": Round,
    "secret": Secret,

    "answering": Answering, "briefing": Briefing, "choosing": Choosing,
    "lesson": Lesson, "lessons": Lessons, "preparing": Preparing, "reasoning": Reasoning,
    "riddle": Riddle, "riddles": Riddles, "solved": Solved, "trying": Trying, "why": Why,

    "best_results": BestResults, "custom": Custom, "date": DateEditor, "help": Help, "menu": Menu,
    "more": More, "notice": Notice, "offer": Offer, "puzzle": Puzzle, "selftest": SelfTest,
    "settings": Settings, "sign": Sign, "starting": Starting, "statistics": Statistics,
    "welcome": Welcome,

    "game_over": GameOver, "notes": Noting, "pause": Pause, "review": Review,
    "solo": Solo, "thinking": Thinking,

    "confess": Confess, "marking": Marking, "mistake": Mistake, "reverse": Reverse,
}  # fmt: skip

# On the board, a screen's code comes and goes with the screen: see docs/linking.md.
# These stay, with all that they use: what is often needed, and what outlives a screen.
STAY_LOADED = (Pause, Duel, Challenge, Notes, Step, Reason, language)
# These come and go together, for the screens that use most of them.
SHARED = (RowEditor, Coach, SoloBoard, SoloPanel)
