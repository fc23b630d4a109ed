"""Builds the game in a new process, where no module or cache dates from before an edit."""

import os
import pickle
import subprocess
import sys

import click

from chave_desktop import source
from chave_desktop.flashing import Refusal, compiling


def build_afresh() -> dict[str, bytes]:
    folders = [str(source.ROOT / "desktop"), *filter(None, [os.environ.get("PYTHONPATH")])]
    process = subprocess.run(
        # -B, since Python would trust a .pyc whose source is saved again within the second.
        [sys.executable, "-B", "-P", "-X", "utf8", "-m", __name__],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(folders)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if process.returncode:
        last_line = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refusal(last_line or f"The build ended with status {process.returncode}.")
    game: dict[str, bytes] = pickle.loads(process.stdout)
    return game


def _main() -> None:
    source.claim_names()
    # A print that the maker has left in a module mustn't get into the answer.
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        pickle.dump(compiling.build(), answer)
    except click.ClickException as error:
        sys.exit(" ".join(error.format_message().splitlines()))
    answer.flush()


if __name__ == "__main__":
    _main()
