"""The simulator's window: the screen, the lights and which keys to press."""

import pygame

from chave_desktop.simulator import pictures
from chave_desktop.simulator.controls import LEGEND, Controls
from chave_desktop.simulator.handheld import Handheld
from chave_desktop.simulator.speaker import Speaker

_FRAMES_A_SECOND = 60
_SHORTEST_PRESS_MS = 30  # Longer than the board's scan, which would miss a briefer one.
_LONGEST_FRAME_MS = 50  # A slow redraw on the computer must not turn a tap into a hold.
_LINE = 20


class NoWindow(Exception):
    """There is nowhere to show one."""


class Window:
    def __init__(self, scale: int, title: str, screen: tuple[int, int] = (160, 128)) -> None:
        self._scale = scale
        self._shown: object = None
        try:
            pygame.display.init()
            # Without a desktop SDL falls back on these, and would draw for ever unseen.
            if pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
                raise NoWindow("no display")
            pygame.font.init()
            font = pygame.font.Font(None, 22)
            lines = [font.render(line, True, (190, 195, 205)) for line in LEGEND]
            width = max(screen[0] * scale, *(line.get_width() + 16 for line in lines))
            top = (screen[1] + pictures.LIGHTS_HEIGHT) * scale + 6
            self._surface = pygame.display.set_mode((width, top + _LINE * len(lines) + 4))
        except pygame.error as error:
            raise NoWindow(str(error)) from error
        pygame.display.set_caption(title)
        self._surface.fill(pictures.CASE)
        for index, line in enumerate(lines):
            self._surface.blit(line, line.get_rect(midtop=(width // 2, top + index * _LINE)))

    def play(self, handheld: Handheld) -> None:
        """Runs until the window is closed, or the board's code ends."""
        controls, speaker, clock = Controls(), Speaker(), pygame.time.Clock()
        notes = handheld.circuit.notes
        while not handheld.ended:
            for event in pygame.event.get():
                if _closes(event):
                    return
                for key, down in controls.changes(event):
                    handheld.set_key(key, down)
                    handheld.run(_SHORTEST_PRESS_MS)
            handheld.run(min(clock.tick(_FRAMES_A_SECOND), _LONGEST_FRAME_MS))
            while notes:
                speaker.play(notes.pop(0))
            self._draw(handheld)

    def _draw(self, handheld: Handheld) -> None:
        circuit = handheld.circuit
        shown = circuit.appearance()
        if shown != self._shown:
            self._shown = shown
            picture = pictures.with_lights(circuit, self._scale)
            image = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
            self._surface.blit(image, image.get_rect(centerx=self._surface.get_width() // 2))
        pygame.display.flip()


def _closes(event: pygame.event.Event) -> bool:
    return event.type == pygame.QUIT or (
        event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
    )
