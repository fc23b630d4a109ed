"""Renders the manual's pictures: python -m chave_desktop.workshop.autoplay.gallery FOLDER [--all]

The stills are also the tests' golden images.
"""

import tempfile
from pathlib import Path

import click
from PIL import Image

from chave_desktop.simulator import pictures
from chave_desktop.simulator.priming import prime
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer, flashed
from chave_desktop.workshop.autoplay.tour import tour
from rules.variants import VARIANTS

SCALE = 2
KEPT = {
    "en": (
        "menu", "first-row", "big-board", "board", "won", "duel", "review", "riddle-why", "riddle",
        "question", "own-notes", "results", "marking",
    ),
    "pt": ("settings", "coach"),
}  # fmt: skip
# Viénot, Brettel and Mollon (1999), for linear red, green and blue.
_SIGHTS = {
    "deuteranopia": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
    "protanopia": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
}


def stills(scratch: Path, everything: bool = False) -> dict[str, Image.Image]:
    found = {}
    for language, kept in KEPT.items():
        with SimulatedPlayer(flashed(scratch / language), locale=language) as player:
            for stop in tour(player):
                if everything or stop in kept:
                    found[f"{stop}-{language}"] = player.picture()
                if not everything and all(f"{name}-{language}" in found for name in kept):
                    break
    return found


def sights(board: Image.Image) -> Image.Image:
    """The ten colours as they are, then as they look to each kind of eye."""
    palette = Image.new("RGB", (122, 13), board.getpixel((147, 14)))
    for colour in range(10):  # On the board they run upwards.
        top = 113 - 11 * colour
        palette.paste(board.crop((148, top, 159, top + 11)), (1 + 12 * colour, 1))
    strip = Image.new("RGB", (palette.width, palette.height * (1 + len(_SIGHTS))))
    strip.paste(palette)
    for index, matrix in enumerate(_SIGHTS.values(), 1):
        for y in range(palette.height):
            for x in range(palette.width):
                pixel = palette.getpixel((x, y))
                assert isinstance(pixel, tuple)
                light = [(channel / 255) ** 2.2 for channel in pixel]
                seen = (sum(a * b for a, b in zip(row, light, strict=True)) for row in matrix)
                strip.putpixel(
                    (x, palette.height * index + y),
                    tuple(round(255 * min(1, max(0, c)) ** (1 / 2.2)) for c in seen),
                )
    return strip


def film_a_game(scratch: Path, path: Path) -> None:
    """Knuth's example game of 1977."""
    prime(flashed(scratch), VARIANTS["classic"], (3, 6, 3, 2), ask=False)
    with SimulatedPlayer(scratch) as player:
        film = pictures.Film(player.handheld, 3)
        player.run = film.run
        for guess in ((1, 1, 2, 2), (1, 3, 4, 4), (3, 5, 2, 6), (1, 4, 6, 2), (3, 6, 3, 2)):
            player.send(guess)
            player.wait(1100)
        player.wait(4000)
    film.save(path)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--all", "everything", is_flag=True, help="Every screen, in every language.")
def main(folder: Path, everything: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        found = stills(Path(scratch), everything)
        found["colours"] = sights(found["marking-en"])
        for name, picture in found.items():
            pictures.enlarged(picture, SCALE).save(folder / f"{name}.png", optimize=True)
        film_a_game(Path(scratch, "film"), folder / "game.gif")


if __name__ == "__main__":
    main()
