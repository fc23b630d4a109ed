"""The simulator's quick ways of drawing, against slow ones."""

from itertools import product
from random import Random

import pytest
from PIL import Image

from chave_desktop.simulator.firmware.bitmaps import Bitmap, Palette, blit
from chave_desktop.simulator.firmware.layers import Group, Rectangle, TileGrid
from chave_desktop.simulator.panel import Panel

SIZE = (48, 40)


def speckled(dice, width, height):
    bitmap = Bitmap(width, height, 4)
    for index in range(width * height):
        bitmap[index] = dice.randrange(4)
    return bitmap


def scene(dice):
    palette, root = Palette(4), Group()
    for index in range(4):
        palette[index] = dice.randrange(1 << 24)
    palette.make_transparent(0)
    for _ in range(6):
        x, y = dice.randint(-9, 40), dice.randint(-9, 30)
        box = Rectangle(pixel_shader=palette, width=dice.randint(1, 20), height=7, x=y, y=x)
        box.color_index = dice.randint(1, 3)
        tiles = {"width": 3, "height": 2, "tile_width": 3, "tile_height": 5}
        grid = TileGrid(speckled(dice, 9, 10), pixel_shader=palette, x=-2, y=1, **tiles)
        for place in range(6):
            grid[place] = dice.randrange(6)
        grid.flip_x, grid.flip_y, grid.transpose_xy = dice.choices((False, True), k=3)
        group = Group(scale=dice.randint(1, 3), x=x, y=y)
        group.append(grid)
        root.append(box)
        root.append(group)
        for layer in (box, grid, group):
            layer.hidden = dice.random() < 0.15
    return root


@pytest.mark.parametrize("seed", range(12))
def test_the_panel_has_the_pixels_that_blinka_composes(seed):
    panel = Panel(SIZE)
    panel.root_group = scene(Random(seed))._inner
    panel.send_changes()
    pixels, mask = (memoryview(bytearray(2 * SIZE[0] * SIZE[1])) for _ in range(2))
    panel._core.fill_area(panel._core.area, mask.cast("I"), pixels.cast("I"))
    swapped = bytes(pixels[index ^ 1] for index in range(len(pixels)))
    assert panel.picture() == Image.frombytes("RGB", SIZE, swapped, "raw", "BGR;16")


@pytest.mark.parametrize("skipped", [None, 0, 2])
@pytest.mark.parametrize(("x", "y"), [(0, 0), (1, 2), (5, 4), (7, 6)])
def test_a_blit_copies_each_pixel_that_fits_and_is_not_skipped(x, y, skipped):
    source, target = speckled(Random(1), 6, 9), speckled(Random(2), 7, 6)
    expected = {place: target[place] for place in product(range(7), range(6))}
    for across, down in product(range(3), range(4)):
        pixel, place = source[2 + across, 5 + down], (x + across, y + down)
        if place in expected and pixel != skipped:
            expected[place] = pixel
    blit(target, source, x, y, x1=2, y1=5, x2=5, y2=9, skip_source_index=skipped)
    assert {place: target[place] for place in expected} == expected
