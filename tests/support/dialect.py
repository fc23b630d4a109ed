"""Finds what MicroPython or CPython would run, but CircuitPython on these boards would not.

Without types, this errs on the side of complaining: no method may be called `zfill`, whatever it is
called on.
"""

import ast
import re


def words(*lines):
    return frozenset(" ".join(lines).split())


NAMES = words(
    "FileNotFoundError ModuleNotFoundError RecursionError UnicodeDecodeError PermissionError",
    "format vars ascii __annotations__",
)
ATTRIBUTES = words(
    "ljust rjust zfill capitalize isalnum removeprefix removesuffix translate casefold swapcase",
    "bit_count _asdict _replace log2 log10 factorial comb isclose gcd inf shuffle Random",
    "perf_counter strftime monotonic ticks_diff Struct upper lower",
)
HOOKS = words("__setattr__ __delattr__ __del__ __init_subclass__")
# The built-ins that take keywords there, and which ones.
KEYWORDS = {"sorted": {"key", "reverse"}, "min": {"key", "default"}, "max": {"key", "default"}}
POSITIONAL = words("zip sum int round enumerate bytes str split to_bytes from_bytes encode decode")


def faults(source):
    found, lines = [], source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if fault := _syntax(node) or _names(node) or _calls(node) or _strings(node, source):
            found.append(f"line {node.lineno}: {fault}")
            if "with a step" in fault and "# A list" in lines[node.lineno - 1]:
                found.pop()
    return found


def _syntax(node):
    match node:
        case (
            ast.List(elts=parts, ctx=ast.Load())
            | ast.Tuple(elts=parts, ctx=ast.Load())
            | ast.Set(elts=parts)
        ) if any(isinstance(part, ast.Starred) for part in parts):
            return "* in a display"
        case ast.Dict(keys=keys) if None in keys:
            return "** in a display"
        case ast.Match() | ast.TryStar():
            return "a statement that doesn't compile"
        case ast.AsyncFunctionDef() | ast.AsyncFor() | ast.AsyncWith() | ast.Await():
            return "async code, which the flasher's compiler gets wrong"
        case ast.FunctionDef(args=ast.arguments(posonlyargs=[_, *_])):
            return "/ in parameters"
        case ast.Subscript(slice=ast.Slice(step=step)) if step:
            return "a slice with a step"
        case ast.ExceptHandler(type=None | ast.Name(id="BaseException")):
            return "an except that swallows auto-reload"
    return None


def _names(node):
    match node:
        case ast.Name(id=name, ctx=ast.Load()) if name in NAMES:
            return f"no {name}"
        case (
            ast.Call(func=ast.Attribute(attr=name))
            | ast.Attribute(attr=name, value=ast.Name(id="math"))
        ) if name in ATTRIBUTES:
            return f"no .{name}, or only for ASCII"
        case ast.Call(func=ast.Attribute(attr="title"), args=[]):
            return "no str.title"
        case ast.FunctionDef(name=name) if name in HOOKS:
            return f"{name} is never called"
        case ast.Constant(value=float()):
            return "a float has 30 bits"
    return None


def _calls(node):
    if not isinstance(node, ast.Call):
        return None
    name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
    given = {keyword.arg for keyword in node.keywords}
    if name == "next" and len(node.args) > 1:
        return "next takes no default"
    if (name in POSITIONAL and given) or given - KEYWORDS.get(name, given):
        return f"{name} takes no such keyword"
    if name in ("sorted", "sort") and "key" in given:
        return "sorting by a key isn't stable"
    return None


def _strings(node, source):
    if not isinstance(node, ast.JoinedStr):
        return None
    text = ast.get_source_segment(source, node) or ""
    if re.match(r"(?i)rf|fr", text) or re.search(r'"\s+f?"', text) or "!a" in text:
        return "an f-string that 9.2 can't compile"
    return None
