"""A level's table of best results."""

from chave.context import Context
from chave.menus import table
from chave.play import starts
from chave.routes import Route
from chave.screen import Screen
from chave.texts import names, say
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.variants import LEVELS


class BestResults(Screen):
    def __init__(self, context: Context, page: int, place: int = 0) -> None:
        super().__init__(context)
        canvas, variant = self.canvas, LEVELS[page]
        self.page, self.place, self.level = page, place, self.session.scores.of(variant)
        self.entries = self.level.table
        self.signals.show()
        canvas.sprites.paint(variant.palette)
        keys = say("best_results.keys" if self.entries else "best_results.empty_keys")
        canvas.page(f"◀ {names.full_title(variant)} ▶", keys, table.PAGE)
        if self.entries:
            self.table = table.ResultsTable(canvas, self.entries)
            self.table.select(place)
        else:
            canvas.body(say("best_results.none"))

    def on_key(self, key: str) -> Route | None:
        if key in SIDEWAYS:
            return Route("best_results", (self.page + SIDEWAYS[key]) % len(LEVELS))
        if key == SELECT:
            return Route("statistics", self.page)
        if key == A:
            return starts.after_asking(self, self._play)
        if key == START and self.entries:
            self.card.ask(say("best_results.sure"), self._erase)
        elif key == START:
            self.card.warn(say("best_results.nothing"))
        elif key in VERTICAL and self.entries:
            self.place = (self.place - VERTICAL[key]) % len(self.entries)
            self.table.select(self.place)
        return Route("menu") if key == B else None

    def _play(self) -> Route:
        self.session.last_choice = self.level.variant.id
        return starts.solo(self.context, self.level.variant)

    def _erase(self) -> Route:
        self.session.scores.erase_table(self.level.variant)
        return Route("best_results", self.page)
