"""All that a screen is given."""

from chave import texts
from chave.save.keeper import Keeper
from chave.state.session import Session
from chave.ui.power import Power
from chave.ui.signals import Signals
from chave.widgets.sprites import Sprites
from chave.widgets.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device


class Context:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.keeper = Keeper(device.store)
        self.stage = Stage(Sprites(device.display))
        self.session = Session()
        self.signals = Signals(device)
        self.power = Power(device, self.stage)

    def apply_settings(self) -> None:
        settings = self.session.settings
        texts.use(self.session.language or self.device.language)
        self.device.speaker.enabled = bool(settings["sound"])
        self.power.set_levels(settings["screen"], settings["lights"])
        self.stage.sprites.set_style(settings["marks"], bool(settings["digits"]))
