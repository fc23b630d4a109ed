"""An Adafruit PyGamer: the chip, and what is wired to it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from chave_desktop.workshop.emulator import peripherals as chip
from chave_desktop.workshop.emulator import usb
from chave_desktop.workshop.emulator.core import MS, RAM_SIZE, Core, Fault
from chave_desktop.workshop.emulator.firmware import Firmware
from chave_desktop.workshop.emulator.flash import Operation
from chave_desktop.workshop.emulator.st7735 import St7735

BUTTONS = ("b", "a", "start", "select")  # As they are shifted out.
TILTS = {"left": (9, 0), "right": (9, 65535), "up": (8, 0), "down": (8, 65535)}  # ADC1 input, level

_POWER_ON, _SOFTWARE = 0x01, 0x40  # RSTC.RCAUSE
_LATCH, _BUTTON_OUT, _CLOCK = 32, 62, 63
_TFT_DC, _TFT_CS = 37, 44
_STICK_AT_REST = {9: 35008, 8: 33152}
_MILLIVOLTS = 4000
_SERCOM4 = 0x4300_0000


class Memories(NamedTuple):
    """What outlasts the power."""

    drive: bytes
    nvm: bytes = b""


class PyGamer:
    """It runs its firmware unchanged, and only inside `run`. Moments are counts of cycles."""

    def __init__(self, firmware: Firmware) -> None:
        self.firmware, self.core, self.screen = firmware, Core(self._access), St7735()
        self.pressed: set[str] = set()
        self.serial = bytearray()
        self.resets = 0
        self.painted = 0  # When the screen was last sent anything.
        self._shifted = 0
        self._clock = self._latch = self._resetting = False

        core = self.core
        for address, data in firmware.segments:
            core.flash[address : address + len(data)] = data
        core.flash[0x100:0x102] = b"\xfe\xe7"  # Where core.c's interrupts return to.
        self._memories = {0x0080_0000: bytearray(0x8000), 0x4700_0000: bytearray(0x2000)}
        for base, memory in self._memories.items():  # Calibration rows, and backup RAM.
            core.map_memory(base, memory)
        for base, size in (
            (0x4000_0000, 0x2400),
            (0x4000_2800, 0x3FF_D800),
            (0xE000_0000, 1 << 20),
        ):
            core.map_registers(base, size)
        self.qspi, self.nvmctrl = chip.Qspi(core), chip.Nvmctrl(core)
        self.computer = usb.Computer(core, self.run)
        self.watch("serial_write_substring", self._print)
        self.power_on(Memories(b""))

    @property
    def now(self) -> int:
        return int(self.core.state.cycles)

    @property
    def writes(self) -> list[Operation]:
        """Those to either memory since power-on, in order."""
        history = self.qspi.flash.history + self.nvmctrl.flash.history
        return sorted(history, key=lambda operation: operation.start)

    @property
    def nvm(self) -> bytes:
        return bytes(self.nvmctrl.flash.memory)

    def cut(self, cycle: int | None = None, seed: int = 1) -> Memories:
        """What a cut would leave, now or at any cycle since power-on. The board isn't disturbed."""
        cycle, noise = self.now if cycle is None else cycle, Random(seed)
        return Memories(self.qspi.at(cycle, noise), self.nvmctrl.flash.at(cycle, noise))

    def power_on(self, memories: Memories, computer: bool = False, seed: int = 1) -> None:
        """Starts again with these memories. The clock goes on."""
        self._noise, self.screen, self.resets = Random(seed), St7735(), 0
        self.computer.plugged = computer
        self.qspi.load(memories.drive)
        self.nvmctrl.load(memories.nvm)
        self.core.ram[:] = bytes(RAM_SIZE)
        for memory in self._memories.values():
            memory[:] = bytes(len(memory))
        self.serial.clear()
        self.pressed.clear()
        self._reset(_POWER_ON)

    def run(self, milliseconds: float) -> None:
        """Passes that much of the board's time, or less if a watcher halts the core."""
        end = self.core.state.cycles + round(milliseconds * MS)
        while (left := end - self.core.state.cycles) > 0:
            try:
                self.core.run(min(left, MS) if self.computer.busy else left)
            except Fault as fault:
                place = self.firmware.name_at(self.core.register("pc"))
                raise Fault(f"{fault.message}, in {place}.") from fault
            if self._resetting:
                self.resets += 1
                self._reset(_SOFTWARE)
            elif self.core.state.halt:
                return
            self.computer.step()

    def watch(self, function: str, watcher: Callable[[], None]) -> None:
        self.core.watch(self.firmware.symbols[function], watcher)

    def watch_return(self, function: str, watcher: Callable[[], None]) -> None:
        """Calls `watcher` each time that the function, which mustn't be recursive, returns."""

        def entered() -> None:
            self.watch_once(self.core.register("lr") & ~1, watcher)

        self.watch(function, entered)

    def watch_once(self, address: int, watcher: Callable[[], None]) -> None:
        def reached() -> None:
            self.core.unwatch(address, reached)
            watcher()

        self.core.watch(address, reached)

    def _reset(self, cause: int) -> None:
        core, self._resetting = self.core, False
        spi = chip.Spi(core, self._to_screen)
        self._port = chip.Port(self._pins_changed, lambda: (self._shifted & 1) << _BUTTON_OUT)
        dmac = chip.Dmac(core, {_SERCOM4 + spi.DATA: spi.send})
        self._usb = usb.Usb(core, self._route_interrupt)
        self._nvic = chip.Nvic(self._route_interrupt, self._request_reset)
        self.computer.meet(self._usb)
        self._devices: dict[int, chip.Registers] = defaultdict(chip.Registers)
        self._devices |= {
            0x4000_0C00: chip.Registers({0: cause}),  # RSTC
            0x4000_1000: chip.Registers({0x11: 1, 0x40: 3, 0x54: 3}),  # OSCCTRL: all locked
            0x4100_0000: self._usb,
            0x4100_4000: self.nvmctrl,
            0x4100_6000: chip.Triggered(0x20, lambda _: core.clear_cache()),  # CMCC
            0x4100_8000: self._port,
            0x4100_A000: dmac,
            0x4200_2800: chip.Trng(self._random_bytes().__next__),
            0x4200_3400: self.qspi,
            _SERCOM4: spi,
            0x4300_1C00: chip.Adc(lambda _: _MILLIVOLTS * 65535 // 6600),
            0x4300_2000: chip.Adc(self._stick),
            0x4300_2400: chip.Registers({0x07: 3}),  # DAC: ready
            0xE000_E000: self._nvic,
        }
        core.reset(self.firmware.vectors)

    def _access(self, address: int, size: int, value: int, write: bool) -> int:
        bus = address >> 24
        if bus == chip.Qspi.WINDOW >> 24:
            if not write:
                return self.qspi.read_window(address - chip.Qspi.WINDOW, size)
            self.qspi.program(address - chip.Qspi.WINDOW, size, value)
            return 0
        offset = address & (0x1FFF if bus in (0x41, 0xE0) else 0x3FF)
        device = self._devices[address - offset]
        if not write:
            return device.read(offset, size)
        device.write(offset, size, value)
        return 0

    def _random_bytes(self) -> Iterator[int]:
        """os.urandom keeps a byte of each word, so it gives what Random(seed).randbytes would."""
        while True:
            yield from self._noise.randbytes(4)

    def _request_reset(self) -> None:
        self._resetting = True
        self.core.halt()

    def _route_interrupt(self) -> None:
        wanted = self._nvic.enabled >> usb.IRQ & 1 and self._usb.interrupting
        self.core.state.request = 16 + usb.IRQ if wanted else 0

    def _stick(self, channel: int) -> int:
        tilts = (TILTS[key] for key in self.pressed if key in TILTS)
        return (_STICK_AT_REST | dict(tilts)).get(channel, 0)

    def _pins_changed(self) -> None:
        """The 74HC165 loads while its latch is low, and otherwise shifts as its clock rises."""
        before, self._clock = self._clock, self._port.high(_CLOCK)
        if not self._port.high(_LATCH) or not self._latch:
            self._shifted = sum(1 << bit for bit, key in enumerate(BUTTONS) if key in self.pressed)
        elif self._clock and not before:
            self._shifted >>= 1
        self._latch = self._port.high(_LATCH)

    def _to_screen(self, data: bytes) -> None:
        if self._port.high(_TFT_CS):
            return
        if self._port.high(_TFT_DC):
            self.screen.data(data)
            self.painted = self.now
        else:
            self.screen.command(data[-1])

    def _print(self) -> None:
        self.serial += self.core.read(self.core.register("r0"), self.core.register("r1"))
