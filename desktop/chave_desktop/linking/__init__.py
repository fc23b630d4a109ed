"""Links the game's source into a few units that stay loaded, and an overlay for each other screen.

`program` reads the source as statements and symbols, and `effects` sees that those can be moved.
`units` deals them out, and `writing` makes text of them. Once that is compiled, `respelling` and
`tracing` change the names in the bytecode. docs/linking.md says what the source may do.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from chave_desktop.linking import interning, respelling
from chave_desktop.linking.bytecode import Bytecode
from chave_desktop.linking.places import (
    HOME,
    MAP,
    PACKAGE,
    Unlinkable,
    drive_path,
    is_module,
    module_name,
)
from chave_desktop.linking.tracing import Map
from chave_desktop.linking.trees import short
from chave_desktop.linking.units import Plan
from chave_desktop.linking.writing import Listing, Writer

__all__ = ["MAP", "Compiler", "Linked", "Unlinkable", "drive_path", "link", "link_as_text"]

# It takes a name for tracebacks, the text and a level of optimisation, and gives MicroPython 1.23's
# bytecode. For a slip in the text it raises SyntaxError, with `msg` and `lineno`.
Compiler = Callable[[str, str, int], bytes]

_WITH_LINES = 2  # This level leaves out asserts. The map is made from its line numbers.


class Linked(NamedTuple):
    files: dict[str, bytes]  # By path on the drive.
    names: dict[str, str]  # The spelling of each attribute, parameter and class that has changed.


def link_as_text(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The drive with the linked program as Python text. `files` has the source, by its path."""
    writer = Writer(Plan(files))
    texts = {f"{HOME}{listing.name}.py": listing.text for listing in writer.listings()}
    texts |= {f"{HOME}__init__.py": ""} | writer.start_files()
    return _unlinked(files) | {path: text.encode() for path, text in texts.items()}


def link(files: Mapping[str, bytes], compile: Compiler) -> Linked:
    """The drive as it ships: compiled, respelt, and with the map for tracebacks."""
    writer, drive = Writer(Plan(files)), _unlinked(files)
    for path, text in writer.start_files().items():
        _compile(compile, _as_listing(path, text), path)  # The board would find a slip too late.
        drive[path] = text.encode()
    passing = []
    for path, text in writer.plan.libraries.texts.items():
        bytecode = _compile(compile, _as_listing(path, text), module_name(path))
        if module_name(path) in writer.plan.passing_libraries:
            passing.append(bytecode)
        del drive[path]
        drive[path.removesuffix(".py") + ".mpy"] = bytecode.for_the_board()

    # The board holds the dotted name anyway, so as the name for tracebacks it costs no memory.
    listings = {f"{PACKAGE}.{listing.name}": listing for listing in writer.listings()}
    units = {name: _compile(compile, listing, name) for name, listing in listings.items()}
    tables = [name for unit in units.values() for name in unit.names if isinstance(name, str)]
    members, globals_, positional = respelling.choose(writer, tables, drive)
    spellings = members | globals_ | positional
    true_names = {name: short(symbol) for symbol, name in writer.spelling.items()}
    chart = Map(
        members={new: true_names.get(old, old) for old, new in members.items()},
        globals={new: true_names[old] for old, new in globals_.items()},
    )
    for name, unit in units.items():
        unit.names = [
            spellings.get(one, one) if isinstance(one, str) else one for one in unit.names
        ]
        chart.label(name, listings[name], unit, true_names)
    by_unit = {listings[name].name: unit for name, unit in units.items()}
    if overlays := [by_unit[unit.name] for unit in writer.plan.overlays]:
        resident = [by_unit[unit.name] for unit in writer.plan.game_units()]
        interning.preload(resident, overlays, passing)
    drive |= {f"{HOME}{name}.mpy": unit.for_the_board() for name, unit in by_unit.items()}
    return Linked(drive | {MAP: chart.to_bytes()}, members)


def _unlinked(files: Mapping[str, bytes]) -> dict[str, bytes]:
    drive: dict[str, bytes] = {}
    for path in sorted(path for path in files if not is_module(path)):
        if drive_path(path) in drive:
            raise Unlinkable(path, 1, f"another file goes to {drive_path(path)} too")
        drive[drive_path(path)] = files[path]
    return drive


def _as_listing(path: str, text: str) -> Listing:
    return Listing(path, [(line, path, number) for number, line in enumerate(text.split("\n"), 1)])


def _compile(compile: Compiler, listing: Listing, name: str) -> Bytecode:
    try:
        return Bytecode(compile(name, listing.text, _WITH_LINES))
    except SyntaxError as error:
        reason = f"the board's compiler refuses it: {error.msg}"
        raise Unlinkable(*listing.origin(error.lineno or 1), reason) from None
