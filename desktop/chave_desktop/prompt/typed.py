"""What is done to any typed text before it is read."""

import unicodedata

import click

LONGEST = 200  # Six of the longest colour name, with commas and quotes, take about half of this.


class BadInput(click.ClickException):
    """Something typed can't be used. The message says why."""


def tidy(text: str) -> str:
    """Lower case, with full-width digits made plain, and no accents or invisible characters."""
    if len(text) > LONGEST:
        raise BadInput(f"That is too long: the limit is {LONGEST} characters.")
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Mn")).strip()
