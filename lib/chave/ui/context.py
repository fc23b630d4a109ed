"""All that a screen is given."""

import gc

from chave import texts
from chave.save import Ledger
from chave.state.session import Session
from chave.ui.power import Power
from chave.ui.signals import Signals
from chave.widgets.sprites import Sprites
from chave.widgets.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from chave.save.copies import Copies
    from hardware.device import Device


class Context:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.ledger = Ledger()
        self.stage = Stage(Sprites(device.display))
        self.session = Session()
        self.signals = Signals(device)
        self.power = Power(device, self.stage)

    def copies(self) -> "Copies":
        from chave.save.copies import Copies  # Late: its 7 KB are needed while the solver works.

        return Copies(self.device.store, self.ledger, gc.collect)

    def apply_settings(self) -> None:
        settings = self.session.settings
        texts.use(self.session.language or self.device.language)
        self.device.speaker.enabled = bool(settings["sound"])
        self.power.set_levels(settings["screen"], settings["lights"])
        self.stage.sprites.set_style(settings["marks"], bool(settings["digits"]))
