"""audiocore and the three outputs: what is played is kept as a list of notes."""

from array import array
from fractions import Fraction
from types import ModuleType

from chave_desktop.models import gpio, share_a_timer
from chave_desktop.simulator.circuit import Circuit, Note
from chave_desktop.simulator.firmware import check_type, module, whole
from chave_desktop.simulator.firmware.pins import Pin, claim

_RP2040_HZ = 125_000_000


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


class _Output:
    __slots__ = ("_circuit", "_playing", "_pins")

    def __init__(self, *pins: Pin) -> None:
        for pin in pins:
            self._circuit = claim(pin)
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
        circuit, rate = self._circuit, self._paced(whole(sample._rate, "sample_rate", 1, 1_000_000))
        sound, pins = circuit.build.sound, self._pins[: sample._channels]
        switched_on = "amplifier" not in sound or sound["amplifier"] in circuit.high_pins
        self._playing = True
        if rate:
            left = tuple(sample._buffer[:: sample._channels])
            circuit.notes.append(Note(left, rate, switched_on and pins[0] in sound.values(), pins))

    def _paced(self, rate: int) -> int:
        return rate


class AudioOut(_Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        super().__init__(left_channel, *([right_channel] if right_channel else []))
        if not set(self._pins) <= {"SPEAKER", "A1"}:  # The chip's two DAC pins.
            raise ValueError("Invalid pin")


class PWMAudioOut(_Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        super().__init__(left_channel)
        backlight = self._circuit.backlight_pin
        if backlight and share_a_timer(backlight, left_channel._name):
            raise RuntimeError("All timers in use")

    def _paced(self, rate: int) -> int:
        """A fraction of 16 bits divides the clock, so a low rate becomes 1,907, or nothing."""
        return round(_RP2040_HZ * Fraction(rate, _RP2040_HZ).limit_denominator(0xFFFF))


class I2SOut(_Output):
    __slots__ = ()

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        super().__init__(data, bit_clock, word_select)
        if self._circuit.model.is_rp2040 and abs(gpio(self._pins[1]) - gpio(self._pins[2])) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")


def modules(circuit: Circuit) -> list[ModuleType]:
    return [
        module("audiocore", RawSample=RawSample),
        module("audiobusio", I2SOut=I2SOut),
        module("audiopwmio", PWMAudioOut=PWMAudioOut)
        if circuit.model.is_rp2040
        else module("audioio", AudioOut=AudioOut),
    ]
