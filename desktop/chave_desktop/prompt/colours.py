"""What people call the colours. A colour is known here by its key in the language files."""

import re
from functools import cache

from chave_desktop.editable import languages
from chave_desktop.prompt.typed import tidy
from rules.variants import STANDARD

# Short for the Portuguese names.
LABELS = {
    "red": "Ve",
    "yellow": "Am",
    "blue": "Az",
    "orange": "La",
    "purple": "Ro",
    "green": "Vd",
    "brown": "Ca",
    "black": "Pr",
    "pink": "Rs",
    "turquoise": "Tu",
}
INITIALS = {colour[0] for colour in STANDARD}

# The language files have one name a colour, and people have others: Brazil's for brown, say.
_OTHER_NAMES = {
    "en": {"violet": "purple", "gray": "grey", "aqua": "cyan", "lilac": "lavender"},
    "pt": {
        "encarnado": "red",
        "cor de laranja": "orange",
        "violeta": "purple",
        "marrom": "brown",
        "cor-de-rosa": "pink",
        "cinza": "grey",
        "ouro": "gold",
        "prata": "silver",
        "lilás": "lavender",
        # A peça is feminine.
        "vermelha": "red",
        "encarnada": "red",
        "amarela": "yellow",
        "roxa": "purple",
        "castanha": "brown",
        "preta": "black",
        "branca": "white",
        "cinzenta": "grey",
        "dourada": "gold",
        "prateada": "silver",
    },
}


@cache
def names() -> dict[str, dict[str, str]]:
    """For each language, each colour's name: the board's colours, and those of other games."""
    return {
        code: {
            key.partition(".")[2]: name.lower()
            for key, name in language.texts.items()
            if key.startswith(("peg_colour.", "prompt_colour."))
        }
        for code, language in languages.read_all().items()
    }


def all_names(language: str) -> dict[str, str]:
    """Each of a language's names, to its colour."""
    usual = {name: colour for colour, name in names()[language].items()}
    return _OTHER_NAMES.get(language, {}) | usual


def as_word(name: str) -> str:
    """The form in which a name is looked up: azul-petróleo is azulpetroleo."""
    return re.sub("[ -]", "", tidy(name))


@cache
def words_of(language: str) -> dict[str, str]:
    return {as_word(name): colour for name, colour in all_names(language).items()}


@cache
def colour_words() -> dict[str, str]:
    """Each label, and each name in every language, to its colour."""
    words = {as_word(label): colour for colour, label in LABELS.items()}
    for language in names():
        words |= words_of(language)
    return words


def join_names(tidy_text: str) -> str:
    """Makes one word of each name that has several, such as cor de laranja."""
    return _long_names().sub(lambda name: as_word(name[0]), tidy_text)


@cache
def _long_names() -> re.Pattern[str]:
    split = [re.split("[ -]", tidy(name)) for code in names() for name in all_names(code)]
    return re.compile("|".join("[ -]".join(map(re.escape, each)) for each in split if each[1:]))
