"""Reads games, codes and answers as people type them."""

import re
import unicodedata
from difflib import get_close_matches

import click

from chave_desktop.prompt.notation import DIGITS, code_text, colour_words
from rules.game import Game, IllegalMove, check_secret
from rules.variants import VARIANTS, Variant

LONGEST = 200  # Six of the longest colour name, with commas and quotes, take under half of this.

Row = tuple[tuple[int, ...], tuple[int, int]]

# Word processors turn hyphens into dashes, and a pasted list brings its brackets and quotes.
_SEPARATORS = re.compile(r"""[\s,;/|()\[\]'"\u2018-\u201d\u2010-\u2015\u2212-]+""")
_MARKS = re.compile(r"\(?\s*([0-9]+)\s*[\s,;/-]\s*([0-9]+)\s*\)?")


class BadInput(click.ClickException):
    """Something typed can't be used. The message says why."""


def parse_game(text: str) -> Variant:
    name = "-".join(_SEPARATORS.split(tidy(text).replace("_", " ")))
    if name in VARIANTS:
        return VARIANTS[name]
    nearest = [game for game in VARIANTS if name and name in game]
    nearest = nearest or get_close_matches(name, VARIANTS, n=1)
    if nearest:
        raise BadInput(f"There is no game {text!r}. Did you mean {' or '.join(nearest)}?")
    raise BadInput(f"There is no game {text!r}. The games are {', '.join(VARIANTS)}.")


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
    """A guess with its answer, as in 1122=1,0."""
    guess, equals, answer = tidy(text).replace(":", "=").partition("=")
    marks = _MARKS.fullmatch(answer.strip())
    if not equals or not marks:
        example = code_text(variant.puzzle(1))
        raise BadInput(
            f"Can't read {text!r}: write a row as GUESS=BLACK,WHITE, such as {example}=1,0, "
            "in quotes if it has spaces."
        )
    return parse_guess(variant, guess), (int(marks[1]), int(marks[2]))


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
    words = [word for chunk in _SEPARATORS.split(tidy(text)) for word in _split(variant, chunk)]
    code = tuple(_peg(variant, word) for word in words)
    if len(code) != variant.pegs:
        raise BadInput(
            f"A {role} in {variant.id} has {variant.pegs} pegs, "
            f"but {text.strip()!r} has {len(code)}."
        )
    return code


def _split(variant: Variant, chunk: str) -> list[str]:
    """The pegs of a run with no separators, such as 3516 or AzRoVeVd."""
    if chunk == "10":
        return ["x"]
    # Longest first, so that "rosa" isn't read as the label "ro".
    names = sorted(colour_words(), key=len, reverse=True)
    words: list[str] = re.findall("|".join([*map(re.escape, names), "[1-9x._]"]), chunk)
    if "".join(words) == chunk:
        return words
    if "0" in chunk:
        ten = "X is ten, " if variant.colours == 10 else ""
        raise BadInput(f"There is no colour 0: colours count from 1, {ten}and a dot is a hole.")
    raise BadInput(f"{chunk!r} is not a colour. {_colours_on_offer(variant)}")


def _peg(variant: Variant, word: str) -> int:
    palette = variant.palette[: variant.colours]
    if word in (".", "_"):
        return 0
    if (colour := colour_words().get(word)) in palette:
        return palette.index(colour) + 1
    if not colour and DIGITS.index(word.upper()) <= variant.colours:
        return DIGITS.index(word.upper())
    raise BadInput(
        f"Colour {colour or word.upper()} is not in {variant.id}. {_colours_on_offer(variant)}"
    )


def _colours_on_offer(variant: Variant) -> str:
    palette = enumerate(variant.palette[: variant.colours], start=1)
    return "Choose from " + ", ".join(f"{DIGITS[peg]} {name}" for peg, name in palette) + "."
