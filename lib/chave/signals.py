"""What the lights show and the speaker plays."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from rules import Marks

# A light can't show black, so a black mark is red.
_BLACK, _WHITE, _SENDING = 0xFF0000, 0xFFFFFF, 0x0050FF
_RAINBOW = (0xFFA000, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF)
_PARTY_STEPS = 9
_BLINK_MS = 250

# Pitches in hertz.
_BLACK_NOTE, _WHITE_NOTE, _NO_MARKS_NOTE = 1047, 659, 330
_TUNES = {
    "peg": (2093,),
    "refusal": (311, 294),
    "won": (0, 784, 1047, 1319, 1568, 0, 1319, 1568),
    "lost": (0, 440, 0, 370, 0, 262),
}


class Signals:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self._marks: list[int] = []
        self._lit: list[int] = []
        self._steps = 0  # The length of the animation under way, in notes.
        self._started: int | None = None

    def cue(self, tune: str) -> None:
        self._device.speaker.play(_TUNES[tune])

    def show(self, marks: "Marks" = (0, 0)) -> None:
        colours = [_BLACK] * marks[0] + [_WHITE] * marks[1]
        if colours != self._marks:
            self._marks, self._steps = colours, 0

    def announce(self, marks: "Marks", outcome: str | None = None) -> None:
        """Brings the marks on one by one, each with its note. A win gets a rainbow instead."""
        self.show(marks)
        self._steps = _PARTY_STEPS if outcome == "won" else len(self._marks)
        self._started = None  # It starts once the next screen is up.
        notes = (_BLACK_NOTE,) * marks[0] + (_WHITE_NOTE,) * marks[1] or (_NO_MARKS_NOTE,)
        self._device.speaker.play(notes + _TUNES.get(outcome or "", ()))

    def update(self, hold_percent: int) -> None:
        device = self._device
        device.speaker.update()
        if hold_percent > 35:  # A tap is over before this, so it doesn't flicker the lights.
            colours = [_SENDING] * ((hold_percent - 23) // 13)
        else:
            colours = self._animation() if self._steps else self._settled()
        if colours != self._lit:
            self._lit = colours
            device.lights.show(colours)

    def _animation(self) -> list[int]:
        clock = self._device.clock
        if self._started is None:
            self._started = clock.now()
        step = clock.since(self._started) // self._device.speaker.NOTE_MS
        if step >= self._steps:
            self._steps = 0
            return self._settled()
        if self._steps == _PARTY_STEPS:
            step %= len(_RAINBOW)
            return list(_RAINBOW[step:] + _RAINBOW[:step])
        return self._marks[: step + 1]

    def _settled(self) -> list[int]:
        marks, last = self._marks, self._device.lights.COUNT - 1
        if len(marks) <= last + 1:
            return marks
        # The last light takes turns at the fifth mark and the sixth. Without the dark gap between
        # them, six whites would look like five.
        turn, gap = divmod(self._device.clock.now() // _BLINK_MS % 4, 2)
        return marks[:last] if gap else marks[:last] + [marks[last + turn]]
