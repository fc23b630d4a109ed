"""The pictures and the font, as people edit them."""

import io

import pytest
from PIL import Image

from chave.draw import letters
from chave_desktop.editable import font
from chave_desktop.editable.pictures import BUILT, FOLDER, PICTURES
from support.editing import ENGLISH, built, change_line, refusal, rewrite

CLEAN = built()
ALPHABETS = {
    "Portuguese": "áàâãçéêíóôõúü",
    "French": "àâæçéèêëîïôœùûüÿ«»",
    "Spanish": "áéíóúüñ¿¡",
    "German": "äöü„“",
    "Italian": "àèéìòù",
}
each_picture = pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.name)


@pytest.fixture(autouse=True)
def own_tables(monkeypatch):
    """Other tests measure words with the real font's tables."""
    for table in ("WIDTHS", "_LETTERS"):
        monkeypatch.setattr(letters, table, getattr(letters, table)[:])


def edit(clone, name, change):
    path = clone / FOLDER / f"{name}.png"
    change(Image.open(io.BytesIO(path.read_bytes())).convert("RGBA")).save(path)
    return path


def painted(colour):
    return lambda image: image.putpixel((2, 1), colour) or image


def test_a_picture_saved_in_full_colour_is_the_same(clone):
    for picture in PICTURES:
        edit(
            clone,
            picture.name,
            painted((1, 2, 3, 0)) if picture.name == "logo" else Image.Image.copy,
        )
    assert built() == CLEAN


@each_picture
def test_a_painted_pixel_reaches_the_board(clone, picture):
    edit(clone, picture.name, painted((*picture.colours[-1].to_bytes(3), 255)))
    data = built()[f"{BUILT}/{picture.name}.bin"]
    image = Image.frombytes("P", picture.size, data[4:], "raw", f"P;{data[3]}")
    assert image.getpixel((2, 1)) == len(picture.colours)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda image: image.resize((144, 176)), ": it must be 72 x 88 pixels, and is 144 x 176."),
        (painted((1, 2, 3, 255)), ", x 2, y 1: this pixel is #010203, and must be transparent or"),
        (painted((0, 0, 0, 128)), ", x 2, y 1: this pixel is partly transparent."),
    ],
)
def test_a_wrong_size_or_colour_is_refused_by_name(clone, change, cause):
    path = edit(clone, "sprites", change)
    assert refusal().startswith(f"{path}{cause}")


def test_a_picture_that_is_none_is_refused(clone):
    path = clone / FOLDER / "logo.png"
    for contents in (b"", b"..##..\n", path.read_bytes()[:150]):
        path.write_bytes(contents)
        assert refusal() == f"{path}: this can't be read as a PNG."
    path.unlink()
    assert refusal() == f"{path}: No such file or directory."


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_the_font_has_a_shape_of_its_own_for_each_letter_of(alphabet):
    glyphs, small = font.read(), ALPHABETS[alphabet]
    wanted = {*map(chr, range(33, 127)), *small, *small.upper(), "ß"} - {"“"}
    shapes = {(glyphs[letter].width, glyphs[letter].image.tobytes()) for letter in wanted}
    assert len(shapes) == len(wanted)
    assert all(glyphs[letter].image.getbbox() for letter in wanted)


def test_the_board_has_room_for_all_the_alphabets_but_gets_only_what_is_used(clone):
    def known(letter):
        letters.use_tables(built()[f"{BUILT}/letters.bin"])
        return letters.cells(letter.encode()) != b"?"

    assert known("ç") and not known("è")
    every = "".join(ALPHABETS.values())
    change_line(clone / ENGLISH, "^this_language", lambda line: line + every + every.upper() + "ß")
    assert known("è") and known("Œ") and known("ß")


@pytest.mark.parametrize(
    ("pattern", "line", "cause"),
    [
        ("^DWIDTH", "DWIDTH 9 0", "'A' (U+0041 LATIN CAPITAL LETTER A): it is 9 pixels wide"),
        ("^DWIDTH", "DWIDTH 4 0", "its ink must keep within"),
        ("^BBX", "BBX 5 7 0 3", "its ink must keep within"),
        ("^BBX", "BBX five", "the letter that ends here is not good BDF"),
        ("^ENCODING", "ENCODING -1", "it has no 'A'"),
    ],
)
def test_a_wrong_letter_is_refused(clone, pattern, line, cause):
    change_line(clone / font.PATH, pattern, lambda _: line, after="STARTCHAR uni0041")
    assert cause in refusal()


def test_a_letters_width_is_taken_from_the_font(clone):
    rewrite(clone / font.PATH, lambda text: text.replace("DWIDTH 2 0", "DWIDTH 4 0"))
    letters.use_tables(built()[f"{BUILT}/letters.bin"])
    assert letters.width_of("ii") == 7
