"""All that a screen is given."""

from chave import texts
from chave.draw.scene import Scene
from chave.draw.sprites import Sprites
from chave.power import Power
from chave.save.keeper import Keeper
from chave.signals import Signals
from chave.state.session import Session
from hardware.device import Device

_VOLUMES = (0, 12, 100)  # In per cent. The quiet one is for headphones.


class Context:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.keeper = Keeper(device.store)
        self.scene = Scene(Sprites(device.display))
        self.session = Session()
        self.signals = Signals(device)
        self.power = Power(device, self.scene)

    def apply_settings(self) -> None:
        settings = self.session.settings
        texts.use(self.session.language or self.device.language)
        self.device.speaker.set_volume(_VOLUMES[settings["sound"]])
        self.power.set_levels(settings["screen"], settings["lights"])
        self.scene.sprites.set_style(settings["marks"], bool(settings["digits"]))
