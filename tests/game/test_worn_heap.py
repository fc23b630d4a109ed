"""After long play the board's free heap is all short gaps, so a key must ask for little at once."""

import io
from itertools import count

import pytest

from chave import texts
from chave_desktop.editable import languages

SHORT_GAP = 432  # Bytes. Measured on the firmware, the longest gap never falls this low.


@pytest.mark.parametrize("code", ["en", "pt"])
def test_a_text_is_read_without_its_neighbours(code):
    language, reads = languages.read_all()[code], []

    class Watched(io.BytesIO):
        def read(self, size):
            reads.append(size)
            return super().read(size)

    [index] = languages.files({code: language}).values()
    texts.read_from(code, Watched(index))
    for key in language.on_the_board():
        texts.say(key, *range(6))
    assert max(reads) <= SHORT_GAP


def test_a_long_card_is_drawn_in_small_bitmaps(switch_on, monkeypatch):
    player, sizes = switch_on("classic", "3632"), []
    drawing = player.module("chave.draw.text")
    plain = drawing.Bitmap

    def weighed(width, height, values):
        sizes.append((width + 31) // 32 * 4 * height)  # Each line is whole words of one-bit pixels.
        return plain(width, height, values)

    monkeypatch.setattr(drawing, "Bitmap", weighed)
    player.app.screen.card.remark("A line\n" * 5 + "The last line")
    player.wait(20)
    assert max(sizes) <= SHORT_GAP


def test_a_question_in_the_pause_takes_the_room_of_the_search(switch_on):
    player = switch_on("codebreaker-extreme", "123456")
    player.play("112233")
    player.keys("start up up")
    pause = player.app.screen
    pause.tasks.job = (0 for _ in count())
    player.think_slowly()
    player.press("a")
    assert (player.view.mode, pause.tasks.job) == ("question", None)
