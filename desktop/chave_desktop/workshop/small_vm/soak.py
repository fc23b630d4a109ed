"""Long, seeded, careless play on MicroPython: python -m chave_desktop.workshop.small_vm.soak"""

import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from random import Random
from statistics import linear_regression, stdev

import click

from chave_desktop.flashing import payload
from chave_desktop.linking.program import Program
from chave_desktop.linking.screens import Screens
from chave_desktop.simulator.firmware.keypad import INPUTS
from chave_desktop.workshop.autoplay.fullest import fullest_state
from chave_desktop.workshop.autoplay.player import Lost, View
from chave_desktop.workshop.autoplay.tour import tour
from chave_desktop.workshop.small_vm import interpreters
from chave_desktop.workshop.small_vm.player import SmallPlayer

# A leak is a rising trend that is both this large over the run, and far beyond its own noise.
ALLOWED_GROWTH, _STANDARD_ERRORS = 512, 4
_POWER_CYCLES = 12
# With the KB by which each one's heap is larger than a PyGamer's.
_BOARDS = (("pimoroni_picosystem", 20), ("pygamer", 0), ("pybadge", 0))
_STEPS_BETWEEN_WAYS_OUT = 120
_ENDINGS = ("game_over", "duel_over")
_NEVER_SEEN = {"notice", "welcome", "offer", "starting"}  # They need a fault or an empty save.
_GAME_SCREENS = {"solo", "duel", "marking", "thinking", "pause", "mistake"}


@dataclass
class Tally:
    presses: int = 0
    games: int = 0
    cuts_while_busy: int = 0  # Power cuts, or a computer, in an animation or a job.
    plugged_in: int = 0
    games_kept: int = 0  # Games seen to go on, row for row, after a power cut or plugging in.
    screens: Counter[str] = field(default_factory=Counter)
    weights: list[int] = field(default_factory=list)  # At the menu, before any power cut.

    def trend(self) -> tuple[float, float]:
        """The bytes by which a line through the weights rises over the run, and its error."""
        count = len(self.weights)
        slope, start = linear_regression(range(count), self.weights)
        noise = stdev(weight - start - slope * index for index, weight in enumerate(self.weights))
        return slope * count, noise * sqrt(12 / count)

    def leaks(self) -> bool:
        growth, error = self.trend()
        return growth > max(ALLOWED_GROWTH, _STANDARD_ERRORS * error)

    def expect_the_same_game(self, before: View | None, after: View) -> None:
        """A game is saved from its first row, and until the row that ends it."""
        if not before or before.screen != "solo" or not before.rows:
            return
        if before.animating and not after.level:
            return
        if (after.level, after.secret, after.rows) != (before.level, before.secret, before.rows):
            raise Lost(f"{before} came back as {after}")
        self.games_kept += 1

    def unreached(self) -> set[str]:
        screens = set(Screens(Program(payload.files())).openers)
        return screens - _NEVER_SEEN - set(self.screens)


class _Fidget:
    """Mostly presses at random, with enough purpose to finish games and get everywhere."""

    def __init__(self, player: SmallPlayer, random: Random, tally: Tally) -> None:
        self._player, self._random, self._tally = player, random, tally
        self._screen = ""

    def play(self, presses: int, with_computer: bool) -> list[int]:
        """Gives the live heap at each return to the menu."""
        weights = []
        moves = [
            self._tap,
            self._pursue,
            self._hold,
            self._chord,
            self._wiggle,
            self._burst,
            self._doze,
        ]
        while self._player.presses < presses:
            for move in self._random.choices(
                moves, [55, 30, 6, 4, 4, 0.3, 0.2], k=_STEPS_BETWEEN_WAYS_OUT
            ):
                move()
                self._look()
            self._find_way_out()
            weights.append(self._player.weigh().now)
            if with_computer:
                self._come_or_go()
        self._get_busy()
        return weights

    def _come_or_go(self) -> None:
        if self._random.random() < 0.5:
            self._player.unplug()
            return
        self._get_busy()
        before = self._look()
        self._player.plug_in()
        self._tally.plugged_in += 1
        self._tally.expect_the_same_game(before, self._look())

    def _get_busy(self) -> None:
        """Leaves the game in the middle of things, for the power to go then."""
        for _ in range(self._random.randrange(200)):
            self._pursue()
            if self._look().busy:
                self._player.wait(self._random.randrange(300))
                self._tally.cuts_while_busy += self._look().busy
                return

    def _look(self) -> View:
        view = self._player.view
        self._tally.screens[view.screen] += 1
        self._tally.games += self._screen in _GAME_SCREENS and view.screen in _ENDINGS
        self._screen = view.screen
        return view

    def _tap(self) -> None:
        self._player.press(self._random.choices(INPUTS, [2, 5, 1, 2, 3, 4, 4, 2])[0])

    def _hold(self) -> None:
        self._player.feel(self._random.randrange(100, 900), (self._random.choice(INPUTS),))
        self._player.feel(10)

    def _chord(self) -> None:
        for _ in range(3):
            self._player.feel(self._random.randrange(60), tuple(self._random.sample(INPUTS, 3)))
        self._player.feel(10)

    def _wiggle(self) -> None:
        x, y = (self._random.choice((0, 15000, 35000, 50000, 65535)) for _ in "xy")
        for _ in range(12):
            noisy = [min(65535, abs(axis + self._random.randint(-3000, 3000))) for axis in (x, y)]
            self._player.feel(20, stick=(noisy[0], noisy[1]))
        self._player.feel(10)

    def _burst(self) -> None:
        """More events in no time than the key queue holds."""
        for _ in range(40):
            self._player.feel(0, (self._random.choice(INPUTS),))
            self._player.feel(0)
        self._player.feel(200)

    def _doze(self) -> None:
        self._player.wait(self._random.choice((61_000, 241_000)))

    def _pursue(self) -> None:
        player, random, view = self._player, self._random, self._look()
        if view.busy:  # A key cuts an animation short.
            player.settle() if random.random() < 0.7 else self._tap()
        elif view.mode:
            player.keys(random.choice(("a", "a:hold", "b")))
        elif view.screen == "menu":
            player.keys("right " * random.randrange(6) + "down " * random.randrange(4) + "a")
        elif view.item:
            player.keys("down " * random.randrange(12) + "right " * random.randrange(4) + "a")
        elif view.screen in ("solo", "duel", "confess", "riddle", "answering", "choosing"):
            guess = random.sample(view.secret or range(1, 7), len(view.draft))
            with suppress(Lost, IndexError):  # A colour may be crossed out, or the turn over.
                player.send(view.secret if view.secret and random.random() < 0.25 else guess)
        elif view.screen == "lesson":
            player.keys("right a " * random.randrange(1, 8))
        elif view.screen == "secret":
            player.keys("select a")
        else:
            player.press("a", hold=view.screen in ("handover", "round"))

    def _find_way_out(self) -> None:
        """Knows nothing about any screen but the pause menu."""
        for attempt in range(80):
            view = self._look()
            if view.screen == "menu" and not view.mode:
                return
            if view.screen == "pause" and not view.mode:
                self._player.choose("menu")
            elif view.mode == "question" and attempt % 3 == 0:
                self._player.agree()
            else:
                self._player.keys(("b", "b:hold", "start")[attempt % 3])
        raise Lost(f"No way out of {self._player.view}")


def prepare(state: Path, seed: int) -> Path:
    """Full tables, in a language that goes by the seed."""
    return fullest_state(state, ("en", "pt")[seed % 2], compiled=True)


def soak(
    interpreter: Path, state: Path, presses: int, seed: int, heap: int = interpreters.HEAP
) -> Tally:
    """Half the presses go to one unbroken run, to show any leak, and half between power cuts.

    A computer comes and goes after every second cut. Any six seeds in a row cover each board in
    both languages.
    """
    tally, random, (board, more_kb) = Tally(), Random(seed), _BOARDS[seed % len(_BOARDS)]
    cycles, heap, before = min(_POWER_CYCLES, presses // 1500), heap + more_kb * 1024, None
    for run, share in enumerate([presses // 2] + [presses // 2 // cycles + 1] * cycles):
        with SmallPlayer(interpreter, state, 100 * seed + run, heap=heap, board=board) as player:
            tally.expect_the_same_game(before, player.view)
            if not run:  # Some strings in a screen's code stay for good from its first visit.
                for _ in tour(player):
                    tally.screens[player.view.screen] += 1
            weights = _Fidget(player, random, tally).play(player.presses + share, run % 2 == 1)
            tally.screens.update(player.screens_seen())
            before = player.view
        tally.weights = tally.weights or weights
        tally.presses += player.presses
    return tally


@click.command()
@click.option("--presses", type=click.IntRange(6000), default=200_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(presses: int, seed: int) -> None:
    """Plays at random under the board's heap cap, and fails on any error or leak."""
    interpreter = interpreters.required_for_heap()
    with tempfile.TemporaryDirectory() as state:
        tally = soak(interpreter, prepare(Path(state), seed), presses, seed)
    growth, error = tally.trend()
    click.echo(f"{tally.presses:,} presses, {tally.games:,} finished games, no error.")
    click.echo(f"{tally.cuts_while_busy} interruptions came during an animation or a job.")
    click.echo(f"A computer was plugged in {tally.plugged_in} times.")
    click.echo(f"{tally.games_kept} games went on, row for row, after a cut or plugging in.")
    click.echo(f"The live heap at the menu grew by {growth:+,.0f} ± {error:,.0f} bytes.")
    looks = ", ".join(f"{screen} {count}" for screen, count in tally.screens.most_common())
    click.echo(f"Looks at each screen: {looks}")
    if tally.leaks():
        raise click.ClickException("The heap leaks.")
    if tally.unreached():
        raise click.ClickException(f"Never reached: {', '.join(sorted(tally.unreached()))}.")
    if tally.games < presses // 1000:
        raise click.ClickException("Too few games were finished for the run to show much.")


if __name__ == "__main__":
    main()
