"""The files that people edit: the texts, the font and the sprites.

The board reads them byte by byte and forgives little. So they are read here as any editor saves
them, checked, and given back in the board's exact form.
"""

from chave_desktop.editable import languages, pictures


def for_the_board(files: dict[str, bytes]) -> dict[str, bytes]:
    """The game's files, by path on the drive, with the edited ones in the board's form."""
    kept = {path: contents for path, contents in files.items() if not languages.is_among(path)}
    return kept | checked()


def checked() -> dict[str, bytes]:
    """Each picture and language, by path on the drive. The first slip among them is raised."""
    return pictures.files() | languages.files()
