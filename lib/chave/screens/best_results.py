"""A level's table of best results."""

from chave.texts import names, say
from chave.ui import routes, starts
from chave.ui.screen import Screen
from chave.widgets import layout
from chave.widgets.figures import ResultsTable
from chave.widgets.theme import GREY, WHITE
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.variants import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.ui.context import Context
    from chave.ui.routes import Route


class BestResults(Screen):
    def __init__(self, context: "Context", page: int, place: int) -> None:
        super().__init__(context)
        canvas, variant = self.canvas, LEVELS[page]
        self._page, self._place, self._level = page, place, self.session.scores.of(variant)
        self.signals.show()
        canvas.sprites.paint(variant.palette)
        canvas.heading(f"◀ {names.full_title(variant)} ▶")
        if self._level.table:
            self._table = ResultsTable(canvas, self._level.table)
            self._table.select(place)
        else:
            canvas.centred(layout.NO_RESULTS, WHITE, say("best_results.none"))
        canvas.centred(layout.ABOVE_FOOTER, GREY, say("best_results.keys"))
        canvas.footer(say("best_results.more"))

    def on_key(self, key: str) -> "Route | None":
        entries = len(self._level.table)
        if key in SIDEWAYS:
            return routes.best_results((self._page + SIDEWAYS[key]) % len(LEVELS))
        if key == SELECT:
            return routes.statistics(self._page)
        if key == A:
            return starts.after_asking(self, lambda: starts.solo(self.context, self._level.variant))
        if key == START and entries:
            self.ask(say("best_results.sure"), self._erase)
        elif key == START:
            self.warn(say("best_results.nothing"))
        elif key in VERTICAL and entries:
            self._place = (self._place - VERTICAL[key]) % entries
            self._table.select(self._place)
        return routes.menu() if key == B else None

    def _erase(self) -> "Route":
        self._level.table, self.session.save_due = [], True
        return routes.best_results(self._page)
