"""Signing a best result, on an on-screen keyboard."""

from chave.state import dates
from chave.state.match import SoloMatch
from chave.state.scores import NAME_LENGTH
from chave.texts import say
from chave.ui import routes
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.canvas import RIGHT
from chave.widgets.keyboard import Keyboard
from chave.widgets.theme import GOLD, GREY, SHADE, WHITE
from hardware.keys import HOLD_B, SELECT, START, A, B
from rules.variants import LEVELS


class Sign(Screen):
    holds = (B,)

    def __init__(self, context: Context, match: SoloMatch, name: str | None, date: int) -> None:
        super().__init__(context)
        canvas, scores = self.canvas, self.session.scores
        self.match, self.name = match, scores.name if name is None else name
        self.date = date or dates.today(scores.date)
        canvas.text(layout.SIGN_TITLE, GOLD, say("signature.title"))
        day = say("date_editor.format", *dates.unpack(self.date))
        canvas.text(layout.SIGN_DATE, GREY, say("signature.when", day), RIGHT)
        canvas.box(layout.SIGN_NAME, SHADE)
        self.lines = [
            canvas.text(layout.line(layout.SIGN_LINES, line, layout.TILE), WHITE) for line in (0, 1)
        ]
        self.keyboard = Keyboard(canvas, layout.KEYBOARD, on_done=bool(self.name))
        self.canvas.footer(say("signature.keys"))
        self.show()

    def on_key(self, key: str) -> Route | None:
        letter = self.keyboard.press(key)
        if key == START or letter == "done":
            return self.sign()
        if key == SELECT or letter == "date":
            return routes.date(self.match, self.name, self.date)
        if key in (B, HOLD_B):
            self.name = self.name[:-1] if key == B else ""
            if not self.name:
                self.keyboard.set_capitals(True)
        elif key == A and letter:
            self.type_letter(letter)
        self.show()
        return None

    def type_letter(self, letter: str) -> None:
        if len(self.name) == NAME_LENGTH:
            self.warn(say("signature.full", NAME_LENGTH))
            return
        self.name += letter
        self.signals.cue("peg")
        if len(self.name) == 1:
            self.keyboard.set_capitals(False)

    def sign(self) -> Route | None:
        scores, match, name = self.session.scores, self.match, self.name.strip()
        assert match.place is not None
        place, match.place = match.place, None
        scores.of(match.game.variant).sign(place, self.date, bytes(map(ord, name)))
        scores.name, scores.date, self.session.save_due = name or scores.name, self.date, True
        return routes.best_results(LEVELS.index(match.game.variant), place)

    def show(self) -> None:
        for text, line in zip(
            self.lines, self.canvas.two_lines(self.name + "_", layout.SIGN_LINES)
        ):
            text.show(line)
