"""Short tunes that play while the game goes on.

The speaker's pin has no timer for pwmio, and audiomixer is broken on this chip in firmware 10.0 to
10.2. So each note is one raw sample, a fading square wave whose rate sets its pitch. It ends by
itself, so a busy moment can delay the next note but never leaves one sounding.
"""

from audiocore import RawSample
from audioio import AudioOut
from digitalio import DigitalInOut

from hardware import clock
from hardware.wiring import WIRING, pin

_CYCLES = 64


class Speaker:
    NOTE_MS = 110

    def __init__(self) -> None:
        output, amplifier = WIRING.speaker
        self._amplifier = DigitalInOut(pin(amplifier))
        self._amplifier.switch_to_output(value=False)
        self._output = AudioOut(pin(output))  # Made once: opening it blocks for 33 ms.
        self._wave = bytearray(2 * _CYCLES)
        for cycle in range(_CYCLES):
            swing = _CYCLES - 1 - cycle
            self._wave[2 * cycle], self._wave[2 * cycle + 1] = 128 + swing, 128 - swing
        self._notes: tuple[int, ...] = ()
        self._started: int | None = None

    def switch(self, on: bool) -> None:
        self._amplifier.value = on

    def play(self, notes: tuple[int, ...]) -> None:
        """Replaces the tune with these pitches, in hertz. 0 is a rest."""
        # The headphone jack comes before the amplifier, so "off" must also mean playing nothing.
        self._notes = notes if self._amplifier.value else ()
        self._started = None

    def update(self) -> None:
        if self._notes and (self._started is None or clock.since(self._started) >= self.NOTE_MS):
            pitch, self._notes = self._notes[0], self._notes[1:]
            self._started = clock.now()
            if pitch:
                self._output.play(RawSample(self._wave, sample_rate=2 * pitch))
