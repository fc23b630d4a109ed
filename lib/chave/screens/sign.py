"""Signing a best result, on an on-screen keyboard."""

from chave import dates
from chave.record import NAME_LENGTH
from chave.scores import level_of
from chave.screen import Screen
from chave.texts import say
from chave.theme import GOLD, GREY, SHADE, WHITE
from chave.widgets.keyboard import Keyboard
from chave.widgets.words import footer, two_lines
from hardware.keys import HOLD_B, SELECT, START, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.app import App
    from chave.screen import Route


class View(Screen):
    holds = (B,)

    def __init__(self, app: "App", name: str | None = None, date: int = 0) -> None:
        super().__init__(app)
        display = self.display
        self.name = self.session.name if name is None else name
        self.date = date or dates.today(self.session.date)
        display.text(3, 0, 76, GOLD).show(say("signature.title"))
        display.text(78, 0, 74, GREY, display.RIGHT).show(
            say("signature.when", say("date_editor.format", *dates.unpack(self.date)))
        )
        display.box(0, 12, 160, 24, SHADE)
        self.lines = display.text(2, 13, 156, WHITE), display.text(2, 24, 156, WHITE)
        self.keyboard = Keyboard(self, 39, on_done=bool(self.name))
        footer(display, say("signature.keys"))
        self.show()

    def on_key(self, key: str) -> "Route":
        letter = self.keyboard.press(key)
        if key == START or letter == "done":
            return self.sign()
        if key == SELECT or letter == "date":
            return "date", self.name, self.date
        if key in (B, HOLD_B):
            self.name = self.name[:-1] if key == B else ""
            if not self.name:
                self.keyboard.set_capitals(True)
        elif key == A and letter:
            self.enter(letter)
        self.show()
        return None

    def enter(self, letter: str) -> None:
        if len(self.name) == NAME_LENGTH:
            self.warn(say("signature.full", NAME_LENGTH))
            return
        self.name += letter
        self.app.signals.cue("peg")
        if len(self.name) == 1:
            self.keyboard.set_capitals(False)

    def sign(self) -> "Route":
        session, match = self.session, self.session.match
        assert match and match.rank is not None
        place, match.rank = match.rank, None
        name = self.name.strip()
        level = level_of(session, match.play.variant)
        rows, _, key, _ = level.table[place]
        level.table[place] = rows, self.date, key, bytes(map(ord, name))
        level.keep(session)
        session.name, session.date = name or session.name, self.date
        return "results", LEVELS.index(level.variant), place

    def show(self) -> None:
        for text, line in zip(self.lines, two_lines(self.display, self.name + "_", 156)):
            text.show(line)
