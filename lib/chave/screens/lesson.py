"""A lesson in one rule: it asks for each deduction in turn, and then gives the reason."""

from chave.state.match import Exercise
from chave.state.reasons import Reason
from chave.texts import names, say
from chave.ui import course, routes
from chave.ui.explaining import Explaining
from chave.widgets.panel import ask_colour
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Noted
    from chave.ui.context import Context
    from chave.ui.routes import Route
    from chave.widgets.panel import Palette


class Lesson(Explaining):
    holds = ()
    palette: "Palette | None" = None  # It is there while a question waits for its answer.
    match: Exercise
    colour = 1
    over = False

    def __init__(self, context: "Context", match: Exercise, reasons: "list[Reason]") -> None:
        super().__init__(context, match, reasons)
        self.number, self.name = match.number, course.LESSONS[match.number - 1][0]
        self.signals.show()
        self.board.title(say("lesson_card.title", self.number))
        self.opening: list[str] = []
        if not match.played:
            match.played = 1 if self.game.outcome else reasons[0].played
            self.opening = say("lesson_start." + self.name).split("\n")  # Each line is a card.
        self._go_on()

    def on_key(self, key: str) -> "Route | None":
        if key == B:
            return routes.lessons(self.number)
        if key == START or (key == A and self.over):
            return course.start(self.number + 1)
        if key == A and not self.reasons:
            return self.reason_on("lesson")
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
            self.show(words, say("lesson_card.end"), reason.notes, reason, ())

    def _tell(self, words: str, rows: tuple[int, ...] = ()) -> None:
        scene = Reason(words, rows, (), (), self.match.notes, self.match.played)
        self.show(words, say("lesson_card.next"), self.match.notes, scene, ())

    def _ask(self, reason: Reason) -> None:
        """A step may have several facts. The question is about the simplest of the first kind."""
        kind = self.kind = reason.facts[0][0]
        value = self.value = min([fact[2] for fact in reason.facts if fact[0] == kind])
        look = "rows" if len(reason.rows) > 1 else "one_row" if reason.rows else "notes"
        question = "most_1" if kind == "most" and value else kind
        words = say("lesson_card.look_" + look) + " " + say("lesson_card." + question, value + 1)
        self.show(words + "\n\n", say("lesson_card.keys"), self.match.notes, reason, ())
        self.palette = ask_colour(self.card, self.game.variant.colours)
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
        self.show(reason.words, keys, self.match.notes, reason, reason.pegs)

    def _shown(self, notes: "Noted | None", colour: int) -> bool:
        """Whether these notes make the colour a true answer to the question."""
        if not notes:
            return False
        _, placed, slots, least, most = notes
        if self.kind in ("at", "not_at"):
            places = slots[colour] & placed if self.kind == "at" else ~slots[colour]
            return bool(places >> self.value & 1)
        return least[colour] > 0 if self.kind == "least" else most[colour] <= self.value
