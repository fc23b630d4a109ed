"""Pictures of the simulated board: stills, and films as animated GIFs."""

import io
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from chave_desktop import whole_files
from chave_desktop.simulator.circuit import Circuit, Colour
from chave_desktop.simulator.handheld import Handheld

CASE = (28, 28, 34)
LIGHTS_HEIGHT = 14
_UNLIT = (52, 52, 60)
_FRAME_MS = 60
_LONGEST_FRAME_MS = 655_350  # A GIF counts hundredths of a second in 16 bits.


def save(picture: Image.Image, path: Path, kind: str, **options: Any) -> None:
    """Leaves either the whole picture at `path`, or what was there before."""
    encoded = io.BytesIO()
    picture.save(encoded, kind, **options)
    whole_files.write(path, encoded.getvalue())


def enlarged(picture: Image.Image, scale: int) -> Image.Image:
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def with_lights(circuit: Circuit, scale: int) -> Image.Image:
    """The screen, as bright as its backlight, above the lights."""
    backlight = circuit.panel.brightness**0.45  # A monitor's values aren't linear in light.
    screen = circuit.panel.picture().point(lambda value: round(value * backlight))
    (width, height), count = screen.size, len(circuit.lights)
    picture = Image.new("RGB", (width * scale, (height + LIGHTS_HEIGHT) * scale), CASE)
    picture.paste(enlarged(screen, scale))
    for index, light in enumerate(circuit.lights):
        pitch = min(20, width // count)
        x, y = (width + pitch * (2 * index + 1 - count)) // 2, height + LIGHTS_HEIGHT // 2
        ImageDraw.Draw(picture).circle(
            (x * scale, y * scale), min(4, pitch // 2) * scale, _as_seen(light)
        )
    return picture


def _as_seen(light: Colour) -> Colour:
    """A NeoPixel at a tenth of its power looks as bright as a monitor does at full."""
    if not any(light):
        return _UNLIT
    gain = min(255, 100 + 6 * max(light)) / max(light)
    red, green, blue = (round(channel * gain) for channel in light)
    return red, green, blue


class Film:
    def __init__(self, handheld: Handheld, scale: int) -> None:
        self._handheld, self._scale = handheld, scale
        self._frames: list[Image.Image] = []
        self._lengths: list[int] = []
        self._seen: object = None

    def run(self, milliseconds: int) -> None:
        """Passes time on the handheld, taking a frame whenever it looks different."""
        circuit = self._handheld.circuit
        for start in range(0, milliseconds, _FRAME_MS):
            step = min(_FRAME_MS, milliseconds - start)
            self._handheld.run(step)
            seen = circuit.appearance()
            if seen != self._seen:
                self._seen = seen
                self._add(with_lights(circuit, self._scale).quantize(64))
            self._lengths[-1] = min(self._lengths[-1] + step, _LONGEST_FRAME_MS)

    def _add(self, frame: Image.Image) -> None:
        # Pillow would join two equal frames itself, into one that may be too long.
        if not self._frames or frame != self._frames[-1]:
            self._frames.append(frame)
            self._lengths.append(0)

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        save(first, path, "GIF", save_all=True, append_images=rest, duration=self._lengths, loop=0)
