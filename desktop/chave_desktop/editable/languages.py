"""The languages: files of `[section]` lines and `key = text` lines, each with all of English's."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from chave import texts
from chave_desktop import source
from chave_desktop.editable import placeholders
from chave_desktop.editable.reading import Slip, read_lines, spelt
from hardware.letters import OTHERS

FOLDER = "lib/chave/texts"
# A screen picks one item from each of these texts, so they must have this many.
LISTS = {
    "settings.switch": 2,
    "settings.lights_values": 4,
    "settings.screen_values": 4,
    "date_editor.months": 12,
    "game_over.places": 5,
    "best_results.heads": 3,
    "riddle_page.grades": 3,
    "riddle_page.manners": 3,
}
_HEADING = re.compile(r"\[\s*([\w-]+)\s*\]")
_ENTRY = re.compile(r"([\w-]+)\s*=\s*(.*)")


class Text(NamedTuple):
    line: int
    words: str


@dataclass
class Section:
    line: int
    texts: dict[str, Text] = field(default_factory=dict)


@dataclass
class Language:
    path: str
    sections: dict[str, Section] = field(default_factory=dict)

    def entries(self) -> Iterator[tuple[str, str, Text]]:
        for name, section in self.sections.items():
            for key, text in section.texts.items():
                yield name, key, text

    def for_the_board(self) -> dict[str, bytes]:
        """Each section's bytes, from its heading on."""
        lines = {name: f"[{name}]\n" for name in self.sections}
        for name, key, text in self.entries():
            lines[name] += f"{key} = {text.words}\n"
        return {name: section.encode() for name, section in lines.items()}


def is_among(path: str) -> bool:
    """Whether a file is a .txt in the languages' folder, be it a language or not."""
    return path.startswith(f"{FOLDER}/") and path.endswith(".txt")


def files() -> dict[str, bytes]:
    return {one.path: b"\n".join(one.for_the_board().values()) for one in read_all().values()}


def read_all() -> dict[str, Language]:
    """Every language, checked, by its two letters."""
    letters = font_letters()
    found = {"en": _read("en", letters)}
    for code in texts.languages(str(source.ROOT / FOLDER)):
        if code != "en":
            found[code] = _read(code, letters)
            _compare_keys(found[code], found["en"])
            _compare_placeholders(found[code], found["en"])
    return found


def use(code: str) -> None:
    """Makes the board's `say` speak a language on this computer, from its checked form."""
    sections = read_all()[code].for_the_board()
    texts.use(code)
    texts.sections.update({(code, name.encode()): [section] for name, section in sections.items()})


def font_letters() -> set[str]:
    return {*map(chr, range(32, 127)), *OTHERS.decode()}


def _read(code: str, letters: set[str]) -> Language:
    language = Language(f"{FOLDER}/{code}.txt")
    for line, typed in enumerate(read_lines(language.path), 1):
        # Some systems type an accent as a character of its own, and the font has whole letters.
        typed = unicodedata.normalize("NFC", typed.strip())
        if typed and not typed.startswith(("#", ";")):
            _add(language, line, typed)
    for name, key, text in language.entries():
        try:
            _check_words(text.words, letters, LISTS.get(f"{name}.{key}"))
        except ValueError as cause:
            raise Slip(language.path, text.line, str(cause)) from None
    return language


def _add(language: Language, line: int, typed: str) -> None:
    path, sections = language.path, language.sections
    if heading := _HEADING.fullmatch(typed):
        if earlier := sections.get(heading[1]):
            raise Slip(path, line, f"[{heading[1]}] is already on line {earlier.line}")
        sections[heading[1]] = Section(line)
    elif entry := _ENTRY.fullmatch(typed):
        if not sections:
            raise Slip(path, line, f"{entry[1]!r} has no [section] above it")
        name, section = next(reversed(sections.items()))
        if twin := section.texts.get(entry[1]):
            raise Slip(path, line, f"[{name}] already has {entry[1]!r}, on line {twin.line}")
        section.texts[entry[1]] = Text(line, entry[2])
    else:
        raise Slip(path, line, "a line must be '[section]', 'key = text' or '# a comment'")


def _check_words(words: str, letters: set[str], items: int | None) -> None:
    if not words:
        raise ValueError("there is no text after the =")
    for letter in words:
        if letter not in letters:
            raise ValueError(f"the font has no {spelt(letter)}")
    placeholders.find(words)
    if items and (found := words.count("|") + 1) != items:
        raise ValueError(f"this list must have {items} items with | between, and it has {found}")


def _compare_keys(own: Language, english: Language) -> None:
    """What is unknown comes first, since a misspelt name is missing too."""
    for name, section in own.sections.items():
        if name not in english.sections:
            raise Slip(own.path, section.line, f"en.txt has no [{name}]")
    last_line = max((text.line for _, _, text in own.entries()), default=1)
    for name, section in english.sections.items():
        if name not in own.sections:
            cause = f"the file ends without [{name}], which en.txt has on line {section.line}"
            raise Slip(own.path, last_line, cause)
    for name, key, text in own.entries():
        if key not in english.sections[name].texts:
            raise Slip(own.path, text.line, f"en.txt has no {key!r} in [{name}]")
    for name, key, text in english.entries():
        if key not in own.sections[name].texts:
            cause = f"[{name}] lacks {key!r}, which en.txt has on line {text.line}"
            raise Slip(own.path, own.sections[name].line, cause)


def _compare_placeholders(own: Language, english: Language) -> None:
    for name, key, text in own.entries():
        model = english.sections[name].texts[key]
        if not placeholders.agree(placeholders.find(text.words), placeholders.find(model.words)):
            cause = f"the placeholders differ from those on line {model.line} of en.txt"
            raise Slip(own.path, text.line, f"{cause}, {model.words!r}")
