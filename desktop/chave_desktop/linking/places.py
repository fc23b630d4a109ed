"""Where things are, in the source and on the drive, and the refusal that names such a place."""

import click

CODE = "code.py"
START_FILES = (CODE, "boot.py", "safemode.py")
PACKAGES = ("rules/", "hardware/", "lib/chave/")
HOME, PACKAGE = "lib/chave/", "chave"  # All that is linked goes here.
MAP = HOME + "trace.json.gz"


class Unlinkable(click.ClickException):
    """The source can't be linked, or might behave differently if it were."""

    def __init__(self, file: str, line: int, reason: str) -> None:
        super().__init__(f"{file}, line {line}: {reason}.")
        self.file, self.line, self.reason = file, line, reason


def is_module(path: str) -> bool:
    return path.startswith(PACKAGES) and path.endswith(".py")


def is_library(path: str) -> bool:
    return path.startswith("lib/") and not path.startswith(HOME) and path.endswith(".py")


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in map(module_name, PACKAGES)


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.strip("/").replace("/", ".")


def drive_path(source_path: str) -> str:
    """Where a data file goes, so that `beside(__file__, name)` still finds it."""
    moves = source_path.startswith(PACKAGES) and not source_path.startswith(HOME)
    return HOME + source_path if moves else source_path
