"""Signing a best result, on an on-screen keyboard."""

from chave import dates
from chave.reader import NAME_LENGTH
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


class Sign(Screen):
    holds = (B,)

    def __init__(self, app: "App", name: str | None = None, date: int = 0) -> None:
        super().__init__(app)
        display = self.display
        self._name = self.session.name if name is None else name
        self._date = date or dates.today(self.session.date)
        display.text(3, 0, 76, GOLD).show(say("sign.title"))
        display.text(78, 0, 74, GREY, display.RIGHT).show(
            "Ⓢ " + say("date.format", *dates.unpack(self._date))
        )
        display.box(0, 12, 160, 24, SHADE)
        self._lines = display.text(2, 13, 156, WHITE), display.text(2, 24, 156, WHITE)
        self._keyboard = Keyboard(self, 39, on_done=bool(self._name))
        footer(display, say("sign.keys"))
        self._show()

    def on_key(self, key: str) -> "Route":
        typed = self._keyboard.press(key)
        if key == START or typed == "done":
            return self._sign()
        if key == SELECT or typed == "date":
            return "date", self._name, self._date
        if key in (B, HOLD_B):
            self._name = self._name[:-1] if key == B else ""
            if not self._name:
                self._keyboard.set_capitals(True)
        elif key == A and typed:
            self._type(typed)
        self._show()
        return None

    def _type(self, letter: str) -> None:
        if len(self._name) == NAME_LENGTH:
            self.warn(say("sign.full", NAME_LENGTH))
            return
        self._name += letter
        self.app.signals.cue("peg")
        if len(self._name) == 1:
            self._keyboard.set_capitals(False)

    def _sign(self) -> "Route":
        session, match = self.session, self.session.match
        assert match and match.rank is not None
        place, match.rank = match.rank, None
        name = self._name.strip()
        level = level_of(session, match.play.variant)
        rows, _, key, _ = level.table[place]
        level.table[place] = rows, self._date, key, name
        level.keep(session)
        session.name, session.date = name or session.name, self._date
        return "results", LEVELS.index(level.variant), place

    def _show(self) -> None:
        for text, line in zip(self._lines, two_lines(self.display, self._name + "_", 156)):
            text.show(line)
