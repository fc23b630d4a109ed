"""The files that people edit: the texts, the font and the pictures.

They are read here as any editor saves them, checked, and given back in the board's exact form.
"""

from chave_desktop.editable import font, languages, pictures


def for_the_board(files: dict[str, bytes]) -> dict[str, bytes]:
    """The game's files, by path, with the edited ones in the board's form. A slip is raised."""
    kept = {path: contents for path, contents in files.items() if not languages.is_among(path)}
    glyphs, spoken = font.read(), languages.read_all()
    for language in spoken.values():
        language.check_letters(set(glyphs))
    words = [text for language in spoken.values() for text in language.on_the_board().values()]
    words += [text.decode(errors="ignore") for path, text in kept.items() if path.endswith(".py")]
    return (
        kept | pictures.files() | font.files(glyphs, set("".join(words))) | languages.files(spoken)
    )
