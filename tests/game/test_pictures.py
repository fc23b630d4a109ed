from PIL import Image

from chave_desktop.simulator.pictures import enlarged
from chave_desktop.source import ROOT
from chave_desktop.workshop.autoplay import gallery


def test_the_screens_look_like_the_manuals_pictures(tmp_path):
    differing = []
    for name, picture in gallery.stills(tmp_path).items():
        with Image.open(ROOT / "docs" / "pictures" / f"{name}.png") as golden:
            if golden.convert("RGB").tobytes() != enlarged(picture, gallery.SCALE).tobytes():
                differing.append(name)
    assert not differing, "If the change is meant, run `make pictures` and look at the new ones."
