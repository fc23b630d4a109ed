"""The way from one screen to the next. A screen names the next one, and never imports it."""

from chave.state.match import DuelMatch, Exercise, Match, ReverseMatch

# These leave the screen before them in view.
OVER_THE_LAST = ("pause", "thinking", "reasoning", "preparing")


class Route:
    """A name from screens.py, and what that screen's class takes after the context."""

    def __init__(self, screen: str, *arguments: object) -> None:
        self.screen, self.arguments = screen, arguments


def resume(match: Match, remark: str = "") -> Route:
    """To where a match goes on. Its board may open with a remark."""
    if isinstance(match, DuelMatch):
        if match.game.outcome and not (match.opponent and match.unseen[0]):
            return Route("duel_over", match)
        return Route("duel", match, remark)
    if isinstance(match, Exercise):
        return Route("riddle", match)
    if match.game.outcome:
        return Route("game_over", match)
    if isinstance(match, ReverseMatch):
        return Route("marking", match)
    return Route("solo", match, remark)


def after_break(match: Match) -> Route:
    """As `resume`, but nobody knows which of two people holds the board."""
    route = resume(match)
    between_people = route.screen == "duel" and not match.aids
    if between_people and all(match.unseen):
        return Route("round", match)
    return Route("handover", match.turn(), route) if between_people else route
