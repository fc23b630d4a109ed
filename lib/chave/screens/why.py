"""Why?: the next deduction, and the next."""

from chave.texts import say
from chave.ui import routes
from chave.ui.explaining import Explaining
from hardware.keys import HOLD_A, SELECT, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import Match
    from chave.state.reasons import Reason
    from chave.ui.context import Context
    from chave.ui.routes import Route


class Why(Explaining):
    def __init__(self, context: "Context", match: "Match", reasons: "list[Reason]") -> None:
        super().__init__(context, match, reasons)
        self._next()

    def on_key(self, key: str) -> "Route | None":
        if key in (B, START) or (self.over and key in (A, HOLD_A, SELECT)):
            return routes.resume(self.match)
        if key == HOLD_A:
            return self.reason_on("all")
        if key in (A, SELECT):
            if not self.reasons:
                return self.reason_on("next")
            self._next()
        return None

    def _next(self) -> None:
        reason = self.reasons.pop(0)
        self.match.notes, self.over = reason.notes, not reason.facts
        keys = say("why_card.back" if self.over else "why_card.keys")
        self.show(reason.words, keys, reason.notes, reason, reason.pegs)
