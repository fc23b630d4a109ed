"""Reads a row's marks, in the notations that players of such games use."""

import re

_PAIR = re.compile(r"\(?\s*([0-9]+)\s*[\s,;/-]\s*([0-9]+)\s*\)?[,;]?")
_FILLER = re.compile(r"\band\b|(?<=[a-z])-|[\s,;/()\[\]._]")
_COUNT_FIRST = re.compile("([0-9])([a-z]+)")
_NAME_FIRST = re.compile("([a-z]+)([0-9])")
# Red counts as black, as on the board's lights.
_BLACK = re.compile("[abpr]|(black|red|bull|pret[oa])s?")
_WHITE = re.compile("[wc]|(white|cow|branc[oa])s?")


class TwoReadings(ValueError):
    """The marks could be this many blacks, or as many whites."""

    def __init__(self, count: int) -> None:
        super().__init__(f"it could mean {count},0 or 0,{count}")


def read_marks(text: str) -> tuple[int, int] | None:
    """Gives (black, white) for text in lower case, or None if it is in no known notation."""
    if pair := _PAIR.fullmatch(text):
        return int(pair[1]), int(pair[2])
    packed = _FILLER.sub("", text)
    if text in ("0", "none") or re.fullmatch("[._]+", text):
        return 0, 0
    if re.fullmatch("[●○]+", packed):  # The explanations print marks so.
        return packed.count("●"), packed.count("○")
    if re.fullmatch("[bwc]+|[rw]+", packed):
        whites = packed.count("w") + packed.count("c")
        return len(packed) - whites, whites
    if re.fullmatch("[1-6]b?|b[1-6]", packed):
        raise TwoReadings(int(packed.strip("b")))
    if not _COUNT_FIRST.sub("", packed):
        return _tally([(name, int(count)) for count, name in _COUNT_FIRST.findall(packed)])
    if not _NAME_FIRST.sub("", packed):
        return _tally([(name, int(count)) for name, count in _NAME_FIRST.findall(packed)])
    return None


def _tally(counts: list[tuple[str, int]]) -> tuple[int, int] | None:
    # B is white beside the A of 1A2B or the P of preto, and black anywhere else.
    if any(name in ("a", "p") for name, _ in counts):
        counts = [("w" if name == "b" else name, count) for name, count in counts]
    black = [count for name, count in counts if _BLACK.fullmatch(name)]
    white = [count for name, count in counts if _WHITE.fullmatch(name)]
    if not counts or len(black) > 1 or len(white) > 1 or len(black + white) < len(counts):
        return None
    return sum(black), sum(white)
