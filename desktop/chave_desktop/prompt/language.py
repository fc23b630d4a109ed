"""The option that chooses the language of `chave.texts.say`."""

import click

from chave_desktop.editable import languages

USUAL = "en"


def _speak(_context: click.Context, _option: click.Parameter, language: str | None) -> str | None:
    languages.use(language or USUAL)
    return language


language_option = click.option(
    "--language",
    type=click.Choice(languages.codes(), case_sensitive=False),
    callback=_speak,
    help="The language to print in, and of a letter that reads two ways. Default: en.",
)
