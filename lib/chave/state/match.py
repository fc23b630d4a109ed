"""A game in progress: the rules' own object, and what the handheld knows beside it.

A match counts its own result, in the move that ends it.
"""

from rules.variants import LAST_PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.state.draft import Draft
    from chave.state.scores import Scores
    from rules import Code, Marks
    from rules.challenge import Challenge
    from rules.duel import Duel
    from rules.game import Game

    # What a rules.deduction.Notes is made from. The object would keep its module on the heap.
    Noted = tuple[int, int, bytearray, bytearray, bytearray]

PLAYERS = ("white", "black")
WHITE, BLACK = 0, 1


class Match:
    game: "Game | Duel | Challenge"
    aids = True  # Whether hints, the coach and the count of codes are on offer.

    def __init__(self) -> None:
        self.seed = 0  # It fixes the computer's luck, so that a resumed game goes on the same.
        self.secret_known = False  # The secret was chosen, or may have been seen.
        self.assisted = False
        self.crossed = [0, 0]  # Each player has a bit for each colour that they have crossed out.
        # The rest isn't saved.
        self.draft: Draft | None = None
        self.hint: Code = ()  # The coach lets this row pass.
        self.notes: Noted | None = None  # They are what Why? has worked out.
        self.unseen = [False, False]  # Each player's last marks may be still to reveal.
        self.celebrated = False  # The ending has been played, and isn't played twice.

    def turn(self) -> int:
        return WHITE

    def side(self, player: int) -> "Game | Challenge":
        """One player's guesses, and the secret that they are after."""
        raise NotImplementedError

    def computers_turn(self) -> bool:
        return False

    def give_up(self) -> None:
        raise NotImplementedError

    def is_at_stake(self) -> bool:
        """Whether to walk away is to lose. Otherwise starting afresh would keep any streak."""
        return False


class SoloMatch(Match):
    game: "Game"

    def __init__(self, game: "Game", scores: "Scores", puzzle: int = 0) -> None:
        super().__init__()
        self.game, self._scores, self.puzzle = game, scores, puzzle
        self.place: int | None = None  # A win keeps its place in the table until it is signed.
        self.stars = 0

    def side(self, player: int) -> "Game":
        return self.game

    def send(self, guess: "Code") -> None:
        self.game.submit(guess)
        self.unseen[WHITE] = True
        if self.game.outcome:
            self._record_result()

    def next_puzzle(self) -> int:
        """After the last number comes the first. It is 0 if this game is no puzzle."""
        return self.puzzle and self.puzzle % LAST_PUZZLE + 1

    def give_up(self) -> None:
        self.game.abandon()
        self._record_result()

    def is_at_stake(self) -> bool:
        return bool(self.game.history)

    def _record_result(self) -> None:
        from chave.state import results  # Late: it is needed once in a game.

        self.stars, self.place = results.record_solo(
            self._scores, self.game, self.assisted, bool(self.puzzle), self.secret_known
        )


class DuelMatch(Match):
    """`opponent` is an index of OPPONENTS. The computer plays Black."""

    game: "Duel"

    def __init__(self, game: "Duel", scores: "Scores", opponent: int = 0) -> None:
        super().__init__()
        self.game, self._scores, self.opponent = game, scores, opponent
        self.aids = bool(opponent)
        self.series = [0, 0]  # Each player's wins, over a run of rematches.

    def turn(self) -> int:
        return self.game.turn

    def side(self, player: int) -> "Game":
        return self.game.games[player]

    def computers_turn(self) -> bool:
        return bool(self.opponent and self.turn())

    def send(self, guess: "Code") -> None:
        if self.game.submit(guess):
            self.unseen = [True, True]
        self._record_result()

    def give_up(self) -> None:
        self.game.abandon(WHITE if self.opponent else self.turn())
        self._record_result()

    def is_at_stake(self) -> bool:
        return bool(self.opponent and self.side(WHITE).history)

    def _record_result(self) -> None:
        if outcome := self.game.outcome:
            from chave.state import results  # Late: it is needed once in a game.

            results.record_duel(self._scores, self.opponent, outcome, self.series)


class ReverseMatch(Match):
    """The computer guesses, and the player marks. Its results aren't counted."""

    game: "Challenge"
    aids = False

    def __init__(self, game: "Challenge") -> None:
        super().__init__()
        self.game = game
        self.guess: tuple[int, ...] = ()  # The computer's row waits here for its marks.

    def side(self, player: int) -> "Challenge":
        return self.game

    def computers_turn(self) -> bool:
        return True

    def send(self, marks: "Marks") -> None:
        self.game.mark(self.guess, marks)
        self.guess = ()

    def take_back(self) -> None:
        """The last row waits for its marks again."""
        self.guess = self.game.history.pop()[0]

    def give_up(self) -> None:
        self.game.abandon()


class Exercise(Match):
    """A riddle or a lesson: its rows come marked. It is never saved, and ends no game."""

    game: "Game"
    aids = False

    def __init__(self, game: "Game", number: int) -> None:
        super().__init__()
        self.game, self.number = game, number
        self.played = 0  # A lesson has shown this many rows.
        self.missed = False  # A wrong answer has been given.

    def side(self, player: int) -> "Game":
        return self.game
