"""Short tunes that play while the game goes on.

The speaker's pin has no timer for pwmio, and audiomixer is broken on this chip in firmware 10.0 to
10.2. So each note is one raw sample, a fading square wave whose rate sets its pitch. It ends by
itself, so a busy moment can delay the next note but never leaves one sounding.
"""

from array import array

from audiocore import RawSample
from audioio import AudioOut
from digitalio import DigitalInOut

from hardware import clock
from hardware.boards import Board
from hardware.wiring import pin

_CYCLES = 64
_SILENCE = 0x8000


class Speaker:
    NOTE_MS = 110

    def __init__(self, board: Board) -> None:
        self._volume = 0
        self._wave = array("H")
        self._amplifier = DigitalInOut(pin(board.amplifier))
        self._amplifier.switch_to_output(value=False)
        self._pins = board.audio
        self._output: AudioOut | None = None
        self._notes: tuple[int, ...] = ()
        self._note_at: int | None = None
        self._sounded_at = self._length_ms = 0

    def set_volume(self, percent: int) -> None:
        if percent != self._volume:
            self._volume, self._wave = percent, array("H")

    def play(self, notes: tuple[int, ...]) -> None:
        """Replaces the tune with these pitches, in hertz. 0 is a rest."""
        # The headphone jack comes before the amplifier, so "off" must also mean playing nothing.
        self._notes = notes if self._volume else ()
        self._note_at = None

    def update(self) -> None:
        if not self._output:
            self._open()
        if not self._wave:
            self._shape()
        if not self._notes:
            self._rest()
        elif self._note_at is None or clock.since(self._note_at) >= self.NOTE_MS:
            pitch, self._notes = self._notes[0], self._notes[1:]
            self._note_at = clock.now()
            if pitch:
                self._sound(pitch)

    def _open(self) -> None:
        """This blocks for 33 ms, so it is done once, after the first picture is shown."""
        left, right = self._pins
        if right:
            self._output = AudioOut(pin(left), right_channel=pin(right))
        else:
            self._output = AudioOut(pin(left))

    def _shape(self) -> None:
        # The firmware plays a mono sample on the left alone, so headphones need a stereo one.
        self._channels = 2 if self._pins[1] else 1
        for step in range(2 * _CYCLES * self._channels):
            half_cycle = step // self._channels
            swing = ((_CYCLES - 1 - half_cycle // 2) << 8) * self._volume // 100
            self._wave.append(_SILENCE - swing if half_cycle % 2 else _SILENCE + swing)

    def _sound(self, pitch: int) -> None:
        assert self._output
        self._amplifier.value = True
        self._output.play(
            RawSample(self._wave, channel_count=self._channels, sample_rate=2 * pitch)
        )
        self._sounded_at, self._length_ms = clock.now(), 1000 * _CYCLES // pitch

    def _rest(self) -> None:
        """The clock tells when a note has ended, since `playing` stays true until stop()."""
        if self._amplifier.value and clock.since(self._sounded_at) > self._length_ms:
            assert self._output
            self._output.stop()
            self._amplifier.value = False  # Left on, it drains the battery.
