"""The font and the sprites, which are pictures typed with a character for each pixel."""

from typing import NamedTuple

from chave_desktop.editable.reading import Slip, read_lines, spelt


class Picture(NamedTuple):
    path: str
    columns: int  # The board's bitmap is one wider, because it takes in the line's end.
    rows: int
    characters: str


_PEGS = "`123456789JKLMNO"
PICTURES = (
    Picture("hardware/font.txt", 95, 110, ".#"),
    Picture("lib/chave/widgets/sprites.txt", 71, 88, _PEGS),
    Picture("lib/chave/widgets/big-pegs.txt", 31, 160, _PEGS),
    Picture("lib/chave/widgets/big-cores.txt", 31, 160, _PEGS),
    Picture("lib/chave/widgets/duel-pegs.txt", 59, 40, _PEGS),
    Picture("lib/chave/widgets/logo.txt", 127, 40, "`123"),
    Picture("lib/chave/widgets/stars.txt", 39, 19, "`123"),
    Picture("lib/chave/widgets/rays.txt", 79, 52, ".#"),
)


def files() -> dict[str, bytes]:
    return {picture.path: _read(picture) for picture in PICTURES}


def _read(picture: Picture) -> bytes:
    rows = read_lines(picture.path)
    for line, row in enumerate(rows, 1):
        if cause := _fault(picture, row):
            raise Slip(picture.path, line, cause)
    if len(rows) != picture.rows:
        cause = f"the picture must have {picture.rows} lines, and it has {len(rows)}"
        raise Slip(picture.path, min(len(rows), picture.rows + 1), cause)
    return "".join(row + "\n" for row in rows).encode("ascii")


def _fault(picture: Picture, row: str) -> str | None:
    for column, pixel in enumerate(row, 1):
        if pixel not in picture.characters:
            allowed = " ".join(picture.characters)
            return f"column {column} has {spelt(pixel)}, and a pixel must be one of {allowed}"
    if len(row) != picture.columns:
        return f"a line must have {picture.columns} characters, and this one has {len(row)}"
    return None
