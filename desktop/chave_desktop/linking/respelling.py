"""Gives our names the spellings of names that the firmware holds in flash, which take no heap.

*Members* are attributes, methods, keywords and classes, and each has a spelling of its own.
*Globals* are only ever looked up among a unit's globals, where no member is, so they can take the
members' spellings again, and those that would be unsafe on an object. A *positional* parameter's
name is never looked up at all, so they all share one spelling.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import resources
from typing import NamedTuple

from chave_desktop.linking.dialect import is_foreign
from chave_desktop.linking.screens import OPENS
from chave_desktop.linking.trees import at_once, identifiers, root_of, symbols_in, walk
from chave_desktop.linking.writing import Writer

# The firmware looks these up on whatever object it is given, to see if that is a stream, a pin, a
# bus, a block device, a file system or a strip of lights.
_PROTOCOLS = """
    _transmit accept bind chdir close configure connect count datetime deinit deinited direction
    drive_mode errno flush getcwd ilistdir ioctl keys listen mkdir mount open probe pull read
    readblocks readfrom_into readinto recv_into remove rename rmdir send setsockopt settimeout stat
    statvfs switch_to_input switch_to_output sync throw try_lock type umount unlock utime value
    write write_readinto writeblocks writeto writeto_then_readfrom
""".split()  # noqa: SIM905


class Spellings(NamedTuple):
    """Each goes from a name in the linked text to its spelling in the bytecode."""

    members: dict[str, str]
    globals: dict[str, str]
    positional: dict[str, str]


@cache
def listed(file: str) -> tuple[str, ...]:
    lines = resources.files(__package__).joinpath("names", file).read_text("ascii").splitlines()
    return tuple(name for line in lines if not line.startswith("#") for name in line.split())


def choose(writer: Writer, tables: Iterable[str], paths: Iterable[str]) -> Spellings:
    """`tables` has the names that the bytecode holds. The first get the surest spellings."""
    nodes = [node for statement in writer.statements for node in statement.nodes]
    outside = [node for tree in writer.plan.libraries.nodes.values() for node in tree]
    outside += [node for text in writer.start_files().values() for node in walk(ast.parse(text))]
    # What the same entry of a table may also stand for: a string, a module, or a name in one.
    pinned = {*_in_strings(nodes), *identifiers(outside), *_in_strings(outside, whole=True)}
    pinned |= {word for path in paths for word in re.findall(r"\w+", path)}
    for symbol in filter(is_foreign, writer.spelling):
        pinned |= set(re.findall(r"\w+", symbol))
    pinned |= {name for symbol, name in writer.spelling.items() if symbol.startswith("builtins:")}
    kept = {*pinned, *_not_ours(nodes), *listed("firmware.txt"), *listed("python.txt"), *_PROTOCOLS}

    names = [name for name in dict.fromkeys(tables) if not name.startswith("__")]
    every_global = set(writer.spelling.values())
    among_members = {writer.spelling[symbol] for symbol in _among_members(nodes)}
    ours = (set(_defined(nodes)) - kept) | (among_members - pinned)
    in_use = {*names, *writer.members, *every_global, *pinned, *listed("python.txt"), *_PROTOCOLS}
    spare = [name for name in listed("spare.txt") if name not in in_use]
    positional = dict.fromkeys(sorted(ours & _only_parameters(nodes)), spare.pop(0))
    ours -= positional.keys()
    members = dict(zip([name for name in names if name in ours], spare, strict=False))

    plain = [name for name in names if name in every_global - among_members - pinned]
    taken = {*every_global, *(members.get(name) for name in among_members), members.get(OPENS)}
    # A global would hide a built-in, even from code that the compiler makes for itself.
    spare = [name for name in listed("spare.txt") if name not in taken | set(listed("python.txt"))]
    return Spellings(members, dict(zip(plain, spare, strict=False)), positional)


def _only_parameters(nodes: list[ast.AST]) -> set[str]:
    """A local's name isn't in the bytecode, but a name in a class's body is."""
    others = [node for node in nodes if not isinstance(node, ast.arg | ast.Name)]
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            others += [one for one in at_once(node) if isinstance(one, ast.Name)]
    return {node.arg for node in nodes if isinstance(node, ast.arg)} - {*identifiers(others)}


def _among_members(nodes: list[ast.AST]) -> Iterator[str]:
    """A class's body looks for a global among its own members first. A class's name is here too,
    since an error's message doesn't say which kind of name it quotes.
    """
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield from (name.id for part in node.body for name in symbols_in(at_once(part)))
            yield from [node.name] * (":" in node.name)


def _defined(nodes: list[ast.AST]) -> Iterator[str]:
    yield OPENS
    for node in nodes:
        match node:
            case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                yield from identifiers([node])
            case ast.arg() | ast.FunctionDef() | ast.ClassDef():
                yield from identifiers([node])


def _not_ours(nodes: list[ast.AST]) -> Iterator[str]:
    """Names that the source is seen to share with the firmware, or to turn into strings."""
    for node in nodes:
        match node:
            case ast.Attribute() if is_foreign(root_of(node)):
                yield node.attr
            case ast.alias() | ast.ImportFrom():
                yield from identifiers([node])
            case ast.Call(func=ast.Attribute(attr="format" | "update")):
                yield from identifiers(node.keywords)
            case ast.Call() if is_foreign(callee := root_of(node.func)) or callee.startswith(
                "builtins:"
            ):
                yield from identifiers(node.keywords)


def _in_strings(nodes: Iterable[ast.AST], whole: bool = False) -> Iterator[str]:
    """A string may be a name, a namedtuple's list of them, or a template with some in braces."""
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
            if not whole:
                yield from node.value.replace(",", " ").split()
                yield from re.findall(r"\w+", " ".join(re.findall(r"\{.*?\}", node.value)))
