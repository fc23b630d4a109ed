"""The shape of the board's code: its layers, its routes, and what stays loaded."""

import ast
from graphlib import TopologicalSorter

import pytest

from chave import navigation
from chave_desktop.source import ROOT

# A module may import those of its own layer and of the layers after it.
LAYERS = ("app", "start", "navigation", "screens", "ui", "widgets", "save", "texts", "state")
# Each module's imports inside functions. They keep code off the heap until it is needed.
LATE = {
    "chave.app": "chave.start",
    "chave.save.fields": "chave.state.dates",
    "chave.save.format": "chave.state.results",
    "chave.save.games": "chave.save.replay",
    "chave.screens.pause": "chave.ui.starts",
    "chave.screens.reasoning": "chave.texts.reasons",
    "chave.screens.selftest": "rules.solver",
    "chave.screens.solo": "chave.draw.notes",
    "chave.state.match": "chave.state.results chave.state.results",
    "chave.ui.guessing": "chave.ui.modes rules.solver",
    "hardware.display": "hardware.label",
    "rules.deduction": "rules.deduction.exact rules.deduction.grading rules.deduction.reasoning",
    "rules.solver": "rules.solver.counting rules.solver.hints rules.solver.playing",
    "rules.solver.playing": "rules.solver.book rules.solver.casual rules.solver.hints",
    "rules.variants": "rules.dice rules.secrets",
}


def modules_in(top, *patterns):
    paths = [path for pattern in patterns for path in top.glob(pattern)]
    names = [".".join(path.relative_to(top).with_suffix("").parts) for path in paths]
    return {
        name.removesuffix(".__init__"): path.read_text(encoding="utf-8")
        for name, path in zip(names, paths, strict=True)
    }


BOARD = modules_in(ROOT, "rules/**/*.py", "hardware/*.py") | modules_in(ROOT / "lib", "**/*.py")
DESKTOP = modules_in(ROOT / "desktop", "**/*.py")
SCREENS = [name.rpartition(".")[2] for name in BOARD if name.startswith("chave.screens.")]


def imported(nodes, among):
    found = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            inside = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in among else node.module for name in inside}
    return found & among.keys()


def graph(modules):
    """Every import counts: those for annotations, and those inside functions."""
    return {name: imported(ast.walk(ast.parse(text)), modules) for name, text in modules.items()}


def climbs(name, used):
    if not (name.startswith("chave.") and used.startswith("chave.")):
        return False
    here, there = name.split(".")[1], used.split(".")[1]
    return LAYERS.index(there) < LAYERS.index(here) or (here, there) == ("widgets", "save")


def test_each_layer_imports_only_those_below_it():
    assert [(a, b) for a, uses in graph(BOARD).items() for b in uses if climbs(a, b)] == []
    assert climbs("chave.draw.board", "chave.ui.screen")
    assert climbs("chave.draw.board", "chave.save.copies")


@pytest.mark.parametrize("modules", [BOARD, DESKTOP], ids=["board", "desktop"])
def test_there_is_no_circle(modules):
    assert set(TopologicalSorter(graph(modules)).static_order()) == modules.keys()


def test_playing_and_flashing_need_nothing_from_the_workshop():
    users = {
        name.removeprefix("chave_desktop.")
        for name, uses in graph(DESKTOP).items()
        if "workshop" not in name and any("workshop" in used for used in uses)
    }
    assert users == {"commands.bench", "commands.books"}


def test_few_modules_are_loose():
    assert len(list((ROOT / "lib/chave").glob("*.py"))) <= 4


def test_the_imports_inside_functions_are_the_listed_ones_and_each_says_why():
    late = {}
    for name, text in BOARD.items():
        functions = [one for one in ast.walk(ast.parse(text)) if isinstance(one, ast.FunctionDef)]
        for node in (node for function in functions for node in ast.walk(function)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                lines = text.splitlines()[node.lineno - 2 : node.end_lineno]
                assert "# Late: " in "".join(lines), name
                late.setdefault(name, []).extend(imported([node], BOARD) or [ast.unparse(node)])
    assert {name: " ".join(sorted(used)) for name, used in late.items()} == LATE


def parameters(function):
    return [(a.arg, ast.unparse(a.annotation).strip("'")) for a in function.args.args]


def test_each_screen_has_one_route_which_takes_what_the_screen_takes():
    """mypy checks each call of a route. This checks the routes themselves."""
    routes = {}
    for function in ast.parse(BOARD["chave.ui.routes"]).body:
        match function:
            case ast.FunctionDef(body=[ast.Return(ast.Call(func=ast.Name("Route"), args=given))]):
                passed = [given[0].value, *(argument.id for argument in given[1:])]
                assert passed == [function.name, *(a.arg for a in function.args.args)]
                routes[function.name] = parameters(function)
    assert sorted(routes) == sorted(SCREENS)
    for screen, takes in routes.items():
        body = ast.parse(BOARD[f"chave.screens.{screen}"]).body
        [kind] = [node for node in body if isinstance(node, ast.ClassDef)]
        [init] = [node for node in kind.body if getattr(node, "name", "") == "__init__"]
        init.args.args = init.args.args[2:]
        assert parameters(init) == takes, screen
    assert [name for name, text in BOARD.items() if "Route(" in text] == ["chave.ui.routes"]


def test_no_screen_holds_a_pixel_coordinate():
    """Whatever draws is placed by a box, and only layout and the widgets make or measure one."""
    for name, text in BOARD.items():
        if name.startswith(("chave.screens", "chave.ui")):
            nodes = list(ast.walk(ast.parse(text)))
            words = {getattr(node, "attr", None) or getattr(node, "id", None) for node in nodes}
            forbidden = {"Box", "at", "width", "height"} | (
                set() if "selftest" in name else {"x", "y"}
            )
            assert not words & forbidden, name


def test_what_stays_loaded_holds_on_to_nothing_that_is_forgotten():
    """Or the next screen would import a second copy of it."""
    for name in filter(navigation.stays, BOARD):
        assert all(map(navigation.stays, imported(ast.parse(BOARD[name]).body, BOARD))), name
    assert set(navigation.RESIDENT.decode().split()) <= BOARD.keys()


def test_a_screens_modules_go_when_it_closes(switch_on):
    player = switch_on("classic", "1234")
    player.play("1122")
    loaded = player.handheld.interpreter.modules
    passing = {"chave.screens.solo", "chave.draw.board", "chave.save.copies"}
    assert passing <= loaded.keys()
    player.press("start")
    player.choose("help")
    assert not passing & loaded.keys()


def test_the_solver_takes_the_saves_place_and_goes_when_it_is_done(switch_on):
    player = switch_on("codebreaker-extreme", "112233", settings={"count": 1})
    loaded, seen = player.handheld.interpreter.modules, []
    player.enter("123456")
    player.handheld.set_key("a", True)
    while "codes left" not in player.words and len(seen) < 3000:
        player.wait(1)
        seen.append(("chave.save.copies" in loaded, "rules.solver" in loaded))
    player.wait(100)
    assert (False, True) in seen and (True, True) not in seen
    assert "rules.solver" not in loaded
