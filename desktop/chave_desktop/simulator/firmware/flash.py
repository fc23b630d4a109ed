"""Flash, which is erased before it is written, and microcontroller.nvm, one block of it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from chave_desktop.simulator.circuit import Circuit

NVM = "nvm.bin"
NVM_SIZE = 8192
ERASED = b"\xff"
_PAGE = 512


def rewrite(circuit: Circuit, what: str, contents: bytes, store: Callable[[bytes], object]) -> None:
    """Erases a block and programs it page by page. A cut leaves any bits in the part under way.

    An RP2040 skips the erasing where nvm is blank, which can only lose less.
    """
    circuit.check_power()
    circuit.spend("write")
    for step, left in _steps(contents) if circuit.on_flash_step else ():
        store(left)
        circuit.flash_step(f"{what} {step}")
    store(contents)


def _steps(contents: bytes) -> Iterator[tuple[str, bytes]]:
    noise = Random(contents).randbytes
    yield "erasing", noise(len(contents))
    yield "erased", ERASED * len(contents)
    for start in range(0, len(contents), _PAGE):
        left = (contents[:start] + noise(_PAGE)).ljust(len(contents), ERASED)
        yield f"page {start // _PAGE + 1}", left


def read_nvm(state: Path, size: int = NVM_SIZE) -> bytearray:
    path = state / NVM
    return bytearray((path.read_bytes() if path.exists() else b"").ljust(size, ERASED)[:size])


class ByteArray:
    """microcontroller.nvm. Any assignment rewrites all of it."""

    __slots__ = ("_circuit",)

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def __len__(self) -> int:
        return self._circuit.nvm_size

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return read_nvm(self._circuit.state, len(self))[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        circuit = self._circuit
        contents = read_nvm(circuit.state, len(self))
        if isinstance(index, slice):
            if not isinstance(value, bytes | bytearray | memoryview):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != len(contents[index]):
                raise ValueError("Slice and value different lengths.")
        contents[index] = value
        circuit.nvm_writes += 1
        if circuit.worn_out:
            contents[40] ^= 1
        rewrite(circuit, "nvm", bytes(contents), (circuit.state / NVM).write_bytes)
