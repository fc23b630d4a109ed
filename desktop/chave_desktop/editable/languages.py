"""The languages: files of `[section]` lines and `key = text` lines. English fills any gap."""

import configparser
import difflib
import io
import re
import struct
import unicodedata
from binascii import crc32
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import click

from chave import texts
from chave_desktop import source
from chave_desktop.editable import placeholders
from chave_desktop.editable.reading import Slip, read_lines, spelt
from chave_desktop.terminal import as_text

FOLDER = "lib/chave/texts"
# A screen picks one item from each of these texts, so they must have this many.
LISTS = {
    "settings.switch": 2,
    "settings.sound_values": 3,
    "settings.lights_values": 4,
    "settings.screen_values": 4,
    "date_editor.months": 12,
    "game_over.places": 5,
    "best_results.heads": 3,
    "riddle_page.grades": 3,
    "riddle_page.manners": 3,
}
_PROMPT = "prompt"  # Sections whose names start so are for the computer alone.
_LETTERS_ACROSS = 30  # The screen holds about this many.
_LONGEST_INDEX = 0xFFFF
_START_AND_SIZE = struct.Struct("<HH")  # Of a text in the index.


class Language(NamedTuple):
    path: str
    texts: dict[str, str]  # By "section.key".

    def on_the_board(self) -> dict[str, str]:
        return {key: words for key, words in self.texts.items() if not key.startswith(_PROMPT)}

    def check_letters(self, letters: set[str]) -> None:
        for key, words in self.on_the_board().items():
            for letter in words:
                if letter not in letters:
                    raise self.slip(key, f"the font has no {spelt(letter)}")

    def slip(self, key: str, cause: str) -> Slip:
        return Slip(self.path, _named(key), cause)


def is_among(path: str) -> bool:
    """Whether a file is a .txt in the languages' folder, be it a language or not."""
    return path.startswith(f"{FOLDER}/") and path.endswith(".txt")


def codes() -> list[str]:
    """Only two small letters name a language, so "en - Copy.txt" and "notes.txt" are not."""
    names = [path.name for path in (source.ROOT / FOLDER).iterdir()]
    return sorted(name[:2] for name in names if re.fullmatch(r"[a-z]{2}\.txt", name))


def read_all() -> dict[str, Language]:
    """Every language, checked and whole, by its two letters."""
    english = _read("en")
    others = {code: _completed(_read(code), english) for code in codes() if code != "en"}
    return {"en": english} | others


def files(languages: dict[str, Language]) -> dict[str, bytes]:
    return {
        f"{FOLDER}/{code}{texts.INDEX}": _index(language.path, language.on_the_board())
        for code, language in languages.items()
    }


def use(code: str) -> None:
    """Makes the board's `say` speak a language on this computer."""
    language = read_all()[code]
    texts.read_from(code, io.BytesIO(_index(language.path, language.texts)))


def _index(path: str, entries: dict[str, str]) -> bytes:
    """lib/chave/texts/__init__.py reads this."""
    named = {f"\n{key}=".encode(): words.encode() for key, words in entries.items()}
    header, every_text = 2 * (texts.BUCKETS + 1), b"".join(named.values())
    start = header + sum(len(name) + _START_AND_SIZE.size for name in named)
    if start + len(every_text) > _LONGEST_INDEX:
        raise Slip(path, "", "a language can have at most 64 KB of text")
    buckets = [b""] * texts.BUCKETS
    for name, text in named.items():
        buckets[crc32(name) % texts.BUCKETS] += name + _START_AND_SIZE.pack(start, len(text))
        start += len(text)
    starts = list(accumulate(map(len, buckets), initial=header))
    return struct.pack(f"<{len(starts)}H", *starts) + b"".join(buckets) + every_text


class _Parser(configparser.ConfigParser):
    SECTCRE = re.compile(r"\[\s*(?P<header>[\w-]+)\s*\]$")

    def optionxform(self, optionstr: str) -> str:
        return optionstr


def _read(code: str) -> Language:
    path = f"{FOLDER}/{code}.txt"
    return Language(path, dict(_parsed(path, tuple(read_lines(path))).texts))


@lru_cache(maxsize=8)
def _parsed(path: str, lines: tuple[str, ...]) -> Language:
    parser = _Parser(delimiters="=", interpolation=None, default_section="")
    try:
        # Some systems type an accent as a character of its own, and the font has whole letters.
        parser.read_file(unicodedata.normalize("NFC", line) for line in lines)
    except configparser.DuplicateSectionError as error:
        raise Slip(path, f"line {error.lineno}", f"[{error.section}] comes twice") from None
    except configparser.DuplicateOptionError as error:
        cause = f"[{error.section}] already has {error.option!r}"
        raise Slip(path, f"line {error.lineno}", cause) from None
    except configparser.MissingSectionHeaderError as error:
        raise Slip(path, f"line {error.lineno}", "there is no [section] above it") from None
    except configparser.ParsingError as error:
        cause = "a line must be '[section]', 'key = text' or '# a comment'"
        raise Slip(path, f"line {error.errors[0][0]}", cause) from None
    language = Language(path, {})
    for name in parser.sections():
        language.texts.update({f"{name}.{key}": words for key, words in parser.items(name)})
    for key, words in language.texts.items():
        try:
            _check_words(words, LISTS.get(key))
        except ValueError as fault:
            raise language.slip(key, str(fault)) from None
    return language


def _check_words(words: str, items: int | None) -> None:
    if not words:
        raise ValueError("there is no text after the =")
    placeholders.find(words)
    if any("\xa0" in run and len(run) > _LETTERS_ACROSS for run in re.split("[ |]", words)):
        raise ValueError("no-break spaces join more words than a line holds. Use ordinary spaces")
    if items and (found := words.count("|") + 1) != items:
        raise ValueError(f"this list must have {items} items with | between, and it has {found}")


def _completed(own: Language, english: Language) -> Language:
    """A translation outlasts the version that it was made for, so it may have gaps and spares."""
    missing = [key for key in english.texts if key not in own.texts]
    spare = [key for key in own.texts if key not in english.texts]
    for key in spare:
        if meant := difflib.get_close_matches(key, missing, n=1, cutoff=0.9):
            raise own.slip(key, f"en.txt has no such text, but it has {_named(meant[0])}")
    for key, model in english.texts.items():
        if not _agree(own.texts.get(key, model), model):
            raise own.slip(key, f"the placeholders differ from those in en.txt, {model!r}")
    for keys, fate in ((missing, "missing, and will be in English"), (spare, "not used")):
        if keys:
            first = _named(keys[0])
            which = f"{first} is" if len(keys) == 1 else f"{first} and {len(keys) - 1} more are"
            _tell_once(f"{source.ROOT / own.path}: {which} {fate}.")
    return Language(own.path, {key: own.texts.get(key, it) for key, it in english.texts.items()})


@cache
def _agree(words: str, model: str) -> bool:
    return placeholders.agree(placeholders.find(words), placeholders.find(model))


@cache
def _tell_once(note: str) -> None:
    click.echo(as_text(note), err=True)


def _named(key: str) -> str:
    return "[{}] {}".format(*key.split(".", 1))
