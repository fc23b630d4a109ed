"""The shape of the board's code: its layers, and the routes between its screens."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import pytest

from chave_desktop.source import ROOT

# A module may import those of its own part, and of the layers after it.
FEATURES = ("duel", "reverse", "learn", "menus")
LAYERS = (
    ("app",), ("screens",), FEATURES, ("play",), ("screen",), ("card", "tasks"),
    ("context", "routes"), ("power", "signals"), ("draw", "save"), ("texts",), ("state",),
)  # fmt: skip
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def modules_in(top, *patterns):
    paths = [path for pattern in patterns for path in top.glob(pattern)]
    names = [".".join(path.relative_to(top).with_suffix("").parts) for path in paths]
    return {
        name.removesuffix(".__init__"): path.read_text(encoding="utf-8")
        for name, path in zip(names, paths, strict=True)
    }


BOARD = modules_in(ROOT, "rules/**/*.py", "hardware/*.py") | modules_in(ROOT / "lib", "**/*.py")
DESKTOP = modules_in(ROOT / "desktop", "**/*.py")
TREES = {name: ast.parse(text) for name, text in BOARD.items()}


def imported(nodes, among):
    found = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            inside = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in among else node.module for name in inside}
    return found & among.keys()


@cache
def imports_in(text):
    nodes = ast.walk(ast.parse(text))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def graph(modules):
    """Every import counts: those for annotations, and those inside functions."""
    return {name: imported(imports_in(text), modules) for name, text in modules.items()}


def climbs(name, used):
    if not (name.startswith("chave.") and used.startswith("chave.")):
        return False
    here, there = name.split(".")[1], used.split(".")[1]
    return here != there and DEPTH[there] <= DEPTH[here]


def test_each_layer_imports_only_those_below_it():
    assert [(a, b) for a, uses in graph(BOARD).items() for b in uses if climbs(a, b)] == []
    assert climbs("chave.draw.rows", "chave.screen")
    assert climbs("chave.draw.rows", "chave.save.keeper")
    assert climbs("chave.menus.menu", "chave.learn.starts")


@pytest.mark.parametrize("modules", [BOARD, DESKTOP], ids=["board", "desktop"])
def test_there_is_no_circle(modules):
    uses = graph(modules)
    uses.get("chave.draw.text", set()).discard("chave.draw.canvas")  # Only an annotation names it.
    assert set(TopologicalSorter(uses).static_order()) == modules.keys()


def test_playing_and_flashing_need_nothing_from_the_workshop():
    users = {
        name.removeprefix("chave_desktop.")
        for name, uses in graph(DESKTOP).items()
        if "workshop" not in name and any("workshop" in used for used in uses)
    }
    assert users == {"commands.bench", "commands.books"}


def screens():
    """Each screen's module and constructor, by its name."""
    [table] = [node for node in ast.walk(TREES["chave.screens"]) if isinstance(node, ast.Dict)]
    classes = {
        node.name: (module, node)
        for module, tree in TREES.items()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and module.startswith("chave.")
    }
    for key, value in zip(table.keys, table.values, strict=True):
        module, kind = classes[value.id]
        [init] = [node for node in kind.body if getattr(node, "name", "") == "__init__"]
        yield key.value, (module, init.args)


def test_only_the_table_of_screens_imports_a_screen():
    homes = {module for _, (module, _) in screens()}
    assert {name for name, uses in graph(BOARD).items() if uses & homes} == {"chave.screens"}


def test_each_route_names_a_screen_and_gives_what_it_takes():
    known, checked = dict(screens()), set()
    for node in (node for tree in TREES.values() for node in ast.walk(tree)):
        match node:
            case ast.Call(func=ast.Name("Route"), args=[ast.Constant(name), *given]):
                takes = known[name][1]
                most = len(takes.args) - 2
                assert most - len(takes.defaults) <= len(given) <= most, ast.unparse(node)
                checked.add(name)
    assert len(checked) > len(known) * 3 // 4
