"""The option that chooses the language of `chave.texts.say`."""

import click

from chave import texts
from chave_desktop.editable import languages

USUAL = "en"


def _speak(context: click.Context, _: click.Parameter, language: str | None) -> str | None:
    languages.use(language or USUAL)
    context.call_on_close(lambda: texts.use(USUAL))
    return language


language_option = click.option(
    "--language",
    type=click.Choice(texts.languages(), case_sensitive=False),
    callback=_speak,
    help="The language to print in, and of a letter that reads two ways. Default: en.",
)
