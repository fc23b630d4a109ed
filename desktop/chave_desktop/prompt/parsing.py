"""Reads games, codes and answers as people type them."""

import re
import unicodedata
from difflib import get_close_matches

import click

from chave_desktop.prompt.marks import TwoReadings, read_marks
from chave_desktop.prompt.notation import DIGITS, code_text, colour_words
from rules.game import Game, IllegalMove, check_secret
from rules.variants import STANDARD, VARIANTS, Variant

LONGEST = 200  # Six of the longest colour name, with commas and quotes, take under half of this.

Row = tuple[tuple[int, ...], tuple[int, int]]

# Word processors turn hyphens into dashes, and a pasted list brings its brackets and quotes.
_SEPARATORS = re.compile(r"""[\s,;/|()\[\]'"\u2018-\u201d\u2010-\u2015\u2212-]+""")
# In Portuguese, pink and orange are also cor-de-rosa and cor de laranja.
_COR_DE = re.compile(r"\bcor[ -]de[ -](?=rosa|laranja)")
_HOLES = (".", "_")
_INITIALS = {name[0] for name in STANDARD}


class BadInput(click.ClickException):
    """Something typed can't be used. The message says why."""


def game_id(text: str) -> str:
    return "-".join(_SEPARATORS.split(tidy(text).replace("_", " ")))


def parse_game(text: str) -> Variant:
    """Gives one of the fixed levels. `custom.choose_game` also takes the game `custom`."""
    name = game_id(text)
    if name in VARIANTS:
        return VARIANTS[name]
    games = [*VARIANTS, "custom"]
    nearest = [game for game in games if name and name in game]
    nearest = nearest or get_close_matches(name, games, n=1)
    if "bulls" in name:
        nearest = ["custom --colours 10 --max-repeats 1"]
    if nearest:
        raise BadInput(f"There is no game {text!r}. Did you mean {' or '.join(nearest)}?")
    raise BadInput(f"There is no game {text!r}. The games are {', '.join(games)}.")


def parse_secret(variant: Variant, text: str) -> tuple[int, ...]:
    code = _parse_code(variant, text, "secret")
    try:
        return check_secret(variant, code)
    except IllegalMove as refusal:
        if refusal.reason == "hole":
            raise BadInput(f"The secret {code_text(code)} has a hole: fill every slot.") from None
        raise BadInput(explain(variant, code, refusal)) from None


def parse_guess(variant: Variant, text: str) -> tuple[int, ...]:
    code = _parse_code(variant, text, "guess")
    try:
        # Whether a first row may be sent doesn't depend on the secret, so any will do.
        return Game(variant, variant.puzzle(1)).check(code)
    except IllegalMove as refusal:
        raise BadInput(explain(variant, code, refusal)) from None


def parse_row(variant: Variant, text: str) -> Row:
    """Reads a guess with its marks, as in 1122=1,0."""
    guess, _, answer = tidy(text).replace(":", "=").partition("=")
    try:
        marks = read_marks(answer.strip())
    except TwoReadings as readings:
        raise BadInput(
            f"{text!r} reads two ways: {readings}. Give both numbers, as BLACK,WHITE."
        ) from None
    if not marks:
        example = code_text(variant.puzzle(1))
        raise BadInput(
            f"Can't read {text!r}: write a row as GUESS=BLACK,WHITE, such as {example}=1,0, "
            "in quotes if it has spaces."
        )
    return parse_guess(variant, guess), marks


def explain(variant: Variant, code: tuple[int, ...], refusal: IllegalMove) -> str:
    """The rules' reason for refusing a code of the right length and colours, in words."""
    commonest = max(code, key=code.count)
    reasons = {
        "empty": "A guess needs at least one peg.",
        "hole": f"The guess {code_text(code)} has a hole, which {variant.id} doesn't allow.",
        "last": "The last row must be complete, with no holes.",
        "repeats": (
            f"The secret {code_text(code)} repeats colour {DIGITS[commonest]}: "
            f"{variant.id} allows at most {variant.max_repeats} of each colour in a secret."
        ),
    }
    return reasons[refusal.reason]


def tidy(text: str) -> str:
    """Lower case, with full-width digits made plain and invisible characters dropped."""
    if len(text) > LONGEST:
        raise BadInput(f"That is too long: the limit is {LONGEST} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) != "Cf").strip()


def _parse_code(variant: Variant, text: str, role: str) -> tuple[int, ...]:
    chunks = [chunk for chunk in _SEPARATORS.split(_COR_DE.sub("", tidy(text))) if chunk]
    if len(chunks) == 1 and len(chunks[0]) == variant.pegs and _is_a_peg_a_letter(chunks[0]):
        # Only the length tells RORO, which is four initials, from the two labels Ro Ro.
        words = list(chunks[0])
    else:
        words = [word for chunk in chunks for word in _split(variant, chunk)]
    code = tuple(_peg(variant, word) for word in words)
    if len(code) != variant.pegs:
        raise BadInput(
            f"A {role} in {variant.id} has {variant.pegs} pegs, "
            f"but {text.strip()!r} has {len(code)}."
        )
    return code


def _is_a_peg_a_letter(chunk: str) -> bool:
    """Says whether it is all digits or all initials, with or without holes."""
    pegs = set(chunk) - set(_HOLES)
    return pegs <= set("0123456789x") or pegs <= _INITIALS


def _split(variant: Variant, chunk: str) -> list[str]:
    """Gives the pegs of a run with no separators, such as 3516, AzRoVeVd or YGOB."""
    if chunk == "10":
        return ["x"]
    # The longest come first, so that "rosa" isn't read as the label "ro".
    names = sorted(colour_words(), key=len, reverse=True)
    words: list[str] = re.findall("|".join([*map(re.escape, names), "[0-9x._]"]), chunk)
    if "".join(words) == chunk:
        return words
    if _is_a_peg_a_letter(chunk):
        return list(chunk)
    raise BadInput(f"{chunk!r} is not a colour. {_colours_on_offer(variant)}")


def _peg(variant: Variant, word: str) -> int:
    if word in _HOLES:
        return 0
    if word in _INITIALS:
        return _named_peg(variant, word, [name for name in STANDARD if name.startswith(word)])
    if word in colour_words():
        return _named_peg(variant, word, [colour_words()[word]])
    if word == "0" and variant.colours < 10:
        raise BadInput("There is no colour 0: colours start at 1, and a dot is a hole.")
    peg = 10 if word == "0" else DIGITS.index(word.upper())
    if peg > variant.colours:
        raise _not_on_offer(variant, word.upper())
    return peg


def _named_peg(variant: Variant, word: str, meanings: list[str]) -> int:
    palette = variant.palette[: variant.colours]
    pegs = [peg for peg, name in enumerate(palette, start=1) if name in meanings]
    if not pegs:
        raise _not_on_offer(variant, " or ".join(meanings))
    if len(pegs) > 1:
        choices = " or ".join(f"{palette[peg - 1]} ({DIGITS[peg]})" for peg in pegs)
        raise BadInput(
            f"{word.upper()} could be {choices} in {variant.id}: write the name or the digit."
        )
    return pegs[0]


def _not_on_offer(variant: Variant, colour: str) -> BadInput:
    return BadInput(f"Colour {colour} is not in {variant.id}. {_colours_on_offer(variant)}")


def _colours_on_offer(variant: Variant) -> str:
    palette = enumerate(variant.palette[: variant.colours], start=1)
    return "Choose from " + ", ".join(f"{DIGITS[peg]} {name}" for peg, name in palette) + "."
