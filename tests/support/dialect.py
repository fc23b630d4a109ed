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
    found, lines, tree = [], source.splitlines(), ast.parse(source)
    tuples = _names_of_tuples(tree)
    for node in ast.walk(tree):
        fault = _syntax(node) or _names(node) or _calls(node) or _strings(node, source)
        if fault := fault or _affixes(node, tuples):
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


def _affixes(node, tuples):
    match node:
        case ast.Call(func=ast.Attribute(attr="startswith" | "endswith" as name), args=[first, *_]):
            return f"{name} takes no tuple on 9.2" if _is_tuple(first, tuples) else None
    return None


def _is_tuple(node, tuples):
    match node:
        case ast.Tuple() | ast.Call(func=ast.Name(id="tuple")):
            return True
        case ast.BinOp(op=ast.Add() | ast.Mult(), left=a, right=b) | ast.IfExp(body=a, orelse=b):
            return _is_tuple(a, tuples) or _is_tuple(b, tuples)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name in tuples
    return False


def _names_of_tuples(tree):
    """The names that hold a tuple anywhere in the module. One from another module is missed."""
    tuples = set()
    for node in ast.walk(tree):
        targets = []
        match node:
            case ast.Assign(value=value) if _is_tuple(value, tuples):
                targets = node.targets
            case ast.AnnAssign() if _says_tuple(node.annotation) or _is_tuple(node.value, tuples):
                targets = [node.target]
            case ast.arg(annotation=annotation) if annotation and _says_tuple(annotation):
                tuples.add(node.arg)
            case ast.arguments(vararg=ast.arg(arg=name)):
                tuples.add(name)
        tuples |= {getattr(each, "id", None) or getattr(each, "attr", None) for each in targets}
    return tuples


def _says_tuple(annotation):
    return re.search(r"(^'?|\| )tuple\b", ast.unparse(annotation))


def _strings(node, source):
    if not isinstance(node, ast.JoinedStr):
        return None
    text = ast.get_source_segment(source, node) or ""
    if re.match(r"(?i)rf|fr", text) or re.search(r'"\s+f?"', text) or "!a" in text:
        return "an f-string that 9.2 can't compile"
    return None
