"""The ways to each screen. A screen names the next by calling one of these, and never imports it.

Each takes what its screen's class takes after the context, and a test holds them to that.
"""

from chave.state.match import DuelMatch, Exercise, Match, ReverseMatch, SoloMatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.reasons import Reason

OVER_THE_LAST = ("pause", "thinking", "reasoning")  # These leave the screen before them in view.


class Route:
    def __init__(self, screen: str, *arguments: object) -> None:
        self.screen, self.arguments = screen, arguments


def resume(match: Match, after_break: bool = False, action: str = "") -> Route:
    """The screen on which a match goes on. After a break, nobody knows who holds the board."""
    if isinstance(match, DuelMatch):
        if match.game.outcome and not (match.opponent and match.unseen[0]):
            return duel_over(match)
        route = duel(match, action)
        return handover(match.turn(), route) if after_break and not match.opponent else route
    if isinstance(match, Exercise):
        return riddle(match, action)
    assert isinstance(match, (SoloMatch, ReverseMatch))
    if match.game.outcome:
        return game_over(match)
    return solo(match, action) if isinstance(match, SoloMatch) else marking(match)


def welcome(item: str = "") -> Route:
    return Route("welcome", item)


def menu(item: str = "") -> Route:
    return Route("menu", item)


def more(origin: str, item: str = "results") -> Route:
    return Route("more", origin, item)


def custom() -> Route:
    return Route("custom")


def puzzle() -> Route:
    return Route("puzzle")


def solo(match: SoloMatch, action: str = "") -> Route:
    return Route("solo", match, action)


def secret(opponent: int, series: list[int], white_secret: tuple[int, ...] = ()) -> Route:
    return Route("secret", opponent, series, white_secret)


def handover(player: int, onward: Route) -> Route:
    return Route("handover", player, onward)


def duel(match: DuelMatch, action: str = "") -> Route:
    return Route("duel", match, action)


def reverse(level: str = "classic") -> Route:
    return Route("reverse", level)


def marking(match: ReverseMatch) -> Route:
    return Route("marking", match)


def confess(match: ReverseMatch) -> Route:
    return Route("confess", match)


def mistake(match: ReverseMatch, secret: tuple[int, ...]) -> Route:
    return Route("mistake", match, secret)


def thinking(match: Match) -> Route:
    return Route("thinking", match)


def reasoning(match: Match, task: str) -> Route:
    return Route("reasoning", match, task)


def why(match: Match, reasons: "list[Reason]") -> Route:
    return Route("why", match, reasons)


def pause(match: Match) -> Route:
    return Route("pause", match)


def game_over(match: "SoloMatch | ReverseMatch") -> Route:
    return Route("game_over", match)


def duel_over(match: DuelMatch) -> Route:
    return Route("duel_over", match)


def review(match: Match, player: int = 0) -> Route:
    return Route("review", match, player)


def lessons(number: int = 0) -> Route:
    return Route("lessons", number)


def trying(number: int) -> Route:
    return Route("trying", number)


def lesson(match: Exercise, reasons: "list[Reason]") -> Route:
    return Route("lesson", match, reasons)


def riddles() -> Route:
    return Route("riddles")


def riddle(match: Exercise, action: str = "") -> Route:
    return Route("riddle", match, action)


def solved(match: Exercise) -> Route:
    return Route("solved", match)


def sign(match: SoloMatch, name: str | None = None, date: int = 0) -> Route:
    return Route("sign", match, name, date)


def date(match: SoloMatch, name: str, date: int) -> Route:
    return Route("date", match, name, date)


def best_results(page: int = 0, place: int = 0) -> Route:
    return Route("best_results", page, place)


def statistics(page: int = 0) -> Route:
    return Route("statistics", page)


def settings(back: Route, item: str = "language") -> Route:
    return Route("settings", back, item)


def selftest(back: Route) -> Route:
    return Route("selftest", back)


def help(back: Route, page: str = "row") -> Route:
    return Route("help", back, page)


def notice(trouble: str, onward: Route) -> Route:
    return Route("notice", trouble, onward)
