"""Reads games and codes as people type them."""

import re
from difflib import get_close_matches

from chave_desktop.prompt import colours, notation
from chave_desktop.prompt.colours import INITIALS, colour_words
from chave_desktop.prompt.notation import DIGITS, HOLES, Notation, palette
from chave_desktop.prompt.typed import BadInput, tidy
from rules.game import Game, IllegalMove, check_secret
from rules.variants import STANDARD, VARIANTS, Variant

# Word processors turn hyphens into dashes, and a pasted list brings its brackets and quotes.
_SEPARATORS = re.compile(r"""[\s,;/|()\[\]'"\u2018-\u201d\u2010-\u2015\u2212-]+""")
_NUMBERS = {digit.lower(): peg for peg, digit in enumerate(DIGITS) if peg} | {"0": 10, "10": 10}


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
    if "bulls" in name or "touros" in name:
        nearest = ["custom --colours 10 --max-repeats 1"]
    if nearest:
        raise BadInput(f"There is no game {text!r}. Did you mean {' or '.join(nearest)}?")
    raise BadInput(f"There is no game {text!r}. The games are {', '.join(games)}.")


def parse_secret(variant: Variant, text: str, language: str = "en") -> tuple[int, ...]:
    code = _parse_code(variant, text, language, "secret")
    try:
        return check_secret(variant, code)
    except IllegalMove as refusal:
        typed = notation.like(variant, peg_words(variant, text), language)
        if refusal.reason == "hole":
            raise BadInput(f"The secret {typed.text(code)} has a hole: fill every slot.") from None
        raise BadInput(explain(typed, code, refusal)) from None


def parse_guess(variant: Variant, text: str, language: str = "en") -> tuple[int, ...]:
    code = _parse_code(variant, text, language, "guess")
    try:
        # Whether a first row may be sent doesn't depend on the secret, so any will do.
        return Game(variant, variant.puzzle(1)).check(code)
    except IllegalMove as refusal:
        typed = notation.like(variant, peg_words(variant, text), language)
        raise BadInput(explain(typed, code, refusal)) from None


def explain(typed: Notation, code: tuple[int, ...], refusal: IllegalMove) -> str:
    """The rules' reason for refusing a code of the right length and colours, in words."""
    variant, commonest = typed.variant, max(code, key=code.count)
    reasons = {
        "empty": "A guess needs at least one peg.",
        "hole": f"The guess {typed.text(code)} has a hole, which {variant.id} doesn't allow.",
        "last": "The last row must be complete, with no holes.",
        "repeats": (
            f"The secret {typed.text(code)} repeats colour {typed.faces[commonest]}: "
            f"{variant.id} allows at most {variant.max_repeats} of each colour in a secret."
        ),
    }
    return reasons[refusal.reason]


def peg_words(variant: Variant, *codes: str) -> list[str]:
    """What was typed for each peg: a digit, a hole, an initial or one of `colour_words`."""
    words: list[str] = []
    for code in codes:
        chunks = [chunk for chunk in _SEPARATORS.split(colours.join_names(tidy(code))) if chunk]
        if len(chunks) == 1 and len(chunks[0]) == variant.pegs and _is_a_peg_a_letter(chunks[0]):
            # Only the length tells RORO, which is four initials, from the two labels Ro Ro.
            words += chunks[0]
        else:
            words += [word for chunk in chunks for word in _split(variant, chunk, code)]
    return words


def pegs_meant(variant: Variant, word: str) -> list[int]:
    """Those of the game's colours that one of `peg_words` could stand for."""
    return [
        peg
        for peg, colour in enumerate(palette(variant), start=1)
        if peg == _NUMBERS.get(word) or colour == colour_words().get(word) or colour[0] == word
    ]


def _parse_code(variant: Variant, text: str, language: str, role: str) -> tuple[int, ...]:
    words = peg_words(variant, text)
    _check_initials_are_english(set(words) & INITIALS, language)
    code = tuple(_peg(variant, word) for word in words)
    if len(code) != variant.pegs:
        raise BadInput(
            f"A {role} in {variant.id} has {variant.pegs} pegs, "
            f"but {text.strip()!r} has {len(code)}."
        )
    return code


def _check_initials_are_english(initials: set[str], language: str) -> None:
    """To a player who has chosen Portuguese, RRPP is as likely to be roxo and preto."""
    names = colours.names()[language]
    if language == "en" or not initials <= {names[colour][0] for colour in STANDARD}:
        return
    for colour in STANDARD:
        if (initial := names[colour][0]) in initials and initial != colour[0]:
            english = next(name for name in STANDARD if name[0] == initial)
            raise BadInput(
                f"{initial.upper()} could be {english} or {names[colour]}: "
                "write the name, the label or the digit."
            )


def _is_a_peg_a_letter(chunk: str) -> bool:
    """Says whether it is all digits or all initials, with or without holes."""
    pegs = set(chunk) - set(HOLES)
    return pegs <= _NUMBERS.keys() or pegs <= INITIALS


def _split(variant: Variant, chunk: str, code: str) -> list[str]:
    """Gives the pegs of a run with no separators, such as 3516, AzRoVeVd or YGOB."""
    if chunk == "10":
        return [chunk]
    # The longest come first, so that "rosa" isn't read as the label "ro".
    names = sorted(colour_words(), key=len, reverse=True)
    words: list[str] = re.findall("|".join([*map(re.escape, names), "[0-9x._]"]), chunk)
    if "".join(words) == chunk:
        return words
    if _is_a_peg_a_letter(chunk):
        return list(chunk)
    typed = next((each.lower() for each in _SEPARATORS.split(code) if tidy(each) == chunk), chunk)
    raise BadInput(f"{typed!r} is not a colour. {_colours_on_offer(variant)}")


def _peg(variant: Variant, word: str) -> int:
    if word in HOLES:
        return 0
    pegs = pegs_meant(variant, word)
    if len(pegs) > 1:
        choices = " or ".join(f"{variant.palette[peg - 1]} ({DIGITS[peg]})" for peg in pegs)
        raise BadInput(
            f"{word.upper()} could be {choices} in {variant.id}: write the name or the digit."
        )
    if pegs:
        return pegs[0]
    if word == "0":
        raise BadInput("There is no colour 0: colours start at 1, and a dot is a hole.")
    raise BadInput(f"Colour {_meaning(word)} is not in {variant.id}. {_colours_on_offer(variant)}")


def _meaning(word: str) -> str:
    if word in _NUMBERS:
        return DIGITS[_NUMBERS[word]]
    return colour_words().get(word) or " or ".join(name for name in STANDARD if name[0] == word)


def _colours_on_offer(variant: Variant) -> str:
    offered = enumerate(palette(variant), start=1)
    return "Choose from " + ", ".join(f"{DIGITS[peg]} {name}" for peg, name in offered) + "."
