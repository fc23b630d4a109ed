"""Tells the player of any trouble with the save, or that the game failed."""

from chave.context import Context
from chave.draw.label import draw_label
from chave.draw.layout import BODY, HEADER, line
from chave.draw.letters import wrap
from chave.draw.text import CENTRE
from chave.draw.theme import CREAM, DARK
from chave.routes import Route
from chave.screen import Screen
from chave.texts import say
from hardware.keys import A


class Notice(Screen):
    def __init__(self, context: Context, trouble: str, onward: Route) -> None:
        super().__init__(context)
        self.onward, self.crashed, canvas = onward, trouble == "crash", self.canvas
        self.signals.show()
        title, words, keys = "save_notice.title", "save_notice." + trouble, "save_notice.go_on"
        if self.crashed:
            title, words, keys = "after_crash.title", "after_crash.words", "after_crash.keys"
        canvas.page("", say(keys))
        draw_label(canvas, line(HEADER, 1, 1), CREAM, say(title), CENTRE)
        for number, each in enumerate(wrap(say(words), BODY.width)):
            draw_label(canvas, line(BODY, number), DARK, each.decode())

    def on_key(self, key: str) -> Route | None:
        if key != A and not self.crashed:
            return None
        self.session.save_again()  # A good record over a damaged one means being told only once.
        return self.onward
