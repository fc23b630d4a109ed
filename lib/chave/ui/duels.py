"""Who is who in a duel, and its board as one of them sees it."""

from chave.state.match import PLAYERS
from chave.state.scores import OPPONENTS
from chave.texts import say
from chave.widgets.duel_board import DuelBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.match import DuelMatch
    from chave.widgets.canvas import Canvas


def name_of(match: "DuelMatch", player: int) -> str:
    if not match.opponent:
        return say("duel_board." + PLAYERS[player])
    return say(f"opponent.{OPPONENTS[match.opponent]}") if player else say("duel_board.you")


def draw_duel(canvas: "Canvas", match: "DuelMatch", player: int) -> DuelBoard:
    mine, theirs = match.side(player), match.side(1 - player)
    canvas.sprites.paint(mine.variant.palette)
    names = name_of(match, player), name_of(match, 1 - player)
    board = DuelBoard(canvas, theirs.secret, names, match.opponent)
    board.history, board.other.history = mine.history, theirs.history
    board.crossed = match.crossed[player]
    if any(match.series) and not match.game.outcome:
        board.show_series(f"{min(99, match.series[1 - player])}-{min(99, match.series[player])}")
    return board
