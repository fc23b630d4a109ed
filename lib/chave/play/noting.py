"""The player's own notes, written in a large grid beside the rows."""

from chave.context import Context
from chave.play.notebook import Notebook
from chave.routes import Route, resume
from chave.screen import Screen
from chave.state.match import Match
from chave.texts import say
from hardware.keys import SIDEWAYS, VERTICAL, A


class Noting(Screen):
    patient = True

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match, self.player, self.variant = match, match.turn(), match.game.variant
        self.own = match.own_notes[self.player]
        self.colour = (match.draft and match.draft.colour()) or 1
        self.place = 0  # Places count from 1, and before them is the colour's own peg.
        self.notebook = Notebook(self.canvas, self.variant, match.side(self.player).history)
        self._show(changed=True)

    def on_key(self, key: str) -> Route | None:
        if key in VERTICAL:
            self.colour = (self.colour - 1 + VERTICAL[key]) % self.variant.colours + 1
        elif key in SIDEWAYS:
            self.place = (self.place + SIDEWAYS[key]) % (self.variant.pegs + 1)
        elif key != A:
            return resume(self.match)
        elif self.place and not self._is_crossed():
            self._write(self.place - 1)
        else:
            self._cross()
        self._show(changed=key == A)
        return None

    def _is_crossed(self) -> bool:
        return bool(self.match.crossed[self.player] >> self.colour & 1)

    def _cross(self) -> None:
        crossed = self.match.crossed[self.player] ^ 1 << self.colour
        if crossed == (2 << self.variant.colours) - 2:
            self.card.warn(say("refusals.all_crossed"))
            return
        self.match.crossed[self.player] = crossed
        for slot, colour in enumerate(self.own.placed):
            if colour == self.colour:
                self.own.placed[slot] = 0
        self.signals.cue("click")

    def _write(self, slot: int) -> None:
        """A cell goes from open to ruled out, to placed, and round again."""
        own, colour = self.own, self.colour
        if own.placed[slot] == colour:
            own.placed[slot] = 0
        elif own.placed[slot] or own.ruled_out[colour] >> slot & 1:
            own.placed[slot] = colour
            own.ruled_out[colour] &= ~(1 << slot)
        else:
            own.ruled_out[colour] |= 1 << slot
        self.signals.cue("click")

    def _show(self, changed: bool) -> None:
        crossed = self.match.crossed[self.player]
        if changed:
            self.grid = self.own.as_grid(self.variant, crossed)
            self.notebook.show(self.grid, crossed)
        self.notebook.point(self.colour, self.place, say("own_notes." + self._action()))

    def _action(self) -> str:
        """What A would do."""
        if self._is_crossed() or (self.place and self.own.placed[self.place - 1] == self.colour):
            return "undo"
        if not self.place:
            return "cross"
        return "rule_out" if self.grid.slots[self.colour] >> self.place - 1 & 1 else "place"
