"""Puts the game on a board's drive, and takes it off, without losing a file of the owner's.

`payload` and `compiling` give the game's files, and `survey` sorts out whose each file on the drive
is. `install` turns that into a plan, and `steps` holds the only code that writes to a drive. A plan
depends on nothing but what is on the drive, so the repair for a pulled cable is to plan again.
"""

import click


class Refusal(click.ClickException):
    """Flashing can't go on. The message says what to do."""
