"""Tells the player of any trouble with the save, or that the game failed."""

from chave.texts import say
from chave.ui.context import Context
from chave.ui.routes import Route
from chave.ui.screen import Screen
from chave.widgets.pages import draw_label
from hardware.keys import A


class Notice(Screen):
    def __init__(self, context: Context, trouble: str, onward: Route) -> None:
        super().__init__(context)
        self.onward, self.crashed, canvas = onward, trouble == "crash", self.canvas
        self.signals.show()
        if self.crashed:
            canvas.page(say("after_crash.title"), say("after_crash.keys"))
        else:
            canvas.page("", say("save_notice.go_on"))
            draw_label(canvas, say("save_notice.title"))
        words = "after_crash.words" if self.crashed else f"save_notice.{trouble}"
        canvas.body(say(words))

    def on_key(self, key: str) -> Route | None:
        if key != A and not self.crashed:
            return None
        self.session.save_due = True  # A good record over a damaged one means being told only once.
        return self.onward
