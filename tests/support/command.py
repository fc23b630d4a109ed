"""Runs `chave` through its real entry point, without the cost of a new process."""

from typing import NamedTuple

from click.testing import CliRunner

from chave_desktop.cli import main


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
        return Result(status, out.getvalue().decode(), err.getvalue().decode())
