"""A game in progress: the rules' own object, and what the handheld knows beside it."""

# Imported for real so that it stays in memory: a game outlives its screen, and must go on raising
# the same IllegalMove class that the next screen catches.
from rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from chave.draft import Draft
    from chave.screen import Route

# The numbers are part of the save format.
SOLO, DUEL, CHALLENGE = 1, 2, 3
OPPONENTS = ("people", "easy", "normal", "master")
PLAYERS = ("white", "black")


class Match:
    def __init__(self, kind: int, play: "Any") -> None:
        self.kind = kind
        self.play = play  # A Game, a Duel or a Challenge.
        self.opponent = 0  # In a duel, an index of OPPONENTS. The computer plays Black.
        self.seed = 0  # Fixes the computer's shuffle, so that a resumed game goes on the same.
        self.puzzle = 0
        self.given = False  # The secret was chosen, not drawn.
        self.assisted = False
        self.crossed = [0, 0]  # Each player's pencil marks, a bit for each colour.
        # These two aren't saved.
        self.draft: Draft | None = None
        self.rank: int | None = None  # The win's place in the table, until it is signed.

    def turn(self) -> int:
        turn: int = self.play.turn if self.kind == DUEL else 0
        return turn

    def game(self, player: int) -> Game:
        game: Game = self.play.games[player] if self.kind == DUEL else self.play
        return game

    def route(self, resuming: bool = False) -> "Route":
        """The screen on which it goes on. After a break, nobody knows who holds the board."""
        if self.play.outcome:
            return "verdict" if self.kind == DUEL else "result"
        if self.kind == SOLO:
            return "play"
        if self.kind == CHALLENGE:
            return "marking" if self.draft else "thinking"
        if self.opponent:
            return "thinking" if self.turn() else "duel"
        return ("handover", self.turn(), "duel") if resuming else "duel"
