"""A game in progress: the rules' own object, and what the handheld knows beside it.

A match counts its own result, in the move that ends it.
"""

from chave.state import results
from chave.state.draft import Draft
from chave.state.own_notes import OwnNotes
from chave.state.scores import Scores
from rules import solver
from rules.challenge import Challenge
from rules.deduction.notes import Notes
from rules.duel import Duel
from rules.game import Game, IllegalMove
from rules.variants import LAST_PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Code, Job, Marks

PLAYERS = ("white", "black")
WHITE, BLACK = 0, 1


class Match:
    game: Game | Duel | Challenge
    aids = True  # Whether hints, the coach and the count of codes are on offer.
    coached = False  # It is the course's game, so the coach stands by whatever the settings say.

    def __init__(self) -> None:
        self.seed = 0  # It fixes the computer's luck, so that a resumed game goes on the same.
        self.secret_known = False  # The secret was chosen, or may have been seen.
        self.assisted = False
        self.crossed = [0, 0]  # Each player has a bit for each colour that they have crossed out.
        self.own_notes = OwnNotes(), OwnNotes()
        # The rest isn't saved.
        self.draft: Draft | None = None
        self.hint: Code = ()  # The coach lets this row pass.
        self.next_hint: Code = ()  # It has been found, and not yet asked for.
        self._search: Job[None] | None = None
        self.notes: Notes | None = None  # They are what Why? has proved.
        self.unseen = [False, False]  # Each player's last marks may be still to reveal.
        self.celebrated = False  # The ending has been played, and isn't played twice.

    def turn(self) -> int:
        return WHITE

    def side(self, player: int) -> Game | Challenge:
        """One player's guesses, and the secret that they are after."""
        assert not isinstance(self.game, Duel)  # A duel has two, and its match picks one.
        return self.game

    def computers_turn(self) -> bool:
        return False

    def give_up(self) -> None:
        raise NotImplementedError

    def is_at_stake(self) -> bool:
        """Whether to walk away is to lose. Otherwise starting afresh would keep any streak."""
        return False

    def progress(self) -> object:
        """It changes with each move that must be saved. One person's new game has none."""
        return None

    def next_draft(self, copied: bool) -> Draft:
        """The row being entered. A new one may start as a copy of the last."""
        if not self.draft:
            history, crossed = self.side(self.turn()).history, self.crossed[self.turn()]
            self.draft = Draft(self.game.variant, history[-1][0] if history else ())
            if copied:
                self.draft.pegs = [0 if crossed >> peg & 1 else peg for peg in self.draft.above]
        return self.draft

    def grid(self) -> Notes | None:
        """The notes of the player whose turn it is, if there are any."""
        own = self.own_notes[self.turn()]
        return None if own.is_blank() else own.as_grid(self.game.variant, self.crossed[self.turn()])

    def find_hint(self) -> "Job[None]":
        """The search is the match's, so one screen can go on from where another left it."""
        if not self.next_hint:
            self._search = self._search or self._seek()
            for percent in self._search:  # noqa: UP028 (`yield from` would end it with this job)
                yield percent

    def stop_searching(self) -> None:
        self._search = None

    def take_hint(self) -> "Code":
        draft, self.hint, self.assisted = self.next_draft(False), self.next_hint, True
        draft.pegs, draft.slot = list(self.hint), 0
        return self.hint

    def _seek(self) -> "Job[None]":
        side = self.side(self.turn())
        self.next_hint = (yield from solver.hint(side.variant, side.history)) or ()

    def _next_row(self) -> None:
        self.draft, self.next_hint, self._search = None, (), None


class SoloMatch(Match):
    game: Game

    def __init__(self, game: Game, scores: Scores, puzzle: int = 0) -> None:
        super().__init__()
        self.game, self._scores, self.puzzle = game, scores, puzzle
        self.place: int | None = None  # A win keeps its place in the table until it is signed.
        self.stars = 0

    def send(self, guess: "Code") -> None:
        self.game.submit(guess)
        self.unseen[WHITE] = True
        self._next_row()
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

    def progress(self) -> object:
        rows = len(self.game.history)
        return (rows, self.assisted) if rows or self.hint else None

    def _record_result(self) -> None:
        self.stars, self.place = results.record_solo(
            self._scores, self.game, self.assisted, bool(self.puzzle), self.secret_known
        )


class DuelMatch(Match):
    """`opponent` is an index of OPPONENTS. The computer plays Black."""

    game: Duel

    def __init__(self, game: Duel, scores: Scores, opponent: int = 0) -> None:
        super().__init__()
        self.game, self._scores, self.opponent = game, scores, opponent
        self.aids = bool(opponent)
        self.series = [0, 0]  # Each player's wins, over a run of rematches.

    def turn(self) -> int:
        return self.game.turn

    def side(self, player: int) -> Game:
        return self.game.games[player]

    def computers_turn(self) -> bool:
        return bool(self.opponent and self.turn())

    def send(self, guess: "Code") -> None:
        if self.game.submit(guess):
            self.unseen = [True, True]
        self._next_row()
        self._record_result()

    def give_up(self) -> None:
        self.game.abandon(WHITE if self.opponent else self.turn())
        self._record_result()

    def is_at_stake(self) -> bool:
        return bool(self.opponent and self.side(WHITE).history)

    def progress(self) -> object:
        """The computer's rows don't count, since the same ones would be found again."""
        rows = len(self.side(WHITE).history) * (1 if self.opponent else 2)
        if self.opponent and not (rows or self.game.waiting or self.hint or any(self.series)):
            return None
        return rows + 1 if self.game.waiting else rows, self.assisted

    def _record_result(self) -> None:
        if outcome := self.game.outcome:
            results.record_duel(self._scores, self.opponent, outcome, self.series)


class ReverseMatch(Match):
    """The computer guesses, and the player marks. Its results aren't counted."""

    game: Challenge
    aids = False

    def __init__(self, game: Challenge) -> None:
        super().__init__()
        self.game = game
        self.guess: tuple[int, ...] = ()  # The computer's row waits here for its marks.

    def computers_turn(self) -> bool:
        return True

    def progress(self) -> object:
        return tuple(self.game.history) or None

    def offer(self, guess: tuple[int, ...]) -> None:
        """The computer has a row to play, but may have no room left for it."""
        if len(self.game.history) == self.game.variant.rows:
            self.game.concede()
        else:
            self.guess = guess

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

    game: Game
    aids = False

    def __init__(self, game: Game, number: int) -> None:
        super().__init__()
        self.game, self.number = game, number
        self.played = 0  # A lesson has shown this many rows.
        self.missed = False  # A wrong answer has been given.

    def check(self, answer: "Code") -> None:
        if not all(answer):
            raise IllegalMove("hole")
