"""audioio and audiocore: what is played is kept as a list of notes."""

from types import ModuleType

from chave_desktop.simulator.circuit import Note
from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.pins import Pin, claim


class RawSample:
    __slots__ = ("_buffer", "_rate")

    def __init__(self, buffer: bytearray, *, sample_rate: int = 8000) -> None:
        check_type(buffer, bytearray, "buffer")
        self._buffer, self._rate = buffer, whole(sample_rate, "sample_rate", 1)


class AudioOut:
    __slots__ = ("_circuit",)

    def __init__(self, left_channel: Pin) -> None:
        self._circuit = claim(left_channel)
        if left_channel._name not in ("SPEAKER", "A1"):  # The chip's two DAC pins.
            raise ValueError("Invalid left_channel pin")

    def play(self, sample: RawSample) -> None:
        check_type(sample, RawSample, "sample")
        rate = whole(sample._rate, "sample_rate", 1, 1_000_000)
        amplified = "SPEAKER_ENABLE" in self._circuit.high_pins
        self._circuit.notes.append(Note(bytes(sample._buffer), rate, amplified))


def modules() -> list[ModuleType]:
    return [module("audiocore", RawSample=RawSample), module("audioio", AudioOut=AudioOut)]
