"""The panel.

Only what changed is sent to it, and each layer tracks its changes as one rectangle. So things that
change apart are separate layers, and nothing is stored again unless it differs.
"""

from displayio import Group

from hardware.buttons import Buttons
from hardware.wiring import Wiring


class Display:
    def __init__(self, wiring: Wiring, buttons: Buttons) -> None:
        self.meanwhile = buttons.sample  # Drawing is long work, and calls this between its steps.
        self._panel, self._frame, self.dims = wiring.panel, wiring.frame, wiring.dims

    def show(self, layers: Group) -> None:
        self._panel.root_group = self._frame(layers, self._panel) if self._frame else layers

    def repaint(self) -> None:
        """Has the next refresh send the whole screen once. When layers that lie over each other
        all change, sending each one's rectangle takes up to three times as long.
        """
        layers, self._panel.root_group = self._panel.root_group, Group()
        self._panel.root_group = layers

    def refresh(self) -> None:
        self.meanwhile()
        self._panel.refresh()  # Given a frame rate, it would skip every frame that comes late.
        self.meanwhile()

    def set_brightness(self, percent: int) -> None:
        if self.dims:
            self._panel.brightness = percent / 100
