"""Works out steps of deduction, over the board, for Why? or a lesson to show.

The search and a board don't fit the heap together, so the steps are handed on as plain data.
"""

from chave.state.match import Exercise, Match
from chave.state.reasons import Reason
from chave.texts import say
from chave.ui import routes
from chave.ui.screen import Screen
from chave.widgets.stage import draw_bar
from hardware.keys import START, B
from rules import deduction
from rules.deduction import Notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from rules import Job
    from rules.deduction import Step

    Found = list[tuple[Step | None, Notes, int]]  # Each step, the notes before it, and rows seen.

# Steps that come this cheaply after the first are found at once, to spare a wait for each.
_SPARE_SLICES, _MOST_STEPS = 8, 6


class Reasoning(Screen):
    def __init__(self, context: "Context", match: Match, task: str) -> None:
        """`task` is "next" for a few steps, "all" for only the end, or "lesson" for every step."""
        if task == "lesson" and isinstance(match, Exercise) and not match.played:
            context.stage.clear()  # There is no board yet, and the list of lessons takes room.
        super().__init__(context)
        self.match, self.task, self.game = match, task, match.side(0)
        self.found: Found = []
        self.reasons: list[Reason] = []
        self.notes = Notes(*match.notes) if match.notes else deduction.blank(self.game.variant)
        self.job = self._teach() if task == "lesson" else self._steps(len(self.game.history))
        self.canvas.footer(say("thinking.reason"))
        self.progress_bar = draw_bar(self.canvas)

    def busy(self) -> bool:
        return True

    def on_key(self, key: str) -> "Route | None":
        if key not in (B, START):
            return None
        if isinstance(self.match, Exercise) and self.task == "lesson":
            return routes.lessons(self.match.number)
        return routes.resume(self.match)

    def on_idle(self) -> "Route | None":
        """By now the job has ended, and the search's code has gone. Each frame words one step."""
        from chave.texts.reasons import explain  # Late: the search needed its room.

        match, reasons = self.match, self.reasons
        if self.found:
            step, notes, played = self.found.pop(0)
            words = explain(step, self.game.history, notes)
            if step:
                notes = deduction.learn(notes, step.facts)
            noted = notes.pegs, notes.placed, notes.slots, notes.least, notes.most
            rows, pegs, facts = (step.rows, step.pegs, step.facts) if step else ((), (), ())
            reasons.append(Reason(words, rows, pegs, facts, noted, played))
            return None
        if isinstance(match, Exercise) and self.task == "lesson":
            return routes.lesson(match, reasons)
        self.session.save_due = not match.assisted and match is self.session.match
        match.assisted = True
        return routes.why(match, reasons)

    def _teach(self) -> "Job[None]":
        """A game that was played to its end is followed row by row, since all its steps at once
        would not fit the heap.
        """
        assert isinstance(self.match, Exercise)
        rows, whole_game = len(self.game.history), self.game.outcome
        for played in range(self.match.played + 1, rows) if whole_game else (rows,):
            yield from self._steps(played)
            self.found.pop()
            if self.found and whole_game:
                return
        self.found.append((None, self.notes, rows))

    def _steps(self, played: int) -> "Job[None]":
        found, history, spare = self.found, self.game.history[:played], _SPARE_SLICES
        while self.task != "next" or len(found) < _MOST_STEPS:
            job = deduction.reason(self.game.variant, history, self.notes)
            try:
                while spare or self.task != "next":
                    spare -= bool(found)
                    yield next(job)
                return
            except StopIteration as end:
                step: Step | None = end.value
            if step and step.rule == "certain" and self.task == "lesson":
                step = None  # A lesson teaches only what has a reason.
            if not step or self.task != "all":
                found.append((step, self.notes, played))
            if not step:
                return
            self.notes = deduction.learn(self.notes, step.facts)
            yield 0
