"""The game itself, linked."""

import gc
import re
import weakref

import pytest

from chave_desktop import linking
from chave_desktop.flashing import compiling
from chave_desktop.linking.bytecode import Bytecode
from chave_desktop.linking.interning import last_pool_start
from chave_desktop.linking.respelling import listed
from chave_desktop.workshop.autoplay.simulated import SimulatedPlayer, flashed
from chave_desktop.workshop.autoplay.tour import tour
from support.drives import put
from support.editing import rewrite


def test_it_draws_the_sources_pictures_over_the_tour_and_its_overlays_go(tmp_path, linked_as_text):
    with SimulatedPlayer(flashed(tmp_path / "source")) as player:
        expected = [(stop, player.picture()) for stop in tour(player)]
    classes = []
    put(tmp_path / "linked/CIRCUITPY", linked_as_text)
    with SimulatedPlayer(tmp_path / "linked") as player:
        for stop, (name, picture) in zip(tour(player), expected, strict=True):
            assert (stop, player.picture()) == (name, picture)
            for module in player.handheld.interpreter.modules.values():
                if hasattr(module, "OPENS") or module.__name__ == "chave._shared":
                    classes += [weakref.ref(kind) for kind in own_classes(module)]
        del module
        gc.collect()
        assert len(classes) > 50
        assert {kind().__module__ for kind in classes if kind()} <= {"chave.menu"}
        assert not player.circuit.console


def own_classes(module):
    kinds = [one for one in vars(module).values() if isinstance(one, type)]
    return [kind for kind in kinds if kind.__module__ == module.__name__]


def test_the_same_source_gives_the_same_bytes(clone):
    first = compiling.build()
    rewrite(clone / "lib/chave/screen.py", lambda text: text + "\n")  # So that nothing is cached.
    assert compiling.build() == first


def test_a_class_that_a_route_carries_must_stay_loaded(clone):
    rewrite(clone / "lib/chave/screens.py", lambda text: text.replace(" Reason,", ""))
    with pytest.raises(linking.Unlinkable, match="can keep a Reason after its screen's code"):
        compiling.build()


@pytest.mark.parametrize(("names", "start"), [(1, 0), (20, 0), (21, 20), (620, 300), (621, 620)])
def test_the_pools_of_names_double_from_twenty(names, start):
    assert last_pool_start(names) == start


def test_only_a_librarys_overlays_bring_new_names_and_they_make_the_last_pool():
    names = {
        path: {name for name in Bytecode(data).names if isinstance(name, str)}
        for path, data in compiling.build().items()
        if path.startswith("lib/chave/")
        and path.endswith(".mpy")
        and not re.search("/_[a-z]+[0-9]", path)
    }
    [for_other_boards] = [path for path in names if "Described" in names[path]]
    del names[for_other_boards]
    at_start = set().union(*(names[path] for path in names if re.search("/_[0-9]", path)))
    in_flash = {*listed("firmware.txt"), *listed("python.txt"), *listed("spare.txt")}
    late = {path: found - at_start - in_flash for path, found in names.items()}
    with_label = {path for path in late if late[path]}
    assert with_label == {"lib/chave/notice.mpy", "lib/chave/selftest.mpy"}
    assert all(len(late[path] | at_start - in_flash) > 620 for path in with_label)
