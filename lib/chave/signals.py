"""What the lights show and the speaker plays."""

from hardware import clock
from hardware.device import Device

# A light can't show black, so a black mark is red.
BLACK, WHITE, _SENDING = 0xFF0000, 0xFFFFFF, 0x0050FF
_RAINBOW = (0xFFA000, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF)
_PARTY_MS, _EVERY_MS = 990, 250

# Pitches in hertz. The colours climb a pentatonic scale, so that any row sounds well.
_COLOURS = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)
_TUNES: dict[str, tuple[int, ...]] = {
    "black": (1047,),
    "white": (659,),
    "empty": (330,),
    "click": (2093,),
    "star": (1568, 2093),
    "refusal": (311, 294),
    "won": (784, 1047, 1319, 1568),
    "lost": (440, 0, 370, 0, 262),
}


class Signals:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.marks: list[int] = []
        self.lit: list[int] = []
        self.party_at: int | None = None

    def cue(self, tune: str) -> None:
        self.device.speaker.play(_TUNES[tune])

    def peg(self, colour: int) -> None:
        self.device.speaker.play(_COLOURS[colour - 1 : colour])

    def show(self, marks: tuple[int, int] = (0, 0)) -> None:
        self.marks, self.party_at = [BLACK] * marks[0] + [WHITE] * marks[1], None

    def party(self) -> None:
        """A rainbow runs along the lights, and then the marks come back."""
        self.party_at = clock.now()

    def update(self, hold_percent: int) -> None:
        self.device.speaker.update()
        colours = [_SENDING] * ((hold_percent + 19) // 20) if hold_percent else self._colours()
        if colours != self.lit:
            self.lit = colours
            self.device.lights.show(colours)

    def _colours(self) -> list[int]:
        """This runs in every frame, so a board at rest makes no new list."""
        if self.party_at is not None and (elapsed := clock.since(self.party_at)) < _PARTY_MS:
            step = elapsed // self.device.speaker.NOTE_MS % len(_RAINBOW)
            return list(_RAINBOW[step:] + _RAINBOW[:step])
        self.party_at = None
        marks, last = self.marks, self.device.lights.count - 1
        if len(marks) <= last + 1 or last < 0:
            return marks
        # The last light takes turns at the fifth mark and the sixth. Without the dark gap between
        # them, six whites would look like five.
        turn, empty = divmod(clock.now() // _EVERY_MS % 4, 2)
        return marks[:last] if empty else marks[:last] + [marks[last + turn]]
