"""Draws hardware/wiring.svg from the reference kit's lines. `make pictures` runs it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chave_desktop import source
from chave_desktop.simulator.builds import Build, every_build

PATH = source.ROOT / "hardware/wiring.svg"
# A Pico's pins, from 1 at the top left, down that side and up the other.
HEADER = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
""".split()  # noqa: SIM905

_SCREEN = {
    "clock": "SCK (SCL)",
    "data": "MOSI (SDA)",
    "command": "DC (A0)",
    "select": "CS",
    "reset": "RESET",
    "backlight": "LITE (LED, BL)",
}
_BLUE, _ORANGE, _PURPLE, _GREEN, _RED, _BLACK = "#1f5fbf #b35900 #7a3db8 #1e7a3c #c22 #222".split()  # noqa: SIM905
_MIDDLE, _HALF, _WIRE, _TAG, _TOP, _PITCH = 380, 85, 50, 225, 60, 26


def connections(build: Build) -> Iterator[tuple[int, str, str]]:
    """Each pin's number, what it is joined to, and the wire's colour."""
    joined = [(pin, f"{key.title()} button", _ORANGE) for key, pin in build.buttons.items()]
    joined += [(build.display[word], f"Screen {_SCREEN[word]}", _BLUE) for word in _SCREEN]
    joined += [
        (build.sound["pwm"], "220 Ω, then buzzer +", _PURPLE),
        (build.lights["neopixel"], "330 Ω, then strip DIN", _GREEN),
        ("3V3", "Screen VCC", _RED),
        ("VSYS", "Strip 5V (VDD)", _RED),
    ]
    yield from ((HEADER.index(pin) + 1, words, colour) for pin, words, colour in joined)
    grounds = {13: "Every button's other leg", 18: "Buzzer −", 23: "Screen GND", 38: "Strip GND"}
    yield from ((number, words, _BLACK) for number, words in grounds.items())


def drawn(build: Build) -> str:
    width, height = 2 * _MIDDLE, _TOP + 20 * _PITCH + 10
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    svg.attrib |= {"width": str(width), "font-family": "sans-serif", "font-size": "14"}
    _shape(svg, "rect", width=width, height=height, fill="white")
    _shape(
        svg, "rect", x=_MIDDLE - _HALF, y=30, width=2 * _HALF, height=height - 45, fill="#0b6b45"
    )
    _shape(svg, "rect", x=_MIDDLE - 28, y=14, width=56, height=32, fill="#bbb")
    _write(svg, _MIDDLE, 35, "USB", "middle", _BLACK)
    for number, name in enumerate(HEADER, 1):
        side, y = _place(number)
        x = _MIDDLE + side * _HALF
        _shape(svg, "circle", cx=x, cy=y, r=6, fill="#e0b030")
        _write(svg, x - side * 12, y + 5, name, "start" if side < 0 else "end", "white")
    for number, words, colour in connections(build):
        _draw_wire(svg, number, words, colour)
    indent(svg)
    return tostring(svg, encoding="unicode") + "\n"


def _draw_wire(svg: Element, number: int, words: str, colour: str) -> None:
    side, y = _place(number)
    start, end = _MIDDLE + side * _HALF, _MIDDLE + side * (_HALF + _WIRE)
    left = min(end, end + side * _TAG)
    _shape(svg, "line", x1=start, y1=y, x2=end, y2=y, stroke=colour, stroke_width=3)
    _shape(svg, "rect", x=left, y=y - 11, width=_TAG, height=22, rx=4, fill=colour)
    _write(svg, (start + end) // 2, y - 5, str(number), "middle", _BLACK)
    _write(svg, left + _TAG // 2, y + 5, words, "middle", "white")


def _place(number: int) -> tuple[int, int]:
    """A pin's side, as -1 or 1, and its height."""
    side, row = (-1, number - 1) if number <= 20 else (1, 40 - number)
    return side, _TOP + row * _PITCH


def _shape(svg: Element, kind: str, **given: object) -> Element:
    return SubElement(svg, kind, {name.replace("_", "-"): str(given[name]) for name in given})


def _write(svg: Element, x: int, y: int, words: str, anchor: str, colour: str) -> None:
    _shape(svg, "text", x=x, y=y, text_anchor=anchor, fill=colour).text = words


if __name__ == "__main__":
    PATH.write_text(drawn(every_build()["breadboard"]), encoding="utf-8", newline="\n")
