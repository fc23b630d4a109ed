"""A lesson in one rule: it asks for each deduction in turn, and then gives the reason."""

from chave.context import Context
from chave.draw.layout import Box
from chave.draw.panel import Palette
from chave.draw.theme import LIT
from chave.learn import starts
from chave.learn.explanation import Explanation, Reason
from chave.routes import Route
from chave.screen import Screen
from chave.state import course
from chave.state.match import Exercise
from chave.texts import names, say
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.deduction.notes import Notes


class Lesson(Screen):
    patient = True
    palette: Palette | None = None  # It is there while a question waits for its answer.
    kind, value = "", 0  # They are those of the fact that is asked for.
    colour = 1
    over = False

    def __init__(self, context: Context, match: Exercise, reasons: list[Reason]) -> None:
        super().__init__(context)
        self.match, self.game, self.reasons = match, match.game, reasons
        self.number, self.name = match.number, course.LESSONS[match.number - 1].name
        self.signals.show()
        self.explanation = Explanation(self.canvas, match)
        self.explanation.board.title(say("lesson_card.title", self.number))
        self.opening: list[str] = []
        if not match.played:
            match.played = 1 if self.game.outcome else reasons[0].played
            self.opening = say("lesson_start." + self.name).split("\n")  # Each line is a card.
        self._go_on()

    def on_key(self, key: str) -> Route | None:
        if key == B:
            return Route("lessons", self.number)
        if key == START or (key == A and self.over):
            return starts.lesson(self.number + 1)
        if key == A and not self.reasons:
            self.explanation.card.erase_card()
            return Route("preparing", self.match)
        if not self.palette:
            if key == A:
                self._go_on()
        elif key in (A, SELECT):
            self._answer(self.colour if key == A else 0)
        elif step := SIDEWAYS.get(key) or VERTICAL.get(key):
            self.colour = (self.colour - 1 + step) % self.palette.colours + 1
            self.palette.show(self.colour)
            self.signals.peg(self.colour)
        return None

    def _go_on(self) -> None:
        reason = self.reasons[0]
        if self.opening:
            self._tell(self.opening.pop(0))
        elif self.match.played < reason.played:
            self.match.played += 1
            guess, marks = self.game.history[self.match.played - 1]
            words = say("lesson_card.row", self.match.played, names.pegs(guess), names.drawn(marks))
            self._tell(words, (self.match.played - 1,))
        elif reason.facts:
            self._ask(reason)
        else:
            self.over = True
            course.finish(self.session, self.number)
            self.signals.cue("won")
            words = say("lesson_card.done", names.pegs(self.game.secret))
            end = Reason(words, (), (), (), reason.notes, reason.played)
            self.explanation.show(end, say("lesson_card.end"))

    def _tell(self, words: str, rows: tuple[int, ...] = ()) -> None:
        scene = Reason(words, rows, (), (), self.match.notes, self.match.played)
        self.explanation.show(scene, say("lesson_card.next"))

    def _ask(self, reason: Reason) -> None:
        """A step may have several facts. The question is about the simplest of the first kind."""
        kind = self.kind = reason.facts[0][0]
        value = self.value = min([fact[2] for fact in reason.facts if fact[0] == kind])
        look = "rows" if len(reason.rows) > 1 else "one_row" if reason.rows else "notes"
        question = "most_1" if kind == "most" and value else kind
        words = say("lesson_card.look_" + look) + " " + say("lesson_card." + question, value + 1)
        asked = Reason(words + "\n\n", reason.rows, (), (), self.match.notes, reason.played)
        self.explanation.show(asked, say("lesson_card.keys"))
        card, colours = self.explanation.card, self.game.variant.colours
        card.box(Box(0, 102, 160, 13), LIT)
        self.palette = Palette(card, card.sprites.small, 80 - 6 * colours, 103, colours, False)
        self.palette.show(self.colour)

    def _answer(self, colour: int) -> None:
        """0 asks for the reason without a try. A true answer may belong to another step."""
        reason, self.palette = self.reasons.pop(0), None
        verdict = "next"
        if colour:
            last = [each for each in [reason] + self.reasons if each.played == reason.played][-1]
            verdict = "also" if self._shown(last.notes, colour) else "wrong"
            if self._shown(reason.notes, colour) and not self._shown(self.match.notes, colour):
                verdict = "right"
            self.signals.cue("refusal" if verdict == "wrong" else "star")
        self.match.notes = reason.notes
        keys = say("lesson_card." + verdict, names.pegs((colour,)))
        self.explanation.show(reason, keys)

    def _shown(self, notes: Notes | None, colour: int) -> bool:
        """Whether these notes make the colour a true answer to the question."""
        if not notes:
            return False
        if self.kind == "at":
            return notes.code()[self.value] == colour
        if self.kind == "not_at":
            return self.value not in notes.places(colour)
        return notes.least[colour] > 0 if self.kind == "least" else notes.most[colour] <= self.value
