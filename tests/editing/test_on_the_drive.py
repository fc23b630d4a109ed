"""Languages that were edited on the board's drive, where nothing checks them."""

import configparser
import shutil
import subprocess

import pytest

from chave import texts
from chave.state.session import SETTINGS, Session
from chave_desktop.editable.languages import FOLDER, LISTS
from chave_desktop.source import ROOT
from support.editing import ENGLISH, PORTUGUESE, change_line, save_as_cp1252
from support.saves import change_save, load, record_of

# Each is made in the name of the classic game, which is on the first menu.
SLIPS = {
    "a missing line": None,
    "a stray brace": lambda line: line + " {",
    "a placeholder too many": lambda line: line + " {}",
    "a named placeholder": lambda line: line + " {name}",
    "no spaces": lambda line: line.replace(" = ", "="),
}


def text_of(path, key):
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(ROOT / path, encoding="utf-8")
    return parser.get(*key.split("."))


def make_slip(path, slip):
    if slip == "cp1252":
        save_as_cp1252(path)
    elif slip == "an empty file":
        path.write_bytes(b"")
    else:
        change_line(path, "^classic =", SLIPS[slip], after="[level_name]")


@pytest.fixture
def drive(state):
    return state / "CIRCUITPY"


@pytest.mark.parametrize("slip", [*SLIPS, "cp1252", "an empty file"])
def test_a_broken_language_gives_way_to_english(switch_on, state, drive, slip):
    with change_save(state) as session:
        session.language = "pt"
    make_slip(drive / PORTUGUESE, slip)
    player = switch_on()
    player.go_to("classic")
    assert text_of(ENGLISH, "level_name.classic") in [line.words for line in player.lines()]
    player.press("start")
    player.choose("settings")
    player.go_to("language")
    player.press("left")
    assert (player.view.screen, player.app.context.session.language) == ("settings", "en")


@pytest.mark.parametrize("slip", [*SLIPS, "cp1252", "an empty file"])
def test_it_does_on_micropython_too(micropython, drive, slip):
    make_slip(drive / PORTUGUESE, slip)
    script = "import sys; sys.path.append('lib'); from chave import texts; texts.use('pt'); "
    script += "print(texts.language, texts.say('level_name.classic'))"
    printed = subprocess.check_output([micropython, "-c", script], cwd=drive, text=True)
    assert printed == f"pt {text_of(ENGLISH, 'level_name.classic')}\n"


@pytest.mark.parametrize("slip", [*SLIPS, "an empty file"])
def test_broken_english_gives_way_to_the_key_and_the_console_names_it(switch_on, drive, slip):
    make_slip(drive / ENGLISH, slip)
    player = switch_on(errors=True)
    player.to_menu()
    player.go_to("classic")
    assert "classic" in player.words
    assert "en.txt has no usable text for level_name.classic" in player.circuit.console
    player.press("start")
    player.choose("settings")
    assert player.view.screen == "settings"


@pytest.mark.parametrize("key", LISTS)
def test_an_item_that_a_list_lacks_is_given_in_english(drive, monkeypatch, key):
    name, item = key.split(".")
    change_line(drive / PORTUGUESE, f"^{item} =", lambda line: line.rpartition("|")[0], f"[{name}]")
    monkeypatch.setattr(texts, "FOLDER", str(drive / FOLDER))
    monkeypatch.setattr(texts, "language", "pt")
    monkeypatch.setattr(texts, "sections", {})
    items = [texts.say(key, item=item) for item in range(LISTS[key])]
    kept, english = text_of(PORTUGUESE, key).split("|")[:-1], text_of(ENGLISH, key).split("|")
    assert items == kept + english[-1:]


def test_each_setting_has_a_list_of_its_length():
    for name, values, _ in SETTINGS:
        if name != "marks":  # Its values are drawn.
            assert LISTS[f"settings.{name}_values" if values > 2 else "settings.switch"] == values


def test_a_copy_or_a_note_is_not_offered_and_every_choice_outlasts_the_power(switch_on, drive):
    shutil.copy(drive / ENGLISH, drive / FOLDER / "en - Copy.txt")
    (drive / FOLDER / "notes.txt").write_text("Translate the help pages.")
    chosen, player = [], switch_on()
    assert list(player.view.items) == texts.languages()
    player.to_menu()
    for _ in texts.languages():
        player = switch_on()
        player.press("start")
        player.choose("settings")
        player.go_to("language")
        player.keys("right b")
        chosen.append(switch_on().app.context.session.language)
    assert sorted(chosen) == texts.languages()


@pytest.mark.parametrize(("name", "language"), [("en - Copy", "en"), ("pt (cópia 2)", "pt")])
def test_a_save_with_a_copys_name_for_its_language_loads(name, language):
    session = Session()
    session.language, session.scores.name = name, "Ana"
    loaded, trouble = load(record_of(session))
    assert (trouble, loaded.language, loaded.scores.name) == (None, language, "Ana")
