"""Signing a best result, on an on-screen keyboard."""

from chave.context import Context
from chave.menus.keyboard import PAGE, Keyboard
from chave.routes import Route
from chave.screen import Focus, Screen
from chave.state import dates
from chave.state.match import SoloMatch
from chave.state.scores import NAME_LENGTH
from chave.texts import say
from hardware.keys import HOLD_B, SELECT, START, A, B
from rules.variants import LEVELS


class Sign(Screen):
    patient = True

    def __init__(
        self, context: Context, match: SoloMatch, name: str | None = None, date: int = 0
    ) -> None:
        super().__init__(context)
        self.focus = Focus((B,))
        canvas, scores = self.canvas, self.session.scores
        self.match, self.name = match, scores.name if name is None else name
        self.date = date or dates.today(scores.date)
        day = say("date_editor.format", *dates.unpack(self.date))
        canvas.page(say("signature.title", day), say("signature.keys"), PAGE)
        self.keyboard = Keyboard(canvas, on_done=bool(self.name))
        self.keyboard.show(self.name)

    def on_key(self, key: str) -> Route | None:
        letter = self.keyboard.press(key)
        if key == START or letter == "done":
            return self.sign()
        if letter == "cancel" or (key == B and not self.name):
            return Route("game_over", self.match)
        if key == SELECT or letter == "date":
            return Route("date", self.match, self.name, self.date)
        if key in (B, HOLD_B):
            self.name = self.name[:-1] if key == B else ""
            if not self.name:
                self.keyboard.set_capitals(True)
        elif key == A and letter:
            self.type_letter(letter)
        self.keyboard.show(self.name)
        return None

    def type_letter(self, letter: str) -> None:
        if len(self.name) == NAME_LENGTH:
            self.card.warn(say("signature.full", NAME_LENGTH))
            return
        self.name += letter
        self.signals.cue("click")
        if len(self.name) == 1:
            self.keyboard.set_capitals(False)

    def sign(self) -> Route | None:
        match = self.match
        assert match.place is not None
        place, match.place = match.place, None
        self.session.scores.sign(match.game.variant, place, self.date, self.name.strip())
        return Route("best_results", LEVELS.index(match.game.variant), place)
