"""Short tunes that play while the game goes on.

A PyGamer's speaker has no timer for pwmio, and audiomixer is broken on its chip in firmware 10.0 to
10.2. So each note is one raw sample, a fading square wave whose rate sets its pitch. It ends by
itself, so a busy moment can delay the next note but never leaves one sounding.
"""

from array import array

from audiocore import RawSample
from digitalio import DigitalInOut

from hardware import clock
from hardware.boards import words
from hardware.wiring import Wiring, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.wiring import Output

_CYCLES = 64
_SILENCE = 0x8000


class Speaker:
    NOTE_MS = 110

    def __init__(self, wiring: Wiring) -> None:
        wires = words(wiring.lines.sound)
        self.fitted, self._wiring = bool(wires), wiring
        self._volume, self._wave = 0, array("H")
        self._amplifier = DigitalInOut(pin(wires["amplifier"])) if "amplifier" in wires else None
        if self._amplifier:
            self._amplifier.switch_to_output(value=False)
        # The firmware plays a mono sample on the left alone, so headphones need a stereo one.
        self._channels = 2 if "right" in wires else 1
        self._output: Output | None = None
        self._notes: tuple[int, ...] = ()
        self._note_at: int | None = None
        self._sounded_at = self._length_ms = 0

    def set_volume(self, percent: int) -> None:
        if self.fitted and percent != self._volume:
            self._volume, self._wave = percent, array("H")

    def play(self, notes: tuple[int, ...]) -> None:
        """Replaces the tune with these pitches, in hertz. 0 is a rest."""
        # The headphone jack comes before the amplifier, so "off" must also mean playing nothing.
        self._notes = notes if self._volume else ()
        self._note_at = None

    def update(self) -> None:
        if not self._wave and self.fitted:
            self._shape()
        if not self._notes:
            self._rest()
        elif self._note_at is None or clock.since(self._note_at) >= self.NOTE_MS:
            pitch, self._notes = self._notes[0], self._notes[1:]
            self._note_at = clock.now()
            if pitch:
                self._sound(pitch)

    def _shape(self) -> None:
        # Opening a DAC blocks for 33 ms, so it is done once, after the first picture is shown.
        self._output = self._output or self._wiring.audio()
        repeats = self._wiring.stretch * self._channels
        for step in range(2 * _CYCLES * repeats):
            half_cycle = step // repeats
            swing = ((_CYCLES - 1 - half_cycle // 2) << 8) * self._volume // 100
            middle = swing if self._wiring.rests_low else _SILENCE  # Or each note would click.
            self._wave.append(middle - swing if half_cycle % 2 else middle + swing)

    def _sound(self, pitch: int) -> None:
        assert self._output
        if self._amplifier:
            self._amplifier.value = True
        rate = 2 * self._wiring.stretch * pitch
        self._output.play(RawSample(self._wave, channel_count=self._channels, sample_rate=rate))
        self._sounded_at, self._length_ms = clock.now(), 1 + 1000 * _CYCLES // pitch

    def _rest(self) -> None:
        """The clock tells when a note has ended, since `playing` stays true until stop()."""
        if self._length_ms and clock.since(self._sounded_at) >= self._length_ms:
            assert self._output
            self._output.stop()
            self._length_ms = 0
            if self._amplifier:
                self._amplifier.value = False  # Left on, it drains the battery.
