"""audioio and audiocore: what is played is kept as a list of notes."""

from array import array
from types import ModuleType

from chave_desktop.simulator.circuit import Note
from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.pins import Pin, claim


class RawSample:
    __slots__ = ("_buffer", "_channels", "_rate")

    def __init__(
        self, buffer: "array[int]", *, channel_count: int = 1, sample_rate: int = 8000
    ) -> None:
        check_type(buffer, array, "buffer")
        if buffer.typecode != "H":
            raise NotImplementedError("only 16-bit unsigned samples are simulated")
        self._buffer, self._rate = buffer, whole(sample_rate, "sample_rate", 1)
        self._channels = whole(channel_count, "channel_count", 1, 2)


class AudioOut:
    __slots__ = ("_circuit", "_playing", "_pins")

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        pins = [left_channel, right_channel] if right_channel else [left_channel]
        for pin in pins:
            self._circuit = claim(pin)
            if pin._name not in ("SPEAKER", "A1"):  # The chip's two DAC pins.
                raise ValueError("Invalid pin")
        self._pins, self._playing = tuple(pin._name for pin in pins), False

    @property
    def playing(self) -> bool:
        """The firmware never notices that a raw sample has ended."""
        return self._playing

    def stop(self) -> None:
        self._playing = False

    def play(self, sample: RawSample) -> None:
        """The firmware plays a mono sample on the left pin alone."""
        check_type(sample, RawSample, "sample")
        rate = whole(sample._rate, "sample_rate", 1, 1_000_000)
        amplified = "SPEAKER_ENABLE" in self._circuit.high_pins
        left = tuple(sample._buffer[:: sample._channels])
        self._playing = True
        self._circuit.notes.append(Note(left, rate, amplified, self._pins[: sample._channels]))


def modules() -> list[ModuleType]:
    return [module("audiocore", RawSample=RawSample), module("audioio", AudioOut=AudioOut)]
