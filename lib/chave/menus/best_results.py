"""A level's table of best results, with the selected one in full below it."""

from chave.context import Context
from chave.draw.layout import Box, line
from chave.draw.text import CENTRE
from chave.draw.theme import BRONZE, DARK, GOLD, GREY, WHITE
from chave.menus.keyboard import letters_that_fit, two_lines
from chave.play import starts
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state import dates
from chave.state.scores import from_latin_1
from chave.texts import names, say, say_item
from hardware.keys import SELECT, SIDEWAYS, START, VERTICAL, A, B
from rules.variants import LEVELS

_TOP, _PITCH = 26, 11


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
        canvas.page(f"◀ {names.full_title(variant)} ▶", keys, Box(2, 15, 156, 68))
        canvas.legend(Box(76, 83, 82, 11), say("best_results.statistics"))
        if self.entries:
            self._draw_table()
            self._show_selected()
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
            self._show_selected()
        return None

    def _draw_table(self) -> None:
        canvas, pegs = self.canvas, self.canvas.sprites.small.pegs
        x = 44 + 12 * len(self.entries[0].secret)
        rows, code, name = [say_item("best_results.heads", column) for column in range(3)]
        canvas.write(Box(10, 15, 31, 11), BRONZE, rows, CENTRE)
        canvas.write(Box(42, 15, 40, 11), BRONZE, code)
        canvas.write(Box(x, 15, 40, 11), BRONZE, name)
        self.bar = canvas.box(Box(4, _TOP, 10, 11), GOLD)
        for place, entry in enumerate(self.entries):
            y, name = _TOP + _PITCH * place, from_latin_1(entry.name) or "-"
            canvas.write(Box(4, y, 10, 11), BRONZE, str(place + 1), CENTRE)
            canvas.write(Box(14, y, 24, 11), DARK, str(entry.rows), CENTRE, bold=True)
            canvas.row(42, y, [pegs + peg for peg in entry.secret])
            kept = letters_that_fit(name, 151 - x)
            canvas.write(Box(x, y, 157 - x, 11), DARK, name[:kept] + "…" if name[kept:] else name)
        below = Box(4, 83, 152, 11)
        self.lines = [canvas.text(Box(4, 83, 70, 11), GREY)]
        self.lines += [canvas.text(line(below, row), WHITE) for row in (1, 2)]

    def _show_selected(self) -> None:
        entry, self.bar.y = self.entries[self.place], _TOP + _PITCH * self.place
        day = say("date_editor.format", *dates.unpack(entry.date)) if entry.date else ""
        name = two_lines(from_latin_1(entry.name) or say("best_results.unsigned"), 152)
        for text, words in zip(self.lines, (day,) + name):
            text.show(words)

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
