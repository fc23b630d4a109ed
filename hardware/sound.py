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
        self.amplifier = DigitalInOut(pin(amplifier))
        self.amplifier.switch_to_output(value=False)
        self.output = AudioOut(pin(output))  # Made once: opening it blocks for 33 ms.
        self.sample = bytearray(2 * _CYCLES)
        for index in range(_CYCLES):
            level = _CYCLES - 1 - index
            self.sample[2 * index], self.sample[2 * index + 1] = 128 + level, 128 - level
        self.notes: tuple[int, ...] = ()
        self.started: int | None = None

    def switch(self, on: bool) -> None:
        self.amplifier.value = on

    def play(self, notes: tuple[int, ...]) -> None:
        """Replaces the tune with these pitches, in hertz. 0 is a rest."""
        # The headphone jack comes before the amplifier, so "off" must also mean playing nothing.
        self.notes = notes if self.amplifier.value else ()
        self.started = None

    def update(self) -> None:
        if self.notes and (self.started is None or clock.since(self.started) >= self.NOTE_MS):
            pitch, self.notes = self.notes[0], self.notes[1:]
            self.started = clock.now()
            if pitch:
                self.output.play(RawSample(self.sample, sample_rate=2 * pitch))
