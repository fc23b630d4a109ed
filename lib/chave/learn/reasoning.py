"""Works out steps of deduction, over the board, for Why? or a lesson to show."""

from chave.context import Context
from chave.draw.scene import draw_bar
from chave.learn import pairs
from chave.learn.explanation import Reason, in_words
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.course import SIX_PAIRS
from chave.state.match import Exercise, Match
from chave.texts import say
from hardware.keys import START, B
from rules import deduction
from rules.deduction.notes import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.tasks import Task
    from rules import Job

# Steps that come this cheaply after the first are found at once, to spare a wait for each.
# With more rows than _FEW_ROWS, no step is cheap.
_SPARE_SLICES, _MOST_STEPS, _FEW_ROWS = 8, 6, 5


class Reasoner:
    """Goes on from a match's notes."""

    def __init__(self, screen: Screen, match: Match) -> None:
        self.game = match.side(0)
        self.notes = match.notes or deduction.blank(self.game.variant)
        screen.canvas.footer(say("thinking.reason"))
        self.bar = draw_bar(screen.canvas)

    def find(self, played: int) -> "Job[Step | None]":
        """The next step from that many rows. The notes take it in."""
        job = deduction.reason(self.game.variant, self.game.history[:played], self.notes)
        if step := (yield from self.bar.follow(job)):
            self.notes = deduction.learn(self.notes, step.facts)
        return step


class Reasoning(Screen):
    """For Why?, which puts the steps into words, since those would crowd the search."""

    def __init__(self, context: Context, match: Match, to_the_end: bool = False) -> None:
        super().__init__(context)
        self.match, self.played = match, len(match.side(0).history)
        self.reasoner = Reasoner(self, match)
        self.tasks.job = self._skip_to_the_end() if to_the_end else self._next_steps()

    def on_key(self, key: str) -> Route | None:
        return resume(self.match) if key in (B, START) else None

    def _next_steps(self) -> "Task":
        steps = [(yield from self.reasoner.find(self.played))]
        spare = _SPARE_SLICES if self.played <= _FEW_ROWS else 0
        while steps[-1] and spare and len(steps) < _MOST_STEPS:
            job = self.reasoner.find(self.played)
            try:
                while spare:
                    spare -= 1
                    yield next(job)
            except StopIteration as end:
                steps.append(end.value)
        self.match.assisted |= steps[0] is not None  # Having nothing to say is no help.
        return Route("why", self.match, steps)

    def _skip_to_the_end(self) -> "Task":
        while (yield from self.reasoner.find(self.played)):
            yield 0
        self.match.notes = self.reasoner.notes
        return Route("why", self.match, [None])


class Preparing(Screen):
    """For a lesson. A whole game's steps would not fit the heap, so they come row by row."""

    def __init__(self, context: Context, match: Exercise) -> None:
        if not match.notes:
            context.scene.clear()  # There is no board yet to keep in view.
        super().__init__(context)
        self.match, self.reasoner = match, Reasoner(self, match)
        self.tasks.job = self._prepare()

    def on_key(self, key: str) -> Route | None:
        return Route("lessons", self.match.number) if key in (B, START) else None

    def _prepare(self) -> "Task":
        match, reasoner = self.match, self.reasoner
        reasons: list[Reason] = []
        played = match.played - (0 if match.notes else 1)
        while not reasons:
            played += 1
            if match.number == SIX_PAIRS and played == pairs.ROW + 2:
                reasons.append(pairs.tested(reasoner.notes))
                reasoner.notes = reasons[0].notes
            notes = reasoner.notes  # A lesson teaches only what has a reason.
            while (step := (yield from reasoner.find(played))) and step.rule != "certain":
                reasons.append(in_words(step, match.game.history[:played], notes))
                notes = reasoner.notes
                yield 0
            reasoner.notes = notes
            if match.number == SIX_PAIRS and played == pairs.ROW + 1:
                reasons += pairs.tried(match.game.history[pairs.ROW][0], reasoner.notes)
            if played == len(match.game.history):
                break
        return Route("lesson", match, reasons)
