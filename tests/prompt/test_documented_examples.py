"""The examples in the docs are run, so that they stay true. `...` stands for any text."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from support.command import chave

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}
MANUAL = "".join(PAGES.values())
CONSOLE = re.findall(
    r"^\$ chave ((?:score|solve|riddle) .*)\n((?:(?![$`]).*\n)*)", MANUAL, re.MULTILINE
)


def test_the_manual_has_examples():
    assert len(CONSOLE) >= 4
    assert ">>>" in PAGES["python.md"]


@pytest.mark.parametrize(("call", "shown"), CONSOLE, ids=[call for call, _ in CONSOLE])
def test_a_console_example(call, shown):
    result = chave(*shlex.split(call))
    printed = result.out + result.err
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "\n>>> " in text])
def test_a_pages_python_examples(page):
    text = PAGES[page].replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_every_link_and_picture_exists():
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
