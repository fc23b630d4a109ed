"""Refuses a pin that exists, but that an RP2040's firmware wouldn't take for its job."""

from chave_desktop.models import Model, gpio, share_a_timer, spi_data_pins
from hardware.boards import Board, words


def check(model: Model, lines: Board, key: str, wires: dict[str, str]) -> None:
    """Raises ValueError. The line's words are known to be good ones."""
    if key == "CHAVE_LABELS":
        return
    pins = {word: model.pins[name] for word, name in wires.items() if name in model.pins}
    for word, pin in pins.items():
        if pin in model.screen_pins and not lines.display:
            raise ValueError(f"{wires[word]} is used twice: also for the board's own screen")
        if key in ("CHAVE_STICK", "CHAVE_BATTERY") and pin not in model.analog:
            raise ValueError(f"{wires[word]} is no analog input")
    if key == "CHAVE_DISPLAY" and pins:
        _check_spi(pins["clock"], pins["data"])
    elif key == "CHAVE_SOUND":
        own = model.screen_pins[0] if model.screen_pins and not lines.display else None
        _check_sound(pins, model.pins.get(words(lines.display).get("backlight", ""), own))


def _check_spi(clock: str, data: str) -> None:
    if not (fitting := spi_data_pins(clock)):
        raise ValueError("clock must be GP2, GP6, GP10, GP14, GP18, GP22 or GP26")
    if data not in fitting:
        raise ValueError(f"with clock={clock}, data must be one of {', '.join(fitting)}")


def _check_sound(pins: dict[str, str], backlight: str | None) -> None:
    if "dac" in pins:
        raise ValueError("an RP2040 has no DAC: use pwm= or i2s=")
    if "i2s" in pins and abs(gpio(pins["clock"]) - gpio(pins["word"])) != 1:
        raise ValueError("clock and word must be neighbours, such as GP10 and GP11")
    if "pwm" in pins and backlight and share_a_timer(pins["pwm"], backlight):
        raise ValueError(f"{pins['pwm']} shares its timer with the backlight, {backlight}")
