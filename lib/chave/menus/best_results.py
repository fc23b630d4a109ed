"""A level's table of best results."""

from chave.context import Context
from chave.draw.layout import Box
from chave.menus import table
from chave.play import starts
from chave.routes import Route, resume
from chave.screen import Screen
from chave.texts import names, say
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.variants import LEVELS


class BestResults(Screen):
    def __init__(self, context: Context, page: int, signed: int | None = None) -> None:
        """`signed` is the place of a result that has just been signed."""
        super().__init__(context)
        canvas, variant = self.canvas, LEVELS[page]
        self.page, self.place, self.level = page, signed or 0, self.session.scores.of(variant)
        self.entries, self.signed = self.level.table, signed is not None
        self.signals.show()
        canvas.sprites.paint(variant.palette)
        keys = say("best_results.keys" if self.entries else "best_results.empty_keys")
        keys = say("best_results.signed_keys") if self.signed else keys
        canvas.page(f"◀ {names.full_title(variant)} ▶", keys, table.PAGE)
        canvas.legend(Box(76, 83, 82, 11), say("best_results.statistics"))
        if self.entries:
            self.table = table.ResultsTable(canvas, self.entries)
            self.table.select(self.place)
        else:
            canvas.body(say("best_results.none"))

    def on_key(self, key: str) -> Route | None:
        if key in SIDEWAYS:
            return Route("best_results", (self.page + SIDEWAYS[key]) % len(LEVELS))
        if key == SELECT:
            return Route("statistics", self.page)
        if key == B or (key == A and self.signed):
            return self._back()
        if key == A:
            return starts.after_asking(self, self._play)
        if key == START and self.entries:
            self.card.ask(say("best_results.sure"), self._erase)
        elif key == START:
            self.card.warn(say("best_results.nothing"))
        elif key in VERTICAL and self.entries:
            self.place = (self.place - VERTICAL[key]) % len(self.entries)
            self.table.select(self.place)
        return None

    def _back(self) -> Route:
        """A game that has just ended is kept until the menu, so its review is still to be had."""
        match = self.session.match
        return resume(match) if match and match.game.outcome else Route("menu")

    def _play(self) -> Route:
        self.session.last_choice = self.level.variant.id
        return starts.solo(self.context, self.level.variant)

    def _erase(self) -> Route:
        self.session.scores.erase_table(self.level.variant)
        return Route("best_results", self.page)
