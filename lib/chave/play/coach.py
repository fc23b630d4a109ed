"""Stands by while a guess is entered: reads out the marks, thinks ahead, and queries a slip."""

from chave.play.row_editor import RowEditor
from chave.screen import Screen
from chave.state.match import Match
from chave.texts import counted, names, say
from rules import solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.card import Action
    from chave.tasks import Task
    from rules import Code


class Coach:
    def __init__(self, screen: Screen, editor: RowEditor, match: Match, player: int) -> None:
        self.card, self.tasks, self.signals = screen.card, screen.tasks, screen.signals
        self.editor, self.match, self.game = editor, match, match.side(player)
        self.counts = match.aids and bool(screen.session.settings["count"])
        self.checks = match.coached or (match.aids and bool(screen.session.settings["coach"]))
        match.assisted |= self.counts or self.checks

    def start_row(self, remark: str = "") -> None:
        history = self.game.history
        self.signals.show(history[-1][1] if history else (0, 0))
        self.editor.begin_guess(self.match)
        self.tell()
        if remark:
            self.card.remark(remark)
        if self.match.aids and history:
            self.tasks.job = self._think_ahead()

    def tell(self) -> None:
        """The strip has the controls on the first row, and then the last marks in words."""
        if self.game.history:
            self.editor.tell(names.marks(self.game.variant, self.game.history[-1][1]))
        else:
            self.editor.tell(say("guessing.keys"), say("guessing.on_tick"))

    def lets_go(self, guess: "Code", held: bool, send: "Action") -> bool:
        """A likely slip goes only on a hold, and a guess that can't be right only on a yes."""
        played = [row for row, (pegs, _) in enumerate(self.game.history) if pegs == guess]
        if not held and not all(guess):
            self.card.warn(say("doubtful.gaps"))
        elif not held and played:
            self.editor.named = (played[0],)
            self.card.warn(say("doubtful.played", played[0] + 1))
        elif self.checks and all(guess) and guess != self.match.hint and (why := self.doubt(guess)):
            self.card.ask(why, send, "doubtful.keys")
        else:
            return True
        return False

    def doubt(self, code: "Code") -> str:
        """Why that can't be the secret, if it can't."""
        variant, history = self.game.variant, self.game.history
        row = variant.contradicted_row(code, history)
        if row is None:
            fits = variant.could_be(code, ())
            return "" if fits else say("doubtful.repeats", names.repeats(variant))
        self.editor.named, (guess, marks) = (row,), history[row]
        would = names.drawn(variant.score(code, guess))
        return say("doubtful.contradicted", row + 1, would, names.drawn(marks))

    def _think_ahead(self) -> "Task":
        """It works while the player thinks, so that a hint is ready when it is asked for."""
        if self.counts:
            left = yield from solver.count(self.game.variant, self.game.history)
            marks = say("guessing.short", *self.game.history[-1][1])
            self.editor.tell(marks + "\n" + counted("guessing.left", left))
        yield from self.match.find_hint()
        return None
