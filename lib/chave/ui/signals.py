"""What the lights show and the speaker plays."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device
    from rules import Marks

# A light can't show black, so a black mark is red.
BLACK, WHITE, _SENDING = 0xFF0000, 0xFFFFFF, 0x0050FF
_RAINBOW = (0xFFA000, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF)
_PARTY_STEPS = 9
_EVERY_MS = 250

# Pitches in hertz.
_TUNES: dict[str, tuple[int, ...]] = {
    "black": (1047,),
    "white": (659,),
    "empty": (330,),
    "peg": (2093,),
    "refusal": (311, 294),
    "won": (0, 784, 1047, 1319, 1568, 0, 1319, 1568),
    "lost": (0, 440, 0, 370, 0, 262),
}


class Signals:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.marks: list[int] = []
        self.lit: list[int] = []
        self.steps = 0  # The length of the animation under way, in notes.
        self.started: int | None = None

    def cue(self, tune: str) -> None:
        self.device.speaker.play(_TUNES[tune])

    def show(self, marks: "Marks" = (0, 0)) -> None:
        colours = [BLACK] * marks[0] + [WHITE] * marks[1]
        if colours != self.marks:
            self.marks, self.steps = colours, 0

    def announce(self, marks: "Marks", outcome: str | None = None) -> None:
        """Brings the marks on one by one, each with its note. A win gets a rainbow instead."""
        self.show(marks)
        self.steps = _PARTY_STEPS if outcome == "won" else len(self.marks)
        self.started = None  # It starts once the next screen is up.
        notes = _TUNES["black"] * marks[0] + _TUNES["white"] * marks[1] or _TUNES["empty"]
        self.device.speaker.play(notes + _TUNES.get(outcome or "", ()))

    def update(self, percent: int) -> None:
        device = self.device
        device.speaker.update()
        if percent > 35:  # A tap is over before this, so it doesn't flicker the lights.
            colours = [_SENDING] * ((percent - 23) // 13)
        else:
            colours = self.animation() if self.steps else self.settled()
        if colours != self.lit:
            self.lit = colours
            device.lights.show(colours)

    def animation(self) -> list[int]:
        clock = self.device.clock
        if self.started is None:
            self.started = clock.now()
        step = clock.since(self.started) // self.device.speaker.NOTE_MS
        if step >= self.steps:
            self.steps = 0
            return self.settled()
        if self.steps == _PARTY_STEPS:
            step %= len(_RAINBOW)
            return list(_RAINBOW[step:] + _RAINBOW[:step])
        return self.marks[: step + 1]

    def settled(self) -> list[int]:
        marks, last = self.marks, self.device.lights.COUNT - 1
        if len(marks) <= last + 1:
            return marks
        # The last light takes turns at the fifth mark and the sixth. Without the dark gap between
        # them, six whites would look like five.
        turn, empty = divmod(self.device.clock.now() // _EVERY_MS % 4, 2)
        return marks[:last] if empty else marks[:last] + [marks[last + turn]]
