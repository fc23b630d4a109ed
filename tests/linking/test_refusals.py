"""The line that ends in #! is the one that the refusal must name."""

import pytest

from chave_desktop.linking import Unlinkable, link, link_as_text
from support.linked import APP, compiler, game, script, source

MAIN = "\ndef main(): pass\n"
COUNTER = "count = 0\ndef bump():\n    global count\n    count += 1\ndef read():\n    return count"
OUTSIDE = "TABLE = [1]\ndef grow():\n    TABLE.append(2)\nclass Kind: pass"


def top(text, **others):
    return script(text + MAIN, **others)


def inside(line, head="", **others):
    return script(f"{head}\ndef main(x=None):\n    pass\n    {line} #!\n", **others)


def menu(head, *lines, **more):
    return game(head + "\ndef Menu(app):\n" + "".join(f"    {line}\n" for line in lines), **more)


def start(text):
    return script(MAIN, other=COUNTER) | source({"code.py": text})


def lasting(head, member="pass", call="Kept()"):
    """The app can hold a Kept, which only the menu makes."""
    app = APP.replace("    class App:", f"    {head}\n    class App:\n        {member}")
    kept = "class Base: pass\nclass Kept(Base): #!\n    def send(self): pass"
    return menu(KEPT, call, app=app, kept=kept)


def typing(*lines):
    return "TYPE_CHECKING = False\n    if TYPE_CHECKING:" + "".join(
        f"\n        {line}" for line in lines
    )


KEPT = "from chave.kept import Kept"
ROUTE = """
    TYPE_CHECKING = False
    if TYPE_CHECKING:
        from chave.kept import Kept
    class Route:
        def __init__(self, *arguments: object) -> None:
            self.arguments = arguments
    def onward(kept: "list[Kept]") -> Route:
        return Route(kept)
"""
REFUSALS = [
    ("used as a value", inside("print(other)", "from rules import other", other="")),
    ("changed from outside", inside("other.A = 2", "from rules import other", other="A = 1")),
    ("has no B", inside("other.B", "from rules import other", other="A = 1")),
    ("has no B", top("\n\nfrom rules.other import B #!", other="A = 1")),
    ("import *", top("from rules.other import * #!", other="")),
    ("top of the file", inside("from rules.other import A", other="A = 1")),
    ("top of the file", top("try:\n    from rules.other import A #!\nfinally: pass", other="A = 1")),
    ("both imported and assigned", top("from rules.other import A #!\nA = 2", other="A = 1")),
    ("imported twice", top("from os import sep\nfrom sys import path as sep #!")),
    ("circle", top("from rules.other import A\nB = 1", other="A = 1\nfrom rules.main import B #!")),
    ("is not defined", inside("print(Pegs)", "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    Pegs = int")),
    ("not yet defined", top("A = max(1, 2) #!\ndef max(a, b): return a")),
    ("async", top("A = 1\nasync def wait(): pass #!")),
    ("lacks this statement", script("def main():\n    match 1: #!\n        case 1: pass")),
    *[(name, inside(f"{name}(x)")) for name in ("globals", "locals", "vars", "dir", "eval", "exec")],
    ("__import__", inside("__import__('os')")),
    ("__name__", inside("print(__name__)")),
    ("__name__", inside("print(type(x).__name__)")),
    ("__dict__", inside("print(getattr(x, '__dict__'))")),
    ("__getattr__", top("class A:\n    def __getattr__(self, name): pass #!")),
    ("two underscores", inside("x.__secret = 1")),
    ("sys.modules", inside("print(sys.modules)", "import sys")),
    ("sys.modules", inside("print(loaded)", "from sys import modules as loaded")),
    ("computed name", inside("getattr(x, 'a' + x)")),
    ("computed name", inside("setattr(x, x, 1)")),
    ("getattr", inside("map(getattr, x, x)")),
    ("computed names", inside("main(**x)")),
    ("into strings", top("def f(**named): pass #!")),
    ("extend only", top("from displayio import Group\nclass A(Group): pass #!")),
    ("only assignments", top("class A:\n    if 1: size = 2 #!")),
    # What runs as a module is imported.
    ("calls print", top("A = 1\nprint(A) #!")),
    ("calls print", top("def f(): print(1)\nA = [f()] #!")),
    ("calls print", top("A = sorted([1], key=print) #!")),
    ("calls print", top("class A:\n    def __init__(self): print(1)\nclass B(A): pass\nb = B() #!")),
    ("calls open", top("class A: #!\n    file = open('a')")),
    ("calls open", top("def f(file=open('a')): pass #!")),
    ("calls monotonic", top("import time\nSTART = time.monotonic() #!")),
    ("state of supervisor", top("import supervisor\nsupervisor.runtime.autoreload = False #!")),
    ("raises", top("if 1: raise ValueError #!")),
    ("changes count", top("from rules.other import bump\nbump() #!", other=COUNTER)),
    ("reads count", top("from rules.other import read\nA = read() #!", other=COUNTER)),
    ("reads TABLE", top("from rules.other import TABLE\nA = len(TABLE) #!", other=OUTSIDE)),
    ("reads TABLE", top("from rules.other import grow\ngrow() #!", other=OUTSIDE)),
    ("reads ALL", top("ALL = []\ndef note(f):\n    ALL.append(f)\n@note\ndef f(): pass #!")),
    ("from elsewhere", top("from rules.other import A\nA.append(1) #!", other="A = []")),
    ("from elsewhere", top("from rules.other import A\nB = A\nB[0] = 1 #!", other="A = [0]")),
    ("from elsewhere", top("from rules.other import Kind\nKind.size = 1 #!", other=OUTSIDE)),
    ("changes Kind", top("from rules.other import Kind\ndef f():\n    Kind.size = 1\nf() #!", other=OUTSIDE)),
    ("reads A", top("def fill(a): a.append(1)\nfrom rules.other import A\nfill(A) #!", other="A = []")),
    ("assert", inside("assert x.pop()")),
    ("defines nothing", top("def check(): return 1 / 0\ncheck() #!")),
    ("changes one", top("class A: pass\ndef mark(one): one.a = 1\nB = mark(A) #!")),
    ("reads A", top("class A:\n    n = 0\ndef f(): A.n += 1\nB = A.n #!")),
    ("also a module", script(MAIN, __init__="A = 1\nmain = 2 #!")),
    ("assert", inside("assert (x := 1)")),
    ("assert", inside("assert bump()", "from rules.other import bump", other=COUNTER)),
    # Globals that change.
    ("only rules.other may", inside("print(count)", "from rules.other import count", other=COUNTER)),
    ("only rules.other may", inside("other.count", "from rules import other", other=COUNTER)),
    ("first value", inside("global count")),
    ("can't import count", start("print(1)\nfrom rules.other import count #!")),
    ("not the module", start("from rules import other #!")),
    ("defines no gone", start("from rules.other import gone #!")),
    ("computed name", start("import gc\nx = 1\ngetattr(x, x) #!")),
    (
        "Add read to STAY_LOADED",
        menu("from chave.tally import read", "read()", staying="bump", imports="from chave.tally import bump", tally=COUNTER + " #!"),
    ),
    # State in an overlay.
    ("Add count", menu("count = 0", "global count #!", "count += 1")),
    ("Add SEEN", menu("SEEN = []", "SEEN.append(1) #!")),
    ("Add SEEN", menu("SEEN = {}", "SEEN[1] = 2 #!")),
    ("Add SEEN", menu("SEEN = []", "mine = SEEN", "mine += [1] #!")),
    ("Add SEEN", menu("SEEN = ([], [])", "for one in SEEN:", "    one.append(1) #!")),
    ("Add SEEN", menu("SEEN = [[]]", "SEEN[:][0].append(1) #!")),
    ("Add SEEN", menu("SEEN = bytearray(1)\ndef fill(data):\n    data[0] = 1 #!", "fill(SEEN)")),
    ("Add SEEN", menu("SEEN = []\ndef get():\n    return SEEN", "get().append(1) #!")),
    ("Add SEEN", menu("SEEN = []", "app.seen = SEEN", "app.seen.append(1) #!")),
    ("Add note", menu("def note(seen=[]):\n    seen.append(1) #!", "note()")),
    ("Add Menu", game("class Menu:\n    n = 0\n    def __init__(self, app):\n        Menu.n += 1 #!")),
    ("Add Menu", game("class Menu:\n    def __init__(self, app):\n        type(self).n = 1 #!")),
    ("Add Menu", game("class Menu:\n    a = []\n    def __init__(self, app):\n        self.a.append(1) #!")),
    ("Add ONE", menu("class A: pass\nONE = A() #!", "print(ONE)")),
    ("Add TURNS", menu("TURNS = iter((1, 2)) #!", "print(next(TURNS))")),
    ("Add ROW", menu("ROW = (1, 2)", "print(app.row is ROW) #!")),
    # Objects that outlive their overlay.
    ("App can keep a Kept", lasting(typing(KEPT), 'kept: "Kept | None" = None')),
    ("App can keep a Kept", lasting(typing(KEPT, "Many = list[Kept]"), 'kept: "Many"')),
    ("App can keep a Kept", lasting(typing(KEPT), 'def keep(self, kept: "Kept"): pass')),
    ("App can keep a Kept", lasting("from chave.kept import Base", "def make(self): self.a = Base()")),
    ("App can keep a Kept", lasting(typing("class Sender(Protocol):", "    def send(self): ..."), 'a: "Sender"')),
    (
        "Route can keep a Kept",
        lasting("from chave.route import Route", "def go(self): Route()")
        | source({"lib/chave/route.py": ROUTE, "lib/chave/menu.py": f"{KEPT}\nfrom chave.route import onward\ndef Menu(app): onward([Kept()])"}),
    ),
    # The declarations.
    ("only use of SCREENS", menu("", "pass", app="from chave.screens import SCREENS\nclass App:\n    def run(self): len(SCREENS) #!")),
    ("small letters", menu("", "pass", screens="from chave.menu import Menu\nSCREENS = {\n'A b': Menu} #!")),
    ("only the name", menu("", "pass", screens="SCREENS = {\n'a': lambda app: 1} #!")),
    ("screen and a folder", menu("", "pass", screens="from chave.menu import Menu\nSCREENS = {'texts': Menu} #!") | {"lib/chave/texts/en.txt": b""}),
    # Slips.
    ("SyntaxError", top("A = 1\nB = = 2 #!")),
    ("SyntaxError", top("A = 1\nreturn #!")),
    ("UTF-8", script(b"A = 1\nB = '\xe9' #!\n")),
    ("zero byte", script(b"A = 1\n\0 #!\n")),
]  # fmt: skip


def marked(files):
    (place,) = [
        (path, number)
        for path, text in files.items()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith(b"#!")
    ]
    return place


@pytest.mark.parametrize(("reason", "files"), REFUSALS, ids=[reason for reason, _ in REFUSALS])
def test_refusal(reason, files):
    with pytest.raises(Unlinkable) as caught:
        link_as_text(files)
    assert reason in caught.value.reason
    assert caught.value.message.startswith("{}, line {}: ".format(*marked(files)))


@pytest.mark.parametrize(
    "files",
    [
        script(
            '"""Words.\n\nMore."""\n\n\ndef main():\n    # Why.\n    a = ()\n\n    return [*a] #!'
        ),
        menu("A = (\n1,\n)", "if A:", "    pass", "elif [*A]: #!", "    pass"),
        start("from rules.main import (\n    main,\n)\nprint([*()]) #!"),
        top("") | source({"lib/neopixel.py": "A = ()\nB = [*A] #!"}),
    ],
)
def test_the_boards_compiler_complains_of_the_sources_line(files):
    with pytest.raises(Unlinkable, match="the board's compiler") as caught:
        link(files, compiler)
    assert (caught.value.file, caught.value.line) == marked(files)


def test_the_advice_is_enough():
    files = lasting(typing(KEPT), 'kept: "Kept | None" = None')
    screens = game("", "Kept", KEPT)["lib/chave/screens.py"]
    assert (
        b"class Kept" in link_as_text(files | {"lib/chave/screens.py": screens})["lib/chave/_1.py"]
    )


def test_a_widget_that_only_a_screen_holds_stays_in_its_overlay():
    app = APP.replace(
        "    class App:",
        '    from chave.others import Screen\n    class App:\n        screen: "Screen | None"',
    )
    files = game(
        """
        from chave.others import Screen
        class Dial: pass
        class Menu(Screen):
            def __init__(self, app: object) -> None:
                self.dial: Dial = Dial()
        """,
        app=app,
    )
    assert b"class Dial" in link_as_text(files)["lib/chave/menu.py"]
