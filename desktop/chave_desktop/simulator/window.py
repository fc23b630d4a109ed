"""The simulator's window: the screen, the lights and which keys to press."""

import pygame

from chave_desktop.simulator import pictures, shortcuts
from chave_desktop.simulator.controls import LEGEND, Controls, typed_peg
from chave_desktop.simulator.handheld import Handheld
from chave_desktop.simulator.speaker import Speaker

_FRAMES_A_SECOND = 60
_SHORTEST_PRESS_MS = 30  # Longer than the board's scan, which would miss a briefer one.
_LONGEST_FRAME_MS = 50  # A slow redraw on the computer must not turn a tap into a hold.
_LINE, _GAP = 26, 14
_INK, _KEYCAP = (190, 195, 205), (70, 72, 86)


class NoWindow(Exception):
    """There is nowhere to show one."""


class Window:
    def __init__(self, scale: int, title: str, screen: tuple[int, int] = (160, 128)) -> None:
        self._screen = screen
        self._shown: object = None
        try:
            pygame.display.init()
            # Without a desktop SDL falls back on these, and would draw for ever unseen.
            if pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
                raise NoWindow("no display")
            pygame.font.init()
            font = pygame.font.Font(None, 22)
            self._keys = [_draw_key(font, key, meaning) for key, meaning in LEGEND]
            width = max(screen[0] * scale, *(key.get_width() for key in self._keys))
            height = (screen[1] + pictures.LIGHTS_HEIGHT) * scale + _LINE * len(self._legend(width))
            pygame.display.set_mode((width, height), pygame.RESIZABLE)
        except pygame.error as error:
            raise NoWindow(str(error)) from error
        pygame.display.set_caption(title)

    def play(self, handheld: Handheld) -> None:
        """Runs until the window is closed, or the board's code ends."""
        controls, speaker, clock = Controls(), Speaker(), pygame.time.Clock()
        notes = handheld.circuit.notes
        while not handheld.ended:
            for event in pygame.event.get():
                if _closes(event):
                    return
                if peg := typed_peg(event):
                    shortcuts.place_peg(handheld, peg)
                for key, down in controls.changes(event, shortcuts.screen_name(handheld)):
                    handheld.set_key(key, down)
                    handheld.run(_SHORTEST_PRESS_MS)
            handheld.run(min(clock.tick(_FRAMES_A_SECOND), _LONGEST_FRAME_MS))
            while notes:
                speaker.play(notes.pop(0))
            self._draw(handheld)

    def _draw(self, handheld: Handheld) -> None:
        surface = pygame.display.get_surface()
        assert surface
        shown = handheld.circuit.appearance(), surface.get_size()
        if shown != self._shown:
            self._shown = shown
            self._paint(surface, handheld)
        pygame.display.flip()

    def _paint(self, surface: pygame.Surface, handheld: Handheld) -> None:
        """The screen is as large as fits above the keys, in whole pixels so that it stays sharp."""
        width, height = surface.get_size()
        legend = self._legend(width)
        room = height - _LINE * len(legend)
        across, down = self._screen
        scale = max(1, min(width // across, room // (down + pictures.LIGHTS_HEIGHT)))
        picture = pictures.with_lights(handheld.circuit, scale)
        image = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        top = max(0, room - picture.height) // 2
        surface.fill(pictures.CASE)
        surface.blit(image, image.get_rect(midtop=(width // 2, top)))
        for number, keys in enumerate(legend):
            x = (width - _width(keys)) // 2
            for key in keys:
                surface.blit(key, (x, top + picture.height + _LINE * number))
                x += key.get_width()

    def _legend(self, width: int) -> list[list[pygame.Surface]]:
        """The keys, in as many lines as that width needs."""
        lines: list[list[pygame.Surface]] = []
        for key in self._keys:
            if not lines or _width([*lines[-1], key]) > width:
                lines.append([])
            lines[-1].append(key)
        return lines


def _width(keys: list[pygame.Surface]) -> int:
    return sum(key.get_width() for key in keys)


def _draw_key(font: pygame.font.Font, key: str, meaning: str) -> pygame.Surface:
    name, words = font.render(key, True, "white"), font.render(meaning, True, _INK)
    cap = pygame.Rect(_GAP // 2, 0, name.get_width() + 10, _LINE - 4)
    surface = pygame.Surface((cap.right + 6 + words.get_width() + _GAP // 2, _LINE))
    surface.fill(pictures.CASE)
    pygame.draw.rect(surface, _KEYCAP, cap, border_radius=4)
    surface.blit(name, name.get_rect(center=cap.center))
    surface.blit(words, words.get_rect(midleft=(cap.right + 6, cap.centery)))
    return surface


def _closes(event: pygame.event.Event) -> bool:
    return event.type == pygame.QUIT or (
        event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
    )
