"""The ways to each screen. A screen names the next by calling one of these, and never imports it.

Each takes what its screen's class takes after the context, and a test holds them to that.
"""

from chave.state.match import DuelMatch, Match, ReverseMatch, SoloMatch


class Route:
    def __init__(self, screen: str, *arguments: object) -> None:
        self.screen, self.arguments = screen, arguments


def resume(match: Match, after_break: bool = False, action: str = "") -> Route:
    """The screen on which a match goes on. After a break, nobody knows who holds the board."""
    if isinstance(match, DuelMatch):
        if match.game.outcome:
            return duel_over(match)
        if match.computers_turn():
            return thinking(match)
        route = duel(match, action)
        return handover(match.turn(), route) if after_break and not match.opponent else route
    assert isinstance(match, (SoloMatch, ReverseMatch))
    if match.game.outcome:
        return game_over(match)
    if isinstance(match, SoloMatch):
        return solo(match, action)
    return marking(match) if match.guess else thinking(match)


def menu() -> Route:
    return Route("menu")


def custom() -> Route:
    return Route("custom")


def puzzle() -> Route:
    return Route("puzzle")


def solo(match: SoloMatch, action: str = "") -> Route:
    return Route("solo", match, action)


def secret(opponent: int, white_secret: tuple[int, ...] = ()) -> Route:
    return Route("secret", opponent, white_secret)


def handover(player: int, onward: Route) -> Route:
    return Route("handover", player, onward)


def duel(match: DuelMatch, action: str = "") -> Route:
    return Route("duel", match, action)


def marking(match: ReverseMatch) -> Route:
    return Route("marking", match)


def confess(match: ReverseMatch) -> Route:
    return Route("confess", match)


def mistake(match: ReverseMatch, secret: tuple[int, ...]) -> Route:
    return Route("mistake", match, secret)


def thinking(match: Match) -> Route:
    return Route("thinking", match)


def pause(match: Match, item: str = "resume") -> Route:
    return Route("pause", match, item)


def game_over(match: "SoloMatch | ReverseMatch") -> Route:
    return Route("game_over", match)


def duel_over(match: DuelMatch) -> Route:
    return Route("duel_over", match)


def review(match: Match, player: int = 0) -> Route:
    return Route("review", match, player)


def sign(match: SoloMatch, name: str | None = None, date: int = 0) -> Route:
    return Route("sign", match, name, date)


def date(match: SoloMatch, name: str, date: int) -> Route:
    return Route("date", match, name, date)


def best_results(page: int = 0, place: int = 0) -> Route:
    return Route("best_results", page, place)


def statistics(page: int) -> Route:
    return Route("statistics", page)


def settings(back: Route, item: str = "language") -> Route:
    return Route("settings", back, item)


def selftest(back: Route) -> Route:
    return Route("selftest", back)


def restore(back: Route) -> Route:
    return Route("restore", back)


def help(back: Route, page: int = 0) -> Route:
    return Route("help", back, page)


def notice(trouble: str, onward: Route) -> Route:
    return Route("notice", trouble, onward)
