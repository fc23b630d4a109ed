"""The SAMD51's peripherals, as far as CircuitPython needs them. Offsets are the data sheet's.

The RTC is in core.c, and USB in usb.py.
"""

import struct
from collections.abc import Callable, Mapping
from random import Random

from chave_desktop.workshop.emulator.core import FLASH_SIZE, HZ, MS, NVM_SIZE, Core, Fault
from chave_desktop.workshop.emulator.flash import Flash


class Registers:
    """Keeps what is written. `fixed` bytes always read the same, such as ready flags."""

    def __init__(self, fixed: Mapping[int, int] | None = None, resets: bool = True) -> None:
        self._fixed, self._resets = fixed or {}, resets
        self.clear()

    def clear(self) -> None:
        self.bytes = bytearray(0x2000)

    def read(self, offset: int, size: int) -> int:
        for place, value in self._fixed.items():
            self.bytes[place] = value
        return int.from_bytes(self.bytes[offset : offset + size], "little")

    def write(self, offset: int, size: int, value: int) -> None:
        if self._resets and offset == 0 and value & 1:  # CTRLA.SWRST
            self.clear()
        else:
            self.bytes[offset : offset + size] = value.to_bytes(4, "little")[:size]


class Triggered(Registers):
    """Calls `action` with each value written to one register."""

    def __init__(self, offset: int, action: Callable[[int], None]) -> None:
        super().__init__(resets=False)
        self._offset, self._action = offset, action

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == self._offset:
            self._action(value)


class Port(Registers):
    """Pins are numbered 0 to 31 for PA, and 32 to 63 for PB."""

    def __init__(self, changed: Callable[[], None], inputs: Callable[[], int]) -> None:
        super().__init__(resets=False)
        self.levels = 0
        self._changed, self._inputs = changed, inputs

    def high(self, pin: int) -> bool:
        return bool(self.levels >> pin & 1)

    def read(self, offset: int, size: int) -> int:
        group, register = divmod(offset, 0x80)
        if register in (0x10, 0x20):  # OUT, IN
            return (self.levels if register == 0x10 else self._inputs()) >> 32 * group & 0xFFFFFFFF
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        group, register = divmod(offset, 0x80)
        if register in (0x04, 0x08):  # DIRCLR, DIRSET
            outputs = super().read(0x80 * group, 4)
            super().write(0x80 * group, 4, outputs | value if register == 8 else outputs & ~value)
        elif register in (0x14, 0x18):  # OUTCLR, OUTSET
            pins = value << 32 * group
            self.levels = self.levels | pins if register == 0x18 else self.levels & ~pins
            self._changed()
        elif register == 0x28:
            self._configure(0x80 * group, value)
        else:
            super().write(offset, size, value)

    def _configure(self, base: int, value: int) -> None:
        """WRCONFIG. The firmware tells whether a pin is in use from its PINCFG alone."""
        for pin in (bit + 16 * (value >> 31) for bit in range(16) if value >> bit & 1):
            if value >> 30 & 1:
                self.bytes[base + 0x40 + pin] = value >> 16 & 0x47
            if value >> 28 & 1:
                place, shift = base + 0x30 + pin // 2, 4 * (pin % 2)
                self.bytes[place] = self.bytes[place] & 0xF0 >> shift | (value >> 24 & 15) << shift


class Spi(Registers):
    """A SERCOM as an SPI host, clocked at 48 MHz. It only ever receives zeros."""

    DATA = 0x28

    def __init__(self, core: Core, device: Callable[[bytes], None]) -> None:
        super().__init__()
        self._core, self._device, self._received = core, device, False

    def send(self, data: bytes) -> None:
        self._core.wait(len(data) * 8 * 2 * (self.bytes[0x0C] + 1) * HZ // 48_000_000)
        self._device(data)

    def read(self, offset: int, size: int) -> int:
        if offset == 0x18:  # INTFLAG: DRE, TXC and perhaps RXC
            return 3 | self._received << 2
        if offset == self.DATA:
            self._received = False
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == self.DATA:
            self.send(bytes([value & 0xFF]))
            self._received = True
        else:
            super().write(offset, size, value)


class Dmac(Registers):
    """A transfer to one of `sinks`, by address, happens when its flags are first read."""

    def __init__(self, core: Core, sinks: Mapping[int, Callable[[bytes], None]]) -> None:
        super().__init__()
        self._core, self._sinks = core, sinks

    def _transfer(self, channel: int) -> tuple[int, bytes] | None:
        """Where an enabled channel writes, and what."""
        if not self.bytes[0x40 + 16 * channel] & 2:
            return None
        descriptor = self._core.read(super().read(0x34, 4) + 16 * channel, 12)
        control, beats, end, target = struct.unpack("<HHII", descriptor)
        size = beats << (control >> 8 & 3)
        return target, self._core.read(end - size, size)

    def read(self, offset: int, size: int) -> int:
        if offset >= 0x40 and offset % 16 == 0x0E:  # CHINTFLAG
            transfer = self._transfer((offset - 0x40) // 16)
            if transfer and transfer[0] in self._sinks:
                self._sinks[transfer[0]](transfer[1])
                self.bytes[offset - 0x0E] &= ~2
                self.bytes[offset] = 2  # TCMPL
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset >= 0x40 and offset % 16 == 0x0E:
            self.bytes[offset] &= ~value
        else:
            super().write(offset, size, value & ~1 if offset % 16 == 0 else value)


class Adc(Registers):
    def __init__(self, level: Callable[[int], int]) -> None:
        """`level` gives an input's voltage, from 0 to 65535."""
        super().__init__({0x2E: 1})
        self._level = level

    def read(self, offset: int, size: int) -> int:
        if offset == 0x40:  # RESULT
            return self._level(self.bytes[4] & 0x1F) >> 4
        return super().read(offset, size)


class Trng(Registers):
    def __init__(self, noise: Callable[[], int]) -> None:
        super().__init__({0x0A: 1}, resets=False)
        self._noise = noise

    def read(self, offset: int, size: int) -> int:
        return self._noise() if offset == 0x20 else super().read(offset, size)


class Nvic(Registers):
    """Which interrupts are enabled, and the request for a reset."""

    def __init__(self, changed: Callable[[], None], reset: Callable[[], None]) -> None:
        super().__init__(resets=False)
        self.enabled = 0
        self._changed, self._reset = changed, reset

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if 0x100 <= offset < 0x200:  # ISER, ICER
            lines = value << 8 * (offset & 0x7F)
            self.enabled = self.enabled & ~lines if offset & 0x80 else self.enabled | lines
            self._changed()
        elif offset == 0xD0C and value & 4:  # AIRCR
            self._reset()


class Nvmctrl(Registers):
    """Stores show at once, as if the page buffer could be read, but only a command keeps them.

    The times are typical, not measured.
    """

    _BASE, _PAGE = FLASH_SIZE - NVM_SIZE, 512

    def __init__(self, core: Core) -> None:
        super().__init__({0x09: 0x04, 0x0A: 0x06}, resets=False)  # PARAM: 1,024 pages of 512
        self.flash = Flash(NVM_SIZE, sector=NVM_SIZE)
        self._core, self._ready_at = core, 0

    def load(self, contents: bytes) -> None:
        self.flash.load(contents)
        self._core.flash[self._BASE :], self._ready_at = self.flash.memory, 0

    def read(self, offset: int, size: int) -> int:
        if offset == 0x18:  # RUNLOCK
            return 0xFFFFFFFF
        if offset != 0x12:  # STATUS
            return super().read(offset, size)
        left = self._ready_at - self._core.state.cycles
        self._core.wait(max(0, min(left, MS // 2)))
        return int(left <= 0)

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset != 0x04 or value not in (0xA501, 0xA503):
            return
        address, now = super().read(0x14, 4), self._core.state.cycles
        if address < self._BASE:
            raise Fault(f"A write to the firmware's own flash, at {address:#x}")
        if value == 0xA501:  # Erase block
            self.flash.erase(address - self._BASE, now, 50 * MS)
        else:  # Write page
            page = self._core.read(address, self._PAGE)
            self.flash.program(address - self._BASE, page, now, 3 * MS // 2)
        self._core.flash[self._BASE :] = self.flash.memory
        self._ready_at = self.flash.history[-1].end


class Qspi(Registers):
    """The controller, and a GD25Q64C behind it.

    Reads come straight from memory, for speed. For any other command with data, the window's
    first bytes stand in for the chip's answer, or the window is trapped. That is slow to do and
    undo, so it lasts from the programming of a page to the next read.
    """

    WINDOW, SIZE, SECTOR, _PAGE = 0x0400_0000, 8 * 1024 * 1024, 4096, 256
    _ANSWERS: Mapping[int, bytes] = {0x9F: b"\xc8\x40\x17", 0x05: b"\0", 0x35: b"\2"}

    def __init__(self, core: Core) -> None:
        super().__init__({0x1D: 4})  # INTFLAG.INSTREND
        self.flash = Flash(self.SIZE, self.SECTOR)
        self.memory = self.flash.memory
        self._core, self._covered, self._trapped = core, b"", False
        self._page, self._page_at = bytearray(), 0
        core.map_memory(self.WINDOW, self.memory)

    def load(self, image: bytes) -> None:
        self._trap(False)
        self._covered = b""
        self.flash.load(image)

    def at(self, cycle: int, noise: Random) -> bytes:
        """The chip's contents, had the power failed at that cycle."""
        answer = self.memory[: len(self._covered)]
        self.memory[: len(answer)] = self._covered
        contents = self.flash.at(cycle, noise)
        self.memory[: len(answer)] = answer
        return contents

    def read_window(self, offset: int, size: int) -> int:
        return int.from_bytes(self.memory[offset : offset + size], "little")

    def program(self, offset: int, size: int, value: int) -> None:
        at = offset % self._PAGE
        self._page[at : at + size] = value.to_bytes(4, "little")[:size]
        self._page_at = offset - at

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if offset == 0x38:  # INSTRFRAME
            self._begin(self.bytes[0x34])
        elif offset == 0 and value >> 24 & 1:  # LASTXFER
            self._end(self.bytes[0x34])

    def _begin(self, command: int) -> None:
        if command == 0x6B:  # The length can't be seen. It is always a sector, at 40 MHz by 4.
            self._trap(False)
            self._core.wait(512 * 6)
        elif command == 0x02:
            self._page = bytearray(b"\xff" * self._PAGE)
            self._trap(True)
        else:
            self._covered = bytes(self.memory[:4])
            self.memory[:4] = self._ANSWERS.get(command, b"").ljust(4, b"\0")

    def _end(self, command: int) -> None:
        if self._covered:
            self.memory[:4], self._covered = self._covered, b""
        now = self._core.state.cycles
        if command == 0x02:
            self.flash.program(self._page_at, bytes(self._page), now, 6 * MS // 10)
        elif command == 0x20:
            self.flash.erase(self.read(0x30, 4), now, 50 * MS)
        else:
            return
        self._core.wait(self.flash.history[-1].end - now)

    def _trap(self, trapped: bool) -> None:
        if trapped != self._trapped:
            self._trapped = trapped
            self._core.unmap(self.WINDOW, self.SIZE)
            if trapped:
                self._core.map_registers(self.WINDOW, self.SIZE)
            else:
                self._core.map_memory(self.WINDOW, self.memory)
