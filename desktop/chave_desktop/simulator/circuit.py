"""The simulated board's physical state: what the stand-ins read and change."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from chave_desktop.simulator.builds import Build, every_build
from chave_desktop.simulator.computer import Computer
from chave_desktop.simulator.panel import Panel

STICK_AT_REST = (35008, 33152)  # As one owner measured it: well off centre.
# Code runs in no time here. So that work which watches the clock can end, each further read takes
# a millisecond.
_READS_IN_A_FRAME = 32

Colour = tuple[int, int, int]


class PowerCut(BaseException):
    """Stops the board's code where it stands."""


@dataclass(frozen=True)
class Note:
    """One sample, as it left the chip."""

    samples: tuple[int, ...]  # Of 16 bits, from one channel.
    rate: int
    amplified: bool
    pins: tuple[str, ...]  # The pins that played it.


@dataclass
class Circuit:
    state: Path
    board_id: str = "pygamer"  # Or a kit's name.
    wired: Build | None = None  # With this, the id may be any.
    firmware: int = 10
    locale: str = "en_US"
    noise: random.Random = field(default_factory=random.Random)
    safe_mode: str = "NONE"
    nvm_size: int = 0  # By default, the chip's own.
    free_heap: int = 156 * 1024  # A Pico's at the start. Only small_vm has a heap that changes.
    alignment: int = 0  # A file on the drive starts this many blocks into a sector of the flash.

    # Inputs.
    pressed: set[str] = field(default_factory=set)
    stick: tuple[int, int] = STICK_AT_REST
    millivolts: int = 4000
    computer: Computer = field(default_factory=Computer)
    # Called between the steps of a write to flash, with the files as a cut there would leave them.
    # A test raises from it to cut or spoil the write.
    on_flash_step: Callable[[str], None] | None = None
    worn_out: bool = False  # Neither flash takes any more writes, and the firmware doesn't say.
    worn_sectors: set[int] = field(default_factory=set)  # The same, from a file's first sector.
    # Milliseconds for each "import", "collect", "glyph", "refresh" and "write". Others take none.
    durations: dict[str, int] = field(default_factory=dict)

    # Outputs.
    panel: Panel = field(init=False)
    lights: list[Colour] = field(init=False)
    notes: list[Note] = field(default_factory=list)
    console: list[str] = field(default_factory=list)
    nvm_writes: int = 0
    erases: Counter[tuple[str, int]] = field(default_factory=Counter)  # By file and sector.
    resets: int = 0
    usb_devices: set[str] = field(default_factory=lambda: {"hid", "midi"})

    # The firmware's own.
    now: int = 0  # Milliseconds since power-on.
    clock_reads: int = 0  # Since the code last slept.
    powered: bool = True
    autoreload: bool = True
    wait: Callable[[int], None] = lambda milliseconds: None  # Set by whatever runs the code.
    usb_started: bool = False
    computer_may_write: bool = True
    claimed_pins: set[str] = field(default_factory=set)
    screen_pins: set[str] = field(default_factory=set)  # A screen keeps its pins until a reset.
    backlight_pin: str | None = None
    high_pins: set[str] = field(default_factory=set)
    background_tasks: list[Callable[[], None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.build = self.wired or every_build()[self.board_id]
        if not self.wired:
            self.board_id = self.build.board_id
        self.model = self.build.model
        self.nvm_size = self.nvm_size or self.model.nvm
        self.panel, self.lights = Panel(self.build.screen), [(0, 0, 0)] * self.build.light_count
        self._start_own_screen()

    def _start_own_screen(self) -> None:
        self.screen_pins = set(self.model.screen_pins)
        self.backlight_pin = next(iter(self.model.screen_pins), None)

    @property
    def drive(self) -> Path:
        return self.state / "CIRCUITPY"

    def reset(self) -> None:
        """The firmware starts again, and a computer finds the drive afresh."""
        self.resets += 1
        self.safe_mode, self.autoreload, self.usb_devices = "NONE", True, {"hid", "midi"}
        self.usb_started, self.computer_may_write = False, True
        self.high_pins.clear()
        self._start_own_screen()
        self.computer.lose_board()

    def pass_time(self, milliseconds: int) -> None:
        self.now += milliseconds
        if self.usb_started:
            self.computer.pass_time(milliseconds, self.computer_may_write)
        for task in self.background_tasks:
            task()

    def ticks_ms(self) -> int:
        """Starts just short of its wrap, as the firmware's does, to expose careless arithmetic."""
        self.clock_reads += 1
        if self.clock_reads > _READS_IN_A_FRAME:
            self.pass_time(1)
        return (self.now - 65_536) % (1 << 29)

    def appearance(self) -> object:
        """Differs whenever the screen or the lights may look different."""
        return self.panel.pixel_bytes, self.panel.brightness, tuple(self.lights)

    def spend(self, work: str) -> None:
        """Time passes, in which the board's code can do nothing else."""
        if work in self.durations:
            self.wait(self.durations[work])

    def check_power(self) -> None:
        if not self.powered:
            raise PowerCut

    def flash_step(self, step: str) -> None:
        try:
            if self.on_flash_step:
                self.on_flash_step(step)
        except PowerCut:
            self.powered = False
            raise
