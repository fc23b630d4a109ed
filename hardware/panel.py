"""Starts a screen that the firmware doesn't know, and puts the picture in a large one's middle."""

from busio import SPI
from displayio import Group, Palette, release_displays
from fourwire import FourWire
from vectorio import Rectangle

from hardware.description import HEIGHT, WIDTH
from hardware.wiring import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

_RIM = 16  # Covering all the rest would make every new screen slower.


def start_panel(wires: dict[str, str]) -> "BusDisplay":
    """The drive has only the driver that it needs."""
    if wires["driver"] == "st7789":
        from adafruit_st7789 import ST7789 as Driver
    else:
        from adafruit_st7735r import ST7735R as Driver  # type: ignore[assignment]
    usual = wires["driver"] == "st7789"  # These are each driver's own defaults.
    release_displays()  # A screen outlasts a reload, and keeps its pins.
    # Until there is a display, only this name keeps the SPI from the collector, which closes it.
    spi = SPI(pin(wires["clock"]), pin(wires["data"]))
    reset = pin(wires["reset"]) if "reset" in wires else None
    return Driver(
        FourWire(spi, command=pin(wires["command"]), chip_select=pin(wires["select"]), reset=reset),
        width=int(wires["width"]),
        height=int(wires["height"]),
        rotation=int(wires.get("rotation", 0)),
        colstart=int(wires.get("colstart", 0)),
        rowstart=int(wires.get("rowstart", 0)),
        bgr=bool(int(wires.get("bgr", usual))),
        invert=bool(int(wires.get("invert", usual))),
        backlight_pin=pin(wires["backlight"]) if "backlight" in wires else None,
        auto_refresh=False,
    )


def centred(layers: Group, panel: "BusDisplay") -> Group:
    """A group doesn't clip, so a black rim hides what a small screen's edge would cut off."""
    if (panel.width, panel.height) == (WIDTH, HEIGHT):
        return layers
    whole, black = Group(x=(panel.width - WIDTH) // 2, y=(panel.height - HEIGHT) // 2), Palette(1)
    whole.append(layers)
    for y in (-_RIM, HEIGHT):
        whole.append(
            Rectangle(pixel_shader=black, width=WIDTH + 2 * _RIM, height=_RIM, x=-_RIM, y=y)
        )
    for x in (-_RIM, WIDTH):
        whole.append(Rectangle(pixel_shader=black, width=_RIM, height=HEIGHT, x=x, y=0))
    return whole
