"""Loads the save, and finds the way to where the player left off. It draws nothing."""

from chave.context import Context
from chave.draw.legends import relabel
from chave.routes import Route, after_break
from chave.save.opening import Opened
from chave.screen import Screen


class Starting(Screen):
    def __init__(self, context: Context, after_crash: bool = False) -> None:
        super().__init__(context)
        if labels := context.device.labels:
            relabel(context.scene.sprites, labels)
        opened = Opened(context.keeper)
        opened.tidy_nvm()
        context.session = opened.session
        context.session.take_as_saved()
        context.apply_settings()
        self.onward = Route("welcome") if opened.is_new else Route("menu")
        if after_crash:  # The way leads to the menu, since the saved game may be what failed.
            self.onward = Route("notice", "crash", Route("menu"))
        elif match := context.session.unfinished():
            self.onward = after_break(match)
        for trouble in reversed(opened.troubles):
            self.onward = Route("notice", trouble, self.onward)

    def on_idle(self) -> Route:
        return self.onward
