"""Plays a flashed folder on MicroPython, under the board's heap cap."""

import ast
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from chave_desktop.linking import MAP
from chave_desktop.linking.tracing import Map
from chave_desktop.simulator.firmware.flash import read_nvm
from chave_desktop.simulator.firmware.keypad import INPUTS
from chave_desktop.workshop.autoplay.player import Player, View
from chave_desktop.workshop.small_vm.interpreters import HEAP, heap_scale

INSIDE = Path(__file__).parent / "inside"
CENTRE = (32768, 32768)


class Crashed(RuntimeError):
    """The board printed something: a traceback, since the game has nothing else to say."""


class Weight(NamedTuple):
    """Live heap. The last two need the "heap" meter, and are the most since the last weighing."""

    now: int
    playing: int
    thinking: int  # With a job of the solver's under way.


def for_micropython(bytecode: bytes) -> bytes:
    """A flashed .mpy file as MicroPython reads it."""
    return b"M" + bytecode[1:]


def runnable_drive(state: Path) -> Path:
    """A copy of the flashed drive whose bytecode has MicroPython's first byte."""
    drive = state / "drive"
    shutil.rmtree(drive, ignore_errors=True)
    shutil.copytree(state / "CIRCUITPY", drive, ignore=shutil.ignore_patterns("saves"))
    (drive / "saves").symlink_to(state.absolute() / "CIRCUITPY/saves")
    for path in drive.rglob("*.mpy"):
        path.write_bytes(for_micropython(path.read_bytes()))
    return drive


class SmallPlayer(Player):
    """`state` is a folder as for `chave play --state`, with the game flashed to its CIRCUITPY."""

    def __init__(
        self,
        interpreter: Path,
        state: Path,
        seed: int = 1,
        meter: str = "off",
        heap: int = HEAP,
        board: str = "pygamer",
    ) -> None:
        self.inputs: list[str] = []  # All that moved a key or passed time, for playing it again.
        self.presses = 0
        self._state, self._bits = state, 0
        size = f"heapsize={int(heap * heap_scale(interpreter))}"
        self._command = [str(interpreter), "-X", size, "../inside/run.py"]
        self._arguments = ["../nvm.bin", str(seed), meter, board]

    def __enter__(self) -> Self:
        # Paths take heap too. Relative ones make every run the same, wherever the folders are.
        shutil.copytree(INSIDE, self._state / "inside", dirs_exist_ok=True)
        (self._state / "nvm.bin").write_bytes(read_nvm(self._state))
        self._drive = runnable_drive(self._state)
        self._map = Map.from_bytes((self._drive / MAP).read_bytes())
        peeked = (INSIDE / "peek.py").read_text(encoding="utf-8")
        names = [f"{old} {new}\n" for new, old in self._map.members.items() if f'"{old}"' in peeked]
        (self._state / "spellings.txt").write_text("".join(names), encoding="utf-8")
        self._boot()
        self.wait(50)
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind:
            self._board.kill()
            self._board.wait()
        elif printed := self._board.communicate()[0]:
            raise self._crash(printed)

    def feel(
        self, milliseconds: int, keys: tuple[str, ...] = (), stick: tuple[int, int] = CENTRE
    ) -> None:
        """Passes time with these buttons down and the stick there."""
        bits = sum(1 << INPUTS.index(key) for key in set(keys))
        self.presses += (bits & ~self._bits).bit_count()
        self._bits = bits
        self.inputs.append(f"{milliseconds} {bits} {stick[0]} {stick[1]}\n")
        self._tell(self.inputs[-1])

    def press(self, key: str, hold: bool = False) -> None:
        self.feel(600 if hold else 10, (key,))
        self.feel(10)

    def wait(self, milliseconds: int) -> None:
        self.feel(milliseconds)

    def plug_in(self) -> None:
        """A game that has taken the drive resets, and starts again with the computer there."""
        self._tell("+\n")
        self.wait(20)
        if self._ask("?") == "reset":
            self._board.communicate()
            self._boot()
            self.plug_in()

    def unplug(self) -> None:
        self._tell("-\n")

    @property
    def view(self) -> View:
        return View(*self._ask("?"))

    def screens_seen(self) -> list[str]:
        """Even those that lasted a frame."""
        return list(self._ask("*"))

    def weigh(self) -> Weight:
        return Weight(*self._ask("!"))

    def _boot(self) -> None:
        if printed := self._start("boot").communicate()[0]:
            raise self._crash(printed)
        self._board, self._bits = self._start("code"), 0

    def _start(self, module: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self._command, module, *self._arguments],
            cwd=self._drive,
            env={"MICROPYPATH": "../inside", "PATH": "/usr/bin:/bin"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def _crash(self, printed: str) -> Crashed:
        return Crashed("\n".join(self._map.translate(printed.splitlines())))

    def _tell(self, line: str) -> None:
        assert self._board.stdin
        self._board.stdin.write(line)

    def _ask(self, question: str) -> Any:
        assert self._board.stdin and self._board.stdout
        try:
            self._tell(question + "\n")
            self._board.stdin.flush()
        except BrokenPipeError:
            pass  # What it printed as it died is read below.
        answer = self._board.stdout.readline()
        if not answer.startswith("= "):
            with suppress(BrokenPipeError):
                self._board.stdin.close()
            raise self._crash(answer + self._board.stdout.read())
        return ast.literal_eval(answer[2:])
