import subprocess
from importlib import metadata

import pytest

from chave_desktop.linking import link, listing_names
from chave_desktop.linking.respelling import listed
from support.linked import compiler, script


def test_the_lists_are_those_of_the_stubs():
    if not any(metadata.distributions(name="circuitpython-stubs")):
        pytest.skip("needs circuitpython-stubs, of the lint extra")
    for file, text in listing_names.lists().items():
        assert (listing_names.FOLDER / file).read_text() == text


def test_pythons_list_has_what_micropython_has(micropython):
    code = """
import builtins, collections, gc, io, sys
for module in (builtins, collections, gc, io, sys):
    for name in dir(module):
        value = getattr(module, name, None)
        print(name, *(dir(value) if isinstance(value, type) else ()))
"""
    names = subprocess.check_output([micropython, "-c", code], text=True).split()
    assert "startswith" in names
    assert {name for name in names if not name.startswith("_")} <= set(listed("python.txt"))


def test_only_our_own_names_change():
    files = script("""
        import strange
        class Thing:
            def __init__(self, panel):
                self.ours_alone = panel.theirs_alone
                self.auto_refresh = self.ap_info = self.startswith = self.in_a_string = "in_a_string"
                self.of_a_module = strange.of_a_module(its_keyword=self.ours_alone)
                self.its_keyword = self.in_a_library = self.in_a_start_file = self.in_a_path = 0
        def main():
            return Thing(1)
        """)
    files |= {
        "lib/other.py": b"def f(x): return x.in_a_library",
        "boot.py": b"print(print.in_a_start_file)",
        "rules/in_a_path.bin": b"",
    }
    assert set(link(files, compiler).names) == {"Thing", "ours_alone"}


def test_no_member_is_spelt_as_something_that_others_look_for():
    lines = "".join(f"    box.part_{number} = 0\n" for number in range(1100))
    library = {"lib/other.py": b"def f(font): return font.get_glyph"}
    names = link(script(f"def main(box):\n    box.hidden\n{lines}") | library, compiler).names
    assert len(set(names.values())) == len(names) > 800
    sought = {
        "read",
        "write",
        "readinto",
        "close",
        "deinit",
        "value",
        "keys",
        "get_glyph",
        "hidden",
    }
    assert not sought & set(names.values())
