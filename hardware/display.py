"""The panel.

Only what changed is sent to it, and each layer tracks its changes as one rectangle. So things that
change apart are separate layers, and nothing is stored again unless it differs.
"""

import board
from displayio import Group

from hardware.buttons import Buttons


class Display:
    def __init__(self, buttons: Buttons) -> None:
        self.meanwhile = buttons.sample  # Drawing is long work, and calls this between its steps.
        self._panel = board.DISPLAY

    def show(self, layers: Group) -> None:
        self._panel.root_group = layers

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
        self._panel.brightness = percent / 100
