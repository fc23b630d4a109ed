"""A simulated board to switch on, press and look at. Time passes only when it is told to."""

import threading
import traceback
from queue import SimpleQueue
from types import TracebackType
from typing import Self

from chave_desktop.simulator.circuit import STICK_AT_REST, Circuit
from chave_desktop.simulator.firmware.system import Reset
from chave_desktop.simulator.interpreter import Interpreter

_START_UP_MS = 200
_RESET_MS = 20  # A board takes two seconds, for which no script should have to wait.
# The axis that each direction moves, and the reading at its end. Low Y is up.
_TILTS = {"left": (0, 0), "right": (0, 65535), "up": (1, 0), "down": (1, 65535)}


class Handheld:
    """The board's code has its own endless loop, so it runs on a thread of its own. That thread
    and the caller take strict turns, changing over whenever the code sleeps past a deadline.
    """

    interpreter: Interpreter

    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.ended: BaseException | None = None  # What stopped the board's code, if anything has.
        self._deadline = 0
        circuit.wait = self._wait
        # These serve as semaphores, which are written in Python and several times slower.
        self._boards_turn: SimpleQueue[None] = SimpleQueue()
        self._callers_turn: SimpleQueue[None] = SimpleQueue()
        self.thread = threading.Thread(target=self._live, daemon=True)

    def __enter__(self) -> Self:
        """Switches on, and waits for the first screen."""
        self.thread.start()
        self.run(_START_UP_MS)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.switch_off()

    def switch_off(self) -> None:
        self.circuit.powered = False
        self._boards_turn.put(None)
        self.thread.join()

    def run(self, milliseconds: int) -> None:
        if not self.ended:
            self._deadline = self.circuit.now + milliseconds
            self._boards_turn.put(None)
            self._callers_turn.get()

    def set_key(self, key: str, down: bool) -> None:
        """Moves a button or the stick. The board notices when it next looks."""
        circuit = self.circuit
        if key in _TILTS and circuit.build.stick and key not in circuit.build.buttons:
            axis, end = _TILTS[key]
            if down or circuit.stick[axis] == end:
                x, y = circuit.stick
                reading = end if down else STICK_AT_REST[axis]
                circuit.stick = (x, reading) if axis else (reading, y)
        elif down:
            circuit.pressed.add(key)
        else:
            circuit.pressed.discard(key)

    def _wait(self, milliseconds: int) -> None:
        """The board's time.sleep(). Even a frame that doesn't sleep takes a millisecond."""
        circuit = self.circuit
        circuit.check_power()
        end, circuit.clock_reads = circuit.now + max(1, milliseconds), 0
        while circuit.now < end:
            if circuit.now >= self._deadline:
                self._callers_turn.put(None)
                self._boards_turn.get()
                circuit.check_power()
            circuit.pass_time(min(10, end - circuit.now))

    def _live(self) -> None:
        self._boards_turn.get()
        try:
            self._start_until_it_stays_up()
            self.ended = SystemExit()
        except BaseException as ending:
            self.ended = ending
            if isinstance(ending, Exception):
                self.circuit.console.append(traceback.format_exc())
        finally:
            self._callers_turn.put(None)

    def _start_until_it_stays_up(self) -> None:
        while True:
            try:
                return self._start_up()
            except Reset:
                self.circuit.reset()
                self._wait(_RESET_MS)

    def _start_up(self) -> None:
        circuit = self.circuit
        if circuit.safe_mode != "NONE":
            return self._run_file("safemode.py")
        try:
            self._run_file("boot.py")
        except (Exception, SystemExit) as error:
            if isinstance(error, Exception):
                circuit.console.append(traceback.format_exc())
        circuit.check_power()
        circuit.usb_started = True
        return self._run_file("code.py")

    def _run_file(self, file: str) -> None:
        self.interpreter = Interpreter(self.circuit)
        self.interpreter.run(file)
