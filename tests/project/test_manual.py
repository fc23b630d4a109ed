"""Reads the examples out of the manual and tries them, so that they stay true.

In shown output, `...` stands for any text. Flashing goes to a folder, and a window becomes a
script. What installs, waits or takes minutes is only parsed.
"""

import doctest
import os
import re
import shlex
import tomllib
import venv
from importlib import import_module, metadata
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from chave_desktop import cli, source
from chave_desktop.editable import languages
from chave_desktop.flashing import discovery
from chave_desktop.simulator import script
from support.boards import lines, pico
from support.command import chave
from support.drives import OLD_GAME, flash, make_board, use_game

ROOT = Path(__file__).resolve().parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for pattern in ("*.md", "docs/*.md", "hardware/*.md")
    for path in sorted(ROOT.glob(pattern))
}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MAKEFILE = (ROOT / "Makefile").read_text(encoding="utf-8")

FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
BLOCKS = [(page, *block) for page, text in PAGES.items() for block in FENCE.findall(text)]
PROSE = {page: FENCE.sub("", text) for page, text in PAGES.items()}
COMMANDS_PAGE = " ".join(PROSE["docs/commands.md"].split())
PLACEHOLDERS = {"ID": "classic", "NAME": "picopad", "PART": "game"}


def blocks(kind):
    return [text for _, language, text in BLOCKS if language == kind]


def quoted(text):
    return [" ".join(span.split()) for span in re.findall("`([^`]+)`", text)]


def spans(pattern, history=False):
    """What stands between backticks. The changelog is `history`: it also names what is gone."""
    pages = [text for page, text in PROSE.items() if history or page != "CHANGELOG.md"]
    return sorted({span for text in pages for span in quoted(text) if re.fullmatch(pattern, span)})


def table(page, heading):
    rows = PAGES[page].partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert rows, f"{page} has no table of {heading}"
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


def test_no_kind_of_example_is_left_out():
    kinds = {"console", "pycon", "sh", "bat", "toml", "ini", "text"}
    assert {kind for _, kind, _ in BLOCKS} == kinds
    assert all(text.startswith("$ ") for text in blocks("console"))
    assert all(text.startswith(">>> ") for text in blocks("pycon"))
    for page, text in PROSE.items():
        assert not re.search(r"```|~~~|\n\n {4}", text), page


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder to work in, with the files that the examples name, and the only board in reach."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discovery, "find_drive", lambda: tmp_path / "CIRCUITPY")
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    (tmp_path / "firmware.elf").touch()
    (tmp_path / "settings.toml").write_bytes(lines())
    return tmp_path


def at_the_desk(command):
    """Gives the command's words, with any drive that it names moved onto the desk."""
    words = shlex.split(command)
    if "--drive" in words:
        words[words.index("--drive") + 1] = "CIRCUITPY"
    return words


CONSOLE = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks("console")), re.MULTILINE)


@pytest.mark.parametrize(("call", "shown"), CONSOLE, ids=[call for call, _ in CONSOLE])
def test_a_command_prints_what_is_shown(desk, call, shown):
    program, *arguments = at_the_desk(call)
    assert program == "chave"
    result = chave(*arguments)
    printed = (result.out + result.err).replace("\r\n", "\n")
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", sorted({page for page, kind, _ in BLOCKS if kind == "pycon"}))
def test_python_gives_what_is_shown(page):
    text = PAGES[page].replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def spelt_out(line):
    """Gives the commands that a line comes to, without make and the path of .venv."""
    line = re.sub(r"^\.venv.(bin|Scripts).|^\w+=\w+ ", "", line)
    words = [PLACEHOLDERS.get(word, word) for word in shlex.split(line, comments=True)]
    if words[0] != "make":
        return [shlex.join(words)]
    targets, _, arguments = " ".join(words[1:]).partition(" ARGS=")
    recipes = dict(re.findall(r"^(\w+):.*\n((?:\t.*\n)+)", MAKEFILE, re.MULTILINE))
    recipe = "".join(recipes[target] for target in targets.split())
    recipe = recipe.replace("$(BIN)/", "").replace("$(RUN)", "python -P")
    steps = re.findall(r"\t(.*) \$\(ARGS\)$", recipe, re.MULTILINE)
    assert steps or not arguments, f"make {targets} takes no ARGS"
    return [f"{step} {arguments}".strip() for step in steps]


TYPED = [line for text in blocks("sh") + blocks("bat") for line in text.splitlines()]
TYPED += spans(r"(\w+=\w+ )?(chave|make|pip|py|pytest|python) .*", history=True)
COMMANDS = sorted({command for line in TYPED for command in spelt_out(line)})


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_accepted(desk, monkeypatch, command):
    match at_the_desk(command):
        case ["chave", "--help" | "--version" as option]:
            assert chave(option).status == 0
        case ["chave", "score" | "solve" | "riddle" | "pack" as name]:  # It is only being named.
            assert chave(name, "--help").status == 0
        case ["chave", name, *rest] if name in ("bench", "books", "trace") or "--watch" in rest:
            parse(subcommand(name), rest)
        case ["chave", "play", *rest]:
            assert chave("play", *rest, "--keys", "a").status == 0
        case ["chave", *rest]:
            use_game(monkeypatch, OLD_GAME)
            (pico if "--kit" in rest else make_board)(desk / "CIRCUITPY")
            result = chave(*rest)
            assert result.status == 0, result.err
        case ["python", "-P", "-m", module, *rest]:
            parse(import_module(module).main, rest)
        case ["py", "-m", "venv", *rest]:
            monkeypatch.setattr(venv.EnvBuilder, "create", lambda self, folder: None)
            venv.main(rest)
        case ["pip", "install", "-e", target]:
            assert re.fullmatch(r"\.\[(\w+)\]", target)[1] in PROJECT["optional-dependencies"]
        case ["pytest", *rest]:
            assert all((ROOT / word).exists() for word in rest if "/" in word)
        case _:
            pytest.fail("This test must be taught how to try that command.")


def subcommand(name):
    return cli.chave.get_command(click.Context(cli.chave), name)


def parse(command, arguments):
    command.make_context(command.name, arguments).close()


def test_each_option_that_is_named_exists():
    known = {"--help", "--version"}
    for name in cli.SUMMARIES:
        known.update(*(parameter.opts for parameter in subcommand(name).params))
    assert set(spans("--[a-z-]+")) <= known


def test_each_word_of_a_script_is_accepted():
    assert all(map(script.parse, spans(r"[a-z]+:\w+", history=True)))


def test_the_scripts_reach_the_menu_and_leave_an_ending(switch_on):
    def run(player, pattern):
        for word in script.parse(re.search(pattern, COMMANDS_PAGE)[1]):
            script.perform(player.handheld, word)

    run(player := switch_on(), r"`([^`]+)` reaches the menu")
    assert player.view.screen == "menu"
    player = switch_on("classic", "1234")
    player.send("1234")
    run(player, r"`([^`]+)` before leaving")
    player.press("b")
    assert player.view.screen != "game_over"


def test_a_line_for_the_boards_prompt_uses_only_the_firmwares_names():
    known = (ROOT / "desktop/chave_desktop/linking/names/firmware.txt").read_text(encoding="utf-8")
    (line,) = spans(r"import \w+; .*")
    assert set(compile(line, "the manual", "exec").co_names) <= set(known.split())


def test_the_ways_to_write_a_code_or_marks_mean_the_same():
    code, holes, marks, nothing = (quoted(row[1]) for row in table("docs/commands.md", "What"))
    for guess in code:
        assert chave("score", "classic", "3516", guess).out.strip() == "4,0", guess
    for guess in holes:
        assert chave("score", "codebreaker-easy", "3516", guess).out.strip() == "2,0", guess
    for ways, left in ((marks, "132 codes"), (nothing, "16 codes")):
        for way in ways:
            assert chave("solve", "classic", f"1234={way}").out.startswith(left), way


def test_each_name_of_a_colour_has_its_digit():
    for *names, digits, in_cores in table("docs/commands.md", "Colour"):
        names = ", ".join(names).split(", ")
        for name in names + digits.split(", "):
            secret = f"{digits[0]},{'2,2,2,3,3' if digits == '1' else '1,1,1,4,5'}"
            marks = chave("score", "codebreaker-extreme", secret, f"{name},.,.,.,.,.")
            assert marks.out.strip() == "1,0", name
        for name in names if in_cores else ():
            marks = chave("score", "cores-3", in_cores * 6, ",".join([name] * 6))
            assert marks.out.strip() == "6,0", name


def test_the_text_game_has_the_words_that_are_named():
    sentence = re.search(r"The words (.*?) cost no row", COMMANDS_PAGE)[1]
    for word in [*quoted(sentence), "nonsense"]:
        played = CliRunner().invoke(cli.chave, ["play", "--text"], input=f"{word}\n")
        assert (repr(word) in played.output) == (word == "nonsense"), played.output
        assert "Row 2" not in played.output


@pytest.mark.parametrize("example", blocks("toml"), ids=lambda text: text.split()[0])
def test_lines_of_settings_change_the_breadboard(desk, monkeypatch, example):
    use_game(monkeypatch, OLD_GAME)
    parts = {key.removeprefix("CHAVE_"): line for key, line in tomllib.loads(example).items()}
    flash(pico(desk / "CIRCUITPY", lines(**parts)))


@pytest.mark.parametrize("advice", spans(r"[a-z]+=\w+( [a-z]+=\w+)*"))
def test_advice_on_the_screen_changes_the_breadboard(desk, monkeypatch, advice):
    use_game(monkeypatch, OLD_GAME)
    words = f"{tomllib.loads(lines().decode())['CHAVE_DISPLAY']} {advice}".split()
    line = " ".join({word.split("=")[0]: word for word in words}.values())
    flash(pico(desk / "CIRCUITPY", lines(display=line)))


@pytest.mark.parametrize("example", blocks("ini"), ids=lambda text: text.split()[0])
def test_a_sample_of_a_language_is_one(tmp_path, monkeypatch, example):
    folder = tmp_path / languages.FOLDER
    folder.mkdir(parents=True)
    (folder / "en.txt").write_bytes((ROOT / languages.FOLDER / "en.txt").read_bytes())
    (folder / "fr.txt").write_text(example.replace(" = ", " = é"), encoding="utf-8")
    monkeypatch.setattr(source, "ROOT", tmp_path)
    read = languages.read_all()
    changed = read["fr"].texts.items() - read["en"].texts.items()
    assert len([key for key, text in changed if text[0] == "é"]) == example.count(" = ")


def test_the_map_has_only_real_screens():
    (drawing,) = blocks("text")
    screens = (ROOT / "lib/chave/screens.py").read_text(encoding="utf-8")
    assert set(re.findall(r"\w+", drawing)) <= set(re.findall(r'"(\w+)": ', screens))


def test_each_path_in_the_source_exists():
    paths = spans(r"(\.ci|desktop|docs|hardware|lib/chave|rules|tests|tools)/[a-z_0-9/.-]*")
    assert paths and not [path for path in paths if not (ROOT / path).exists()]


def anchors(path):
    text = PROSE[path.relative_to(ROOT).as_posix()]
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_each_link_leads_somewhere_and_each_page_and_picture_has_one():
    reached = {ROOT / "README.md"}
    for page, text in PROSE.items():
        for target, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", text):
            path = ((ROOT / page).parent / target).resolve() if target else ROOT / page
            assert path.exists(), f"{page}: {target}"
            assert not anchor or anchor in anchors(path), f"{page}: {target}#{anchor}"
            reached.add(path)
    pictures = [path for kind in ("png", "gif") for path in ROOT.glob(f"docs/pictures/*.{kind}")]
    assert {*(ROOT / page for page in PAGES), *pictures} <= reached


def test_the_version_is_the_packages_and_has_its_changes_listed():
    assert chave("--version").out.split() == ["chave", metadata.version("chave")]
    assert f"\n## {PROJECT['version']}\n" in PAGES["CHANGELOG.md"]
