"""A screen that lies over the board while a job runs. The board's code has gone to make room."""

from chave.ui.screen import Screen
from chave.widgets.stage import draw_bar


class Waiting(Screen):
    def say_so(self, words: str) -> None:
        self.canvas.footer(words)
        self.bar = draw_bar(self.canvas)

    def on_progress(self, percent: int) -> None:
        self.needs_refresh |= self.bar.show(percent)
