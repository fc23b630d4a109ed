"""Runs `chave` through its real entry point, without the cost of a new process."""

import os
import sys
from typing import NamedTuple

from click.testing import CliRunner

from chave_desktop.cli import main

# The command in a process of its own, with a game that takes no time to build or to write.
_SMALL = """
import os
from chave_desktop.cli import main
from chave_desktop.flashing import payload
os.fsync, payload.files = int, lambda: {"code.py": b"print(1)", "lib/chave/app.py": b""}
main()
"""
WITH_A_SMALL_GAME = [sys.executable, "-P", "-c", _SMALL]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The message, after checking that it came as one line and a failure."""
        assert self.status != 0
        assert len(self.err.splitlines()) == 1, self.err
        return self.err


def chave(*arguments):
    with CliRunner().isolation() as (out, err, _):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
        printed = (stream.getvalue().decode().replace(os.linesep, "\n") for stream in (out, err))
        return Result(status, *printed)
