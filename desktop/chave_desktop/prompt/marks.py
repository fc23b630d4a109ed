"""Reads a row's marks, in the notations that players of such games use."""

import re
from collections import Counter
from typing import NamedTuple

from chave_desktop.terminal import STAND_INS


class Reading(NamedTuple):
    marks: tuple[int, int]
    language: str


class _Names(NamedTuple):
    language: str
    black: str
    white: str


# Red counts as black, as on the board's lights.
_EN_BLACK, _EN_WHITE = "black|red|bull", "white|cow"
_PT_BLACK, _PT_WHITE = "pret[oa]|vermelh[oa]|touro", "branc[oa]|vaca"
_WORD = "|".join((_EN_BLACK, _EN_WHITE, _PT_BLACK, _PT_WHITE))
# B and V each stand for both marks, so a letter is read along with its partner.
_NOTATIONS = (
    _Names("en", f"[br]|{_EN_BLACK}", f"[wc]|{_EN_WHITE}"),
    _Names("pt", f"[pv]|{_PT_BLACK}", f"b|{_PT_WHITE}"),
    _Names("pt", f"t|{_PT_BLACK}", f"v|{_PT_WHITE}"),
)
# These belong to no one language.
_ONE_A_TWO_B = _Names("", "a", "b")
_MIXED = _Names("", f"[aprt●]|{_EN_BLACK}|{_PT_BLACK}", f"[wc○]|{_EN_WHITE}|{_PT_WHITE}")

_NUMBERS = (
    "zero|no|none|nothing|nenhuma?|nada|sem",
    "one|uma?",
    "two|dois|duas",
    "three|tres",
    "four|quatro",
    "five|cinco",
    "six|seis",
)
_IDLE_WORDS = re.compile(r"\b(?:and|e|(?:mark|peg|pin|marca|peca|pino)s?)\b")
_PAIR = re.compile(r"[(\[]?\s*([0-9]+)\s*[\s,;/\u2010-\u2015-]\s*([0-9]+)\s*[)\]]?[,;.]?")
_FILLER = re.compile(r"(?<=[a-z])-|[\s,;/()\[\]._=+&]")
_COUNT_FIRST = re.compile(f"(?P<count>[0-9])(?:(?P<word>{_WORD})s?|(?P<letter>[a-z●○]))")
_NAME_FIRST = re.compile(f"(?:(?P<word>{_WORD})s?|(?P<letter>[a-z●○]))(?P<count>[0-9])")


def read_marks(text: str, languages: set[str]) -> list[tuple[int, int]]:
    """Each (black, white) that tidy text could mean. `languages` choose between two readings."""
    readings = _readings(text)
    likely = [reading for reading in readings if reading.language in {*languages, ""}]
    if not any(reading.language for reading in likely):
        likely = readings
    return sorted({reading.marks for reading in likely}, reverse=True)


def language_of(text: str) -> set[str]:
    """The one language in which these marks make sense, if there is just one."""
    found = {reading.language for reading in _readings(text)} - {""}
    return found if len(found) == 1 else set()


def _readings(text: str) -> list[Reading]:
    for mark, stand_in in STAND_INS.items():
        text = text.replace(stand_in, mark)
    for number, words in enumerate(_NUMBERS):
        text = re.sub(rf"\b(?:{words})\b", str(number), text)
    text = _IDLE_WORDS.sub(" ", text).strip()
    if pair := _PAIR.fullmatch(text):
        return [Reading((int(pair[1]), int(pair[2])), "")]
    packed = _FILLER.sub("", text)
    if packed == "0" or re.fullmatch("[._]+", text):
        return [Reading((0, 0), "")]
    if re.fullmatch("[1-6]", packed):
        return [Reading((int(packed), 0), ""), Reading((0, int(packed)), "")]
    if counts := _counted(packed):
        return _tally(counts, (*_NOTATIONS, _ONE_A_TWO_B, _MIXED))
    # Without a count, an A is likelier to be the word, as in "a white".
    for one_mark in (_WORD, "[b-z●○]"):
        if re.fullmatch(f"(?:{one_mark})+", packed):
            return _tally([*Counter(re.findall(one_mark, packed)).items()], (*_NOTATIONS, _MIXED))
    return []


def _counted(packed: str) -> list[tuple[str, int]]:
    for pattern in (_COUNT_FIRST, _NAME_FIRST):
        if not pattern.sub("", packed):
            found = pattern.finditer(packed)
            return [(each["word"] or each["letter"], int(each["count"])) for each in found]
    return []


def _tally(counts: list[tuple[str, int]], notations: tuple[_Names, ...]) -> list[Reading]:
    readings = []
    for names in notations:
        black = [count for name, count in counts if re.fullmatch(names.black, name)]
        white = [count for name, count in counts if re.fullmatch(names.white, name)]
        if len(black) <= 1 and len(white) <= 1 and len(black + white) == len(counts):
            readings.append(Reading((sum(black), sum(white)), names.language))
    return readings
