"""A lesson's steps: it asks for each deduction in turn, and then gives the reason."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.panel import Palette
from chave.draw.theme import LIT
from chave.learn.explanation import Explanation, Reason
from chave.learn.question import Question
from chave.routes import Route
from chave.screen import Screen
from chave.state.match import Exercise
from chave.texts import names, say
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B

# What these lessons explain once their rows are in view. Each line of the text is a card.
_OPENINGS = {2: "lesson_card.notes", 6: "lesson_card.spares"}


class Lesson(Screen):
    patient = True
    question: Question | None = None  # It is there while it waits for its answer.
    palette: Palette
    colour = 1
    over = False  # Why? has given the code away.

    def __init__(
        self, context: Context, match: Exercise, reasons: list[Reason], stuck: bool = False
    ) -> None:
        """A player who is `stuck` at entering the code is told the next step."""
        super().__init__(context)
        self.match, self.reasons = match, reasons
        self.signals.show()
        self.explanation = Explanation(self.canvas, match)
        self.explanation.board.title(say("lesson_card.title", match.number))
        opening = not match.notes and _OPENINGS.get(match.number)
        self.opening = say(opening).split("\n") if opening else []
        if stuck:
            self._give_reason("next")
        else:
            self._show_next()

    def on_key(self, key: str) -> Route | None:
        if key == B:
            return Route("lessons", self.match.number)
        if key == START or (key == A and self.over):
            return Route("briefing", self.match.number + (1 if key == START else 0))
        if not self.question:
            return self._go_on() if key == A else None
        if key == A:
            self._answer(self.question)
        elif key == SELECT:
            self._give_reason("next")
        elif step := SIDEWAYS.get(key) or VERTICAL.get(key):
            self.colour = (self.colour - 1 + step) % self.palette.colours + 1
            self.palette.show(self.colour, self.question.missed, self.question.known)
            self.signals.peg(self.colour)
        return None

    def _go_on(self) -> Route | None:
        match, reasons = self.match, self.reasons
        if match.notes and all(match.notes.code()):
            self.over = True
            self._tell(say("lesson_card.told"), keys="retry")
        elif not reasons:
            self.explanation.card.erase_card()
            return Route("preparing", match)
        elif all(reasons[-1].notes.code()) and not any([each.rows for each in reasons[:-1]]):
            return Route("answering", match, reasons)  # The last steps are the player's alone.
        else:
            self._show_next()
        return None

    def _show_next(self) -> None:
        match, reason = self.match, self.reasons[0]
        if self.opening:
            self._tell(self.opening.pop(0))
        elif match.played < reason.played:
            guess, marks = match.game.history[match.played]
            match.played += 1
            words = say("lesson_card.row", match.played, names.pegs(guess), names.drawn(marks))
            self._tell(words, (match.played - 1,))
        elif reason.rows and reason.facts:
            self.question = Question(self.reasons, match.notes, match.game.variant.colours)
            self.colour = 1
            while self.question.known >> self.colour & 1:
                self.colour += 1
            self._ask(self.question, "look_rows" if len(reason.rows) > 1 else "look_row")
        else:
            self._give_reason("next")  # The notes show it already, so there is nothing to ask.

    def _tell(self, words: str, rows: tuple[int, ...] = (), keys: str = "next") -> None:
        scene = Reason(words, rows, (), (), self.match.notes, self.match.played)
        self.explanation.show(scene, say("lesson_card." + keys))

    def _ask(self, question: Question, lead: str) -> None:
        reason, colours = self.reasons[0], self.match.game.variant.colours
        words = say("lesson_card." + lead) + " " + question.words() + "\n\n"
        pegs = reason.pegs if question.kind == "no_place" else ()
        asked = Reason(words, reason.rows, pegs, (), self.match.notes, reason.played)
        self.explanation.show(asked, say("lesson_card.keys"))
        card = self.explanation.card
        card.box(Box(0, 102, 160, 13), LIT)
        self.palette = Palette(card, card.sprites.small, 80 - 6 * colours, 103, colours, False)
        self.palette.show(self.colour, question.missed, question.known)

    def _answer(self, question: Question) -> None:
        verdict = question.judge(self.colour)
        self.signals.cue("refusal" if verdict in ("again", "wrong") else "star")
        if verdict in ("right", "wrong"):
            self._give_reason(verdict)
        else:
            self._ask(question, verdict)

    def _give_reason(self, keys: str) -> None:
        reason = self.reasons.pop(0)
        if self.question and self.question.kind == "not_at":
            # These reasons speak of whole rows, and don't name the answer.
            reason = Reason(reason.words + " " + self.question.ruled_out(), *reason[1:])
        self.match.notes, self.question = reason.notes, None
        self.explanation.show(reason, say("lesson_card." + keys))
