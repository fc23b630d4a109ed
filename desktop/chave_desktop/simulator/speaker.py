"""Plays the simulated board's notes on the computer, if it has a sound device."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pygame

from chave_desktop.simulator.circuit import Note

_RATE = 44100


class Speaker:
    def __init__(self) -> None:
        try:
            with _muted_errors():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._channel: pygame.mixer.Channel | None = pygame.mixer.Channel(0)
        except (pygame.error, NotImplementedError):
            self._channel = None

    def play(self, note: Note) -> None:
        """As on the board, a new note cuts off the last."""
        if self._channel and note.amplified:
            self._channel.play(pygame.mixer.Sound(buffer=resampled(note)))


@contextmanager
def _muted_errors() -> Iterator[None]:
    """Where there is no sound card, ALSA writes a page about it straight to standard error."""
    kept = os.dup(2)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@cache
def resampled(note: Note) -> bytes:
    """The DAC holds each value until the next, and so does this. A note ends in silence."""
    length = len(note.samples) * _RATE // note.rate
    values = (note.samples[index * note.rate // _RATE] for index in range(length))
    return array("h", [(value - note.samples[-1]) * 3 // 8 for value in values]).tobytes()
