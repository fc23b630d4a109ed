"""The USB device controller, and a computer that uses the drive through it.

The computer speaks only the mass-storage protocol. It has no file system and no cache.
"""

import struct
from collections.abc import Callable, Generator
from typing import TypeVar

from chave_desktop.workshop.emulator.core import MS, RAM, Core, Fault
from chave_desktop.workshop.emulator.peripherals import Registers

T = TypeVar("T")
Steps = Generator[None, None, T]  # A millisecond or so passes at each yield.

IRQ, BLOCK = 80, 512
_DELAY_MS = 1000  # From configuring the board to asking about its drive, as on Linux.
_END_OF_RESET = 0x08  # INTFLAG
_OUT, _IN, _SETUP = 0, 1, 4  # Bits of EPINTFLAG. The first two also number an endpoint's banks.
_INTENSET, _INTFLAG, _STATUS, _FLAGS, _ENABLED = 0x18, 0x1C, 6, 7, 9
_CLEARS = {0x14: _INTENSET, _INTFLAG: _INTFLAG}
_ENDPOINT_CLEARS, _ENDPOINT_SETS = {4: _STATUS, 7: _FLAGS, 8: _ENABLED}, {5: _STATUS, 9: _ENABLED}
_ENDPOINTS = range(0x100, 0x200, 0x20)


class Usb(Registers):
    """A transfer is whole and instant. `changed` is called when `interrupting` may have changed."""

    def __init__(self, core: Core, changed: Callable[[], None]) -> None:
        super().__init__()
        self._core, self._changed = core, changed

    @property
    def attached(self) -> bool:
        return bool(self.bytes[0] & 2 and self.bytes[_INTENSET] and not self.bytes[8] & 1)

    @property
    def interrupting(self) -> bool:
        return bool(self.bytes[_INTFLAG] & self.bytes[_INTENSET] or self._summary())

    def read(self, offset: int, size: int) -> int:
        self.bytes[0x20] = self._summary()  # EPINTSMRY
        value = super().read(offset, size)
        self.bytes[2] = 0  # SYNCBUSY: the driver waits to see its reset begin, and then end.
        return value

    def write(self, offset: int, size: int, value: int) -> None:
        base = offset & ~0x1F if offset >= _ENDPOINTS[0] else 0
        clears = _ENDPOINT_CLEARS if base else _CLEARS
        sets = _ENDPOINT_SETS if base else {_INTENSET: _INTENSET}
        if offset - base in clears:
            self.bytes[base + clears[offset - base]] &= ~value & 0xFF
        elif offset - base in sets:
            self.bytes[base + sets[offset - base]] |= value & 0xFF
        else:
            super().write(offset, size, value)
            self.bytes[2] = offset == 0 and value & 1
        self._changed()

    def signal(self, flag: int) -> None:
        self.bytes[_INTFLAG] |= flag
        self._changed()

    def setup(self, request: bytes) -> None:
        at = self._core.word(RAM + self._bank(0, _OUT)) - RAM
        self._core.ram[at : at + len(request)] = request
        self.bytes[0x100 + _STATUS] = 0x40
        self._raise(0, _SETUP)

    def send(self, endpoint: int, data: bytes) -> Steps[bool]:
        """False if the board refused it."""
        status = _ENDPOINTS[endpoint] + _STATUS
        while True:
            while self.bytes[status] & 0x50 == 0x40 or self.interrupting:
                yield
            if self.bytes[status] & 0x10:
                return False
            data = data[self._fill(endpoint, data) :]
            self.bytes[status] |= 0x40
            self._raise(endpoint, _OUT)
            if not data:
                return True

    def receive(self, endpoint: int) -> Steps[bytes]:
        status = _ENDPOINTS[endpoint] + _STATUS
        while not self.bytes[status] & 0x80 or self.interrupting:
            yield
        address, sizes = struct.unpack_from("<II", self._core.ram, self._bank(endpoint, _IN))
        self.bytes[status] &= 0x7F
        self._raise(endpoint, _IN)
        return self._core.read(address, sizes & 0x3FFF)

    def _fill(self, endpoint: int, data: bytes) -> int:
        ram, bank = self._core.ram, self._bank(endpoint, _OUT)
        address, sizes = struct.unpack_from("<II", ram, bank)
        data = data[: sizes >> 14 & 0x3FFF]
        if data:
            ram[address - RAM : address - RAM + len(data)] = data
        struct.pack_into("<I", ram, bank + 4, sizes & ~0x3FFF | len(data))
        return len(data)

    def _bank(self, endpoint: int, bank: int) -> int:
        return super().read(0x24, 4) - RAM + 32 * endpoint + 16 * bank

    def _raise(self, endpoint: int, flag: int) -> None:
        self.bytes[_ENDPOINTS[endpoint] + _FLAGS] |= 1 << flag
        self._changed()

    def _summary(self) -> int:
        pending = (self.bytes[at + _FLAGS] & self.bytes[at + _ENABLED] for at in _ENDPOINTS)
        return sum(bool(flags) << number for number, flags in enumerate(pending))


class Computer:
    """Once plugged in, it finds the drive by itself, and again after each reset of the board."""

    def __init__(self, core: Core, run: Callable[[float], None]) -> None:
        self.plugged = False
        self.writable: bool | None = None  # What the board said of its drive, once it has.
        self._core, self._run = core, run
        self._job: Steps[object] | None = None
        self._pipes = [0, 0]

    @property
    def busy(self) -> bool:
        return self._job is not None

    def meet(self, usb: Usb) -> None:
        """The board has been reset."""
        self._usb, self.writable = usb, None
        self._job = self._find_drive() if self.plugged else None

    def step(self) -> None:
        if self._job and next(self._job, True):
            self._job = None

    def plug(self) -> None:
        self.plugged = True
        self.meet(self._usb)

    def wait(self) -> None:
        """Runs the board until the computer has done what it was doing."""
        for _ in range(60_000):
            if not self._job:
                return
            self._run(1)
        raise Fault("The board doesn't answer on USB.")

    def write(self, before: bytes, after: bytes) -> None:
        """Writes the blocks in which two images of the drive differ. Block 0 is a made-up MBR."""
        for at in range(0, len(after), BLOCK):
            if (block := after[at : at + BLOCK]) != before[at : at + BLOCK]:
                self._ask(struct.pack(">BxIxHx", 0x2A, at // BLOCK + 1, 1), block)

    def _ask(self, command: bytes, data: bytes = b"") -> None:
        answers: list[bytes | None] = []

        def job() -> Steps[None]:
            answers.append((yield from self._scsi(command, data)))

        self.wait()
        if data and not self.writable:
            raise Fault("The board's drive is read-only, or absent.")
        self._job = job()
        self.wait()
        if answers != [b""]:
            raise Fault(f"The board failed SCSI command {command[0]:#x}.")

    def _find_drive(self) -> Steps[None]:
        while not self._usb.attached:
            yield
        yield from self._pause(100)
        self._usb.signal(_END_OF_RESET)
        while self._usb.interrupting:
            yield
        yield from self._pause(10)
        yield from self._control(0x00, 5, 1)  # SET_ADDRESS
        descriptors, storage = (yield from self._control(0x80, 6, 0x200, 512)), False
        while descriptors:
            if descriptors[1] == 4:  # An interface
                storage = descriptors[5] == 8
            elif descriptors[1] == 5 and storage:  # One of its endpoints
                self._pipes[descriptors[2] >> 7] = descriptors[2] & 15
            descriptors = descriptors[descriptors[0] :]
        self._usb.bytes[_ENDPOINTS[self._pipes[_OUT]] + _STATUS] |= 0x40  # Not ready until armed.
        yield from self._control(0x00, 9, 1)  # SET_CONFIGURATION
        yield from self._pause(_DELAY_MS)
        while (yield from self._scsi(bytes(6))) is None:  # TEST UNIT READY
            yield from self._scsi(bytes([0x03, 0, 0, 0, 18, 0]), wanted=18)  # REQUEST SENSE
        mode = yield from self._scsi(bytes([0x1A, 0, 0x3F, 0, 4, 0]), wanted=4)
        self.writable = mode is not None and not mode[2] & 0x80

    def _control(self, kind: int, request: int, value: int, wanted: int = 0) -> Steps[bytes]:
        yield from self._pause(2)
        self._usb.setup(struct.pack("<BBHHH", kind, request, value, 0, wanted))
        answer = piece = yield from self._usb.receive(0)
        while len(piece) == 64:
            answer += (piece := (yield from self._usb.receive(0)))
        if wanted:
            yield from self._usb.send(0, b"")
        return answer

    def _scsi(self, command: bytes, data: bytes = b"", wanted: int = 0) -> Steps[bytes | None]:
        """The answer, or None if the command failed."""
        usb, (out, back) = self._usb, self._pipes
        sizes = (len(data) or wanted, 0x80 if wanted else 0, 0, len(command))
        yield from usb.send(out, struct.pack("<4sIIBBB16s", b"USBC", 1, *sizes, command))
        if data and not (yield from usb.send(out, data)):
            return None
        answer = (yield from usb.receive(back)) if wanted else b""
        return None if (yield from usb.receive(back))[12] else answer

    def _pause(self, milliseconds: int) -> Steps[None]:
        end = self._core.state.cycles + milliseconds * MS
        while self._core.state.cycles < end:
            yield
