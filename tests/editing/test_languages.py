"""What flashing, packing, the simulator and the prompt make of edited texts."""

import configparser
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from chave import texts
from chave.state.session import SETTINGS, Session
from chave_desktop.editable import languages
from chave_desktop.editable.font import PATH as FONT
from chave_desktop.editable.languages import FOLDER, LISTS
from chave_desktop.flashing import payload
from chave_desktop.source import ROOT
from support.command import chave
from support.drives import make_board, snapshot
from support.editing import (
    ENGLISH,
    PORTUGUESE,
    SAVED_AS,
    built,
    change_line,
    refusal,
    rewrite,
    save_as_cp1252,
)
from support.saves import load, record_of

TYPED, CLEAN = (ENGLISH, PORTUGUESE, FONT), built()
PLAIN, FILLED = r"^\w+ = [\w ]+$", r"^\w+ = [^{]*\{\}[^{]*$"
STRAYS = ("notes.txt", "en - Copy.txt", "DE.txt", "e1.txt", "éé.txt", "pt-br.txt", "._en.txt")


def at_the_prompt(clone, *arguments):
    """Runs the copy's own command, so that the board's modules are the copy's too."""
    environment = os.environ | {"PYTHONPATH": str(clone / "desktop"), "PYTHONUTF8": "1"}
    command = [sys.executable, "-P", "-m", "chave_desktop", *arguments]
    done = subprocess.run(command, env=environment, input="", capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout, done.stderr


def typed(path):
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(path, encoding="utf-8")
    return {f"{name}.{key}": text for name in parser for key, text in parser[name].items()}


def place_of(path, line):
    """The section and the key of a line."""
    lines = path.read_text(encoding="utf-8").split("\n")[:line]
    return f"{[one for one in lines if one.startswith('[')][-1]} {lines[-1].split()[0]}"


@pytest.mark.parametrize("code", ["en", "pt"])
def test_every_text_is_found_in_the_index(code):
    languages.use(code)
    for key, text in typed(ROOT / FOLDER / f"{code}.txt").items():
        assert texts.say(key, *range(6)) == text.replace("|", "\n").format(*range(6))


@pytest.mark.parametrize("form", SAVED_AS)
def test_however_an_editor_saves_them_the_board_gets_the_same_bytes(clone, form):
    for path in TYPED:
        rewrite(clone / path, SAVED_AS[form])
    assert built() == CLEAN


@pytest.mark.parametrize(
    ("old", "new"),
    [(" = ", "="), (" = ", "\t=  "), ("\n", "\n  "), ("\n\n", "\n"), ("\n[", "\n# {\n; é\n[ ")],
)
def test_spacing_and_comments_in_a_language_change_nothing(clone, old, new):
    for path in (ENGLISH, PORTUGUESE):
        rewrite(clone / path, lambda text: text.replace(old, new))
    assert built() == CLEAN


@pytest.mark.parametrize("path", [ENGLISH, PORTUGUESE])
@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        (PLAIN, lambda line: line.replace(" =", ":"), "'key = text'"),
        (r"^\[", lambda line: line.removesuffix("]"), "no [section] above it"),
        (r"^\[selftest", lambda line: "[again\n" + line, "'[section]'"),
        (r"^\[", lambda line: "title = Chave\n" + line, "no [section] above it"),
    ],
)
def test_a_line_that_is_no_entry_is_refused_by_its_number(clone, path, pattern, change, cause):
    line = change_line(clone / path, pattern, change)
    assert refusal().startswith(f"{clone / path}, line {line}: ")
    assert cause in refusal()


@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        (PLAIN, lambda line: line + " {", "has no partner"),
        (PLAIN, lambda line: line + " }", "has no partner"),
        (PLAIN, lambda line: line + " {name}", "'{name}' is not a placeholder"),
        (FILLED, lambda line: line.replace("{}", "{!r}"), "'{!r}' is not a placeholder"),
        (FILLED, lambda line: line + " {0}", "number all of its placeholders or none"),
        (PLAIN, lambda line: line + "ж", "the font has no 'ж'"),
        (PLAIN, lambda line: line + "\u2009!", "THIN SPACE"),
        (PLAIN, lambda line: line + "\xa0pasted" * 5, "no-break spaces join more words"),
        (PLAIN, lambda line: line.partition("=")[0] + "=", "no text after the ="),
        ("^months =", lambda line: line.rpartition("|")[0], "must have 12 items"),
        ("^months =", lambda line: line.replace("months", "monts"), "has [date_editor] months"),
        (PLAIN, lambda line: line + " {}", "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "x"), "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "{1}"), "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "{:02}"), "placeholders differ"),
    ],
)
def test_a_wrong_text_is_refused_by_its_key(clone, pattern, change, cause):
    line = change_line(clone / PORTUGUESE, pattern, change)
    assert refusal().startswith(f"{clone / PORTUGUESE}, {place_of(clone / PORTUGUESE, line)}: ")
    assert cause in refusal()


@pytest.mark.parametrize("pattern", [PLAIN, r"^\["])
def test_a_line_typed_twice_is_refused(clone, pattern):
    line = change_line(clone / PORTUGUESE, pattern, lambda line: f"{line}\n{line}")
    assert re.search(rf"pt.txt, line {line + 1}: .*(already has|comes twice)", refusal())


def test_a_translation_for_another_version_is_completed_in_english_and_says_so(clone, capsys):
    change_line(clone / PORTUGUESE, "^months =", lambda _: "calendar = Calendário")
    languages.use("pt")
    assert texts.say_item("date_editor.months", 0) == "January"
    assert texts.say("settings.this_language") == "Português"
    told = capsys.readouterr().err
    assert "[date_editor] months is missing, and will be in English" in told
    assert "[date_editor] calendar is not used" in told


def test_an_escape_sequence_in_a_spare_key_stays_text(clone, capsys):
    change_line(clone / PORTUGUESE, "^months =", lambda line: f"{line}\n\x1b]0;title\x07 = x")
    languages.read_all()
    assert r"\x1b]0;title\x07 is not used" in capsys.readouterr().err


def test_a_no_break_space_may_hold_a_sign_to_its_word(clone):
    change_line(clone / PORTUGUESE, "^left =", lambda _: "left = {}\xa0!", after="[guessing]")
    assert built() != CLEAN


@pytest.mark.parametrize(("text", "shown"), [("{{{0}}}", "{7}"), ("{0}%", "7%"), ("={0}", "=7")])
def test_a_translation_may_number_its_placeholders_and_show_any_sign(clone, text, shown):
    change_line(clone / PORTUGUESE, "^left =", lambda _: f"left = {text}", after="[guessing]")
    languages.use("pt")
    assert texts.say("guessing.left", 7) == shown


def test_a_doubled_brace_is_one_in_a_text_with_no_values(clone):
    change_line(clone / PORTUGUESE, "^this_language =", lambda _: "this_language = {{a}}")
    languages.use("pt")
    assert texts.say("settings.this_language") == "{a}"


@pytest.mark.parametrize("form", ["crlf", "cr", "no last newline"])
def test_cp1252_is_refused_at_its_first_accent(clone, form):
    line = save_as_cp1252(clone / PORTUGUESE)
    text = (clone / PORTUGUESE).read_text(encoding="cp1252")
    (clone / PORTUGUESE).write_bytes(SAVED_AS[form](text).encode("cp1252"))
    assert refusal().startswith(f"{clone / PORTUGUESE}, line {line}: this is not UTF-8")


@pytest.mark.parametrize("path", [FONT, ENGLISH])
def test_a_file_in_utf_16_an_empty_one_and_a_missing_one_are_refused(clone, path):
    (clone / path).write_bytes((ROOT / path).read_text(encoding="utf-8").encode("utf-16"))
    assert refusal().startswith(f"{clone / path}, line 1: this is not UTF-8")
    (clone / path).write_bytes(b"")
    assert refusal() == f"{clone / path}: the file is empty."
    (clone / path).unlink()
    assert refusal() == f"{clone / path}: No such file or directory."


def test_only_a_name_of_two_small_letters_is_a_language(clone):
    for name in STRAYS:
        (clone / FOLDER / name).write_bytes(b"\xe9 {")
    shutil.copy(clone / ENGLISH, clone / FOLDER / "zz.txt")
    shipped = {path for path in payload.files() if path.startswith(FOLDER) and ".py" not in path}
    assert shipped == {f"{FOLDER}/{code}.idx" for code in ("en", "pt", "zz")}


def test_each_setting_has_a_list_of_its_length():
    for name, values, _ in SETTINGS:
        if name != "marks":  # Its values are drawn.
            assert LISTS[f"settings.{name}_values" if values > 2 else "settings.switch"] == values


@pytest.mark.parametrize(("name", "language"), [("en - Copy", "en"), ("pt (cópia 2)", "pt")])
def test_a_save_with_a_copys_name_for_its_language_loads(name, language):
    session = Session()
    session.language, session.scores.name = name, "Ana"
    loaded, trouble = load(record_of(session))
    assert (trouble, loaded.language, loaded.scores.name) == (None, language, "Ana")


def write_with(command, place):
    """Each of the commands that put the game somewhere."""
    if command == "flash":
        return chave("flash", "--drive", place / "CIRCUITPY")
    if command == "pack":
        return chave("pack", place / "game.zip")
    return chave("play", "--keys", "a", "--state", place / "state")


@pytest.mark.parametrize("command", ["flash", "pack", "play"])
def test_each_command_writes_the_boards_form(clone, tmp_path, command):
    for path in TYPED:
        rewrite(clone / path, lambda text: "\ufeff" + text.rstrip().replace("\n", "\r\n"))
    drive = make_board(tmp_path / "CIRCUITPY")
    assert write_with(command, tmp_path).status == 0
    if command == "pack":
        with zipfile.ZipFile(tmp_path / "game.zip") as archive:
            archive.extractall(drive)
    written = snapshot(tmp_path / "state/CIRCUITPY" if command == "play" else drive)
    assert {path: written[path] for path in CLEAN} == CLEAN


@pytest.mark.parametrize("command", ["flash", "pack", "play"])
@pytest.mark.parametrize("path", [FONT, PORTUGUESE])
def test_each_command_refuses_a_slip_before_it_writes(clone, tmp_path, command, path):
    change_line(clone / path, r"^BBX|=", lambda line: line + "{")
    make_board(tmp_path / "place/CIRCUITPY")
    assert f"{clone / path}, " in write_with(command, tmp_path / "place").refusal
    left = {found.name for found in (tmp_path / "place").rglob("*")}
    assert left == {"CIRCUITPY", "boot_out.txt"}


def test_a_slip_does_not_stop_the_games_removal(clone, tmp_path):
    drive = make_board(tmp_path / "CIRCUITPY")
    assert write_with("flash", tmp_path).status == 0
    save_as_cp1252(clone / PORTUGUESE)
    assert chave("flash", "--remove", "--drive", drive).status == 0
    assert snapshot(drive).keys() == {"boot_out.txt", payload.SAVE}


@pytest.mark.parametrize(
    "command",
    [
        "score classic 1234 vermelho,azul,green,roxo",
        "solve classic 1122=0,0 --why --language pt",
        "riddle classic 1 --answer --language pt",
        "play --text --game classic --secret 1234",
    ],
)
def test_the_prompt_reads_the_texts_in_the_same_way(clone, command):
    clean = at_the_prompt(clone, *command.split())
    for path in (ENGLISH, PORTUGUESE):
        rewrite(clone / path, lambda text: "\ufeff" + text.replace(" = ", "=").replace("\n", "\r"))
    for name in STRAYS:
        (clone / FOLDER / name).write_bytes(b"\xe9 {")
    assert clean[1] and at_the_prompt(clone, *command.split()) == clean
    line = save_as_cp1252(clone / PORTUGUESE)
    message = f"{clone / PORTUGUESE}, line {line}: this is not UTF-8. Save the file as UTF-8."
    assert at_the_prompt(clone, *command.split()) == (1, "", f"chave: {message}\n")
