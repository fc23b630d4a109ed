"""All that a screen is given."""

from chave import texts
from chave.save.copies import Save
from chave.state.session import Session
from chave.ui.power import Power
from chave.ui.signals import Signals
from chave.widgets.canvas import Canvas
from chave.widgets.sprites import Sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device


class Context:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.save = Save(device.store)
        self.session = Session()
        self.canvas = Canvas(device.display, Sprites(device.display))
        self.signals = Signals(device)
        self.power = Power(device, self.canvas)

    def apply_settings(self) -> None:
        settings = self.session.settings
        texts.use(self.session.language or self.device.language)
        self.device.speaker.enabled = bool(settings["sound"])
        self.power.set_levels(settings["screen"], settings["lights"])
        self.canvas.sprites.set_style(settings["marks"], bool(settings["digits"]))
