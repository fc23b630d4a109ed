"""A player of the simulated handheld."""

from pathlib import Path
from random import Random
from typing import Any, Self

from PIL import Image

from chave_desktop.simulator import script
from chave_desktop.simulator.builds import every_build
from chave_desktop.simulator.circuit import Circuit
from chave_desktop.simulator.fitting import fit
from chave_desktop.simulator.handheld import Handheld
from chave_desktop.workshop.autoplay.player import Player, View
from chave_desktop.workshop.small_vm.inside.peek import peek


def flashed(
    state: Path, day: str = "2026-12-25", compiled: bool = False, board: str = "pygamer"
) -> Path:
    """Makes a state folder with the game on its drive. A fixed day keeps runs alike."""
    fit(state / "CIRCUITPY", every_build()[board], compiled)
    (state / "CIRCUITPY/lib/chave/flashed.txt").write_text(day)
    return state


class SimulatedPlayer(Player):
    def __init__(self, state: Path, seed: int = 1, **circuit: Any) -> None:
        self.circuit = Circuit(state, noise=Random(seed), **circuit)
        self.circuit.panel.lazy = True
        self.handheld = Handheld(self.circuit)
        self.run = self.handheld.run  # Replaced by whoever films it.

    def __enter__(self) -> Self:
        self.handheld.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.handheld.switch_off()

    def press(self, key: str, hold: bool = False) -> None:
        script.perform(self.handheld, script.parse(key + ":hold" * hold)[0], self.run)

    def wait(self, milliseconds: int) -> None:
        self.run(milliseconds)

    def picture(self) -> Image.Image:
        return self.circuit.panel.picture()

    @property
    def view(self) -> View:
        fields: Any = peek(self.app)
        return View(*fields)

    @property
    def app(self) -> Any:
        return self.handheld.interpreter.main.app
