"""What flashing, packing, the simulator and the prompt make of edited files."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from chave import texts
from chave_desktop import editable, source
from chave_desktop.editable.languages import FOLDER
from chave_desktop.editable.pictures import PICTURES
from chave_desktop.editable.reading import Slip
from chave_desktop.flashing import payload
from chave_desktop.source import ROOT
from support.command import chave
from support.drives import make_board, snapshot
from support.editing import (
    ENGLISH,
    PORTUGUESE,
    SAVED_AS,
    change_line,
    copy_game,
    rewrite,
    save_as_cp1252,
)

PATHS = [picture.path for picture in PICTURES]
PATHS += [f"{FOLDER}/{code}.txt" for code in texts.languages()]
CLEAN = {path: (ROOT / path).read_bytes() for path in PATHS}
PLAIN, FILLED = r"^\w+ = [\w ]+$", r"^\w+ = [^{]*\{\}[^{]*$"
STRAYS = ("notes.txt", "en - Copy.txt", "DE.txt", "e1.txt", "éé.txt", "pt-br.txt", "._en.txt")
each_picture = pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.path)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "ROOT", copy_game(tmp_path / "game"))
    return source.ROOT


def refusal():
    with pytest.raises(Slip) as caught:
        editable.checked()
    return caught.value.message


def at_the_prompt(game, *arguments):
    """Runs the copy's own command, so that the board's modules are the copy's too."""
    environment = os.environ | {"PYTHONPATH": str(game / "desktop"), "PYTHONUTF8": "1"}
    command = [sys.executable, "-P", "-m", "chave_desktop", *arguments]
    done = subprocess.run(command, env=environment, input="", capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout, done.stderr


def test_every_text_file_of_the_game_is_checked_and_is_in_the_boards_form():
    shipped = {path for path in payload.unchecked_files() if path.endswith(".txt")}
    assert shipped - {payload.DATE} == CLEAN.keys()
    assert editable.checked() == CLEAN


@pytest.mark.parametrize("form", SAVED_AS)
def test_however_an_editor_saves_them_the_board_gets_the_same_bytes(game, form):
    for path in PATHS:
        rewrite(game / path, SAVED_AS[form])
    assert editable.checked() == CLEAN


@pytest.mark.parametrize(
    ("old", "new"),
    [(" = ", "="), (" = ", "\t=  "), ("\n", "\n  "), ("\n\n", "\n"), ("\n[", "\n# {\n; é\n[ ")],
)
def test_spacing_and_comments_in_a_language_change_nothing(game, old, new):
    for path in (ENGLISH, PORTUGUESE):
        rewrite(game / path, lambda text: text.replace(old, new))
    assert editable.checked() == CLEAN


@each_picture
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda row: row[1:], "must have {columns} characters"),
        (lambda row: row + row[0], "must have {columns} characters"),
        (lambda row: "\n" + row, "this one has 0"),
        (lambda row: row[:2] + " " + row[3:], "column 3 has ' ' (U+0020 SPACE)"),
        (lambda row: row[:2] + "█" + row[3:], "column 3 has '█'"),
    ],
)
def test_a_wrong_row_of_a_picture_is_refused(game, picture, change, cause):
    rows = CLEAN[picture.path].decode().split("\n")
    rows[4] = change(rows[4])
    (game / picture.path).write_bytes("\n".join(rows).encode())
    assert refusal().startswith(f"{game / picture.path}, line 5: ")
    assert cause.format(columns=picture.columns) in refusal()


@each_picture
@pytest.mark.parametrize("more", [-1, 1])
def test_a_picture_of_the_wrong_height_is_refused(game, picture, more):
    rows = picture.rows + more
    (game / picture.path).write_text((picture.characters[0] * picture.columns + "\n") * rows)
    cause = f"the picture must have {picture.rows} lines, and it has {rows}."
    assert refusal() == f"{game / picture.path}, line {rows}: {cause}"


@pytest.mark.parametrize("path", [ENGLISH, PORTUGUESE])
@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        (PLAIN, lambda line: line + " {", "has no partner"),
        (PLAIN, lambda line: line + " }", "has no partner"),
        (PLAIN, lambda line: line + " {name}", "'{name}' is not a placeholder"),
        (FILLED, lambda line: line.replace("{}", "{!r}"), "'{!r}' is not a placeholder"),
        (FILLED, lambda line: line + " {0}", "number all of its placeholders or none"),
        (PLAIN, lambda line: line + "ж", "the font has no 'ж'"),
        (PLAIN, lambda line: line + "\xa0!", "NO-BREAK SPACE"),
        (PLAIN, lambda line: line.replace(" =", ":"), "'key = text'"),
        (PLAIN, lambda line: line.partition("=")[0] + "=", "no text after the ="),
        (r"^\[", lambda line: line.removesuffix("]"), "'[section]'"),
        (r"^\[", lambda line: "title = Chave\n" + line, "'title' has no [section] above it"),
        ("^months =", lambda line: line.rpartition("|")[0], "must have 12 items"),
    ],
)
def test_a_wrong_line_of_a_language_is_refused(game, path, pattern, change, cause):
    line = change_line(game / path, pattern, change)
    assert refusal().startswith(f"{game / path}, line {line}: ")
    assert cause in refusal()


@pytest.mark.parametrize(
    ("pattern", "change", "cause"),
    [
        (PLAIN, lambda line: "odd" + line, "en.txt has no 'odd"),
        (r"^\[", lambda line: "[odd]", "en.txt has no [odd]"),
        (PLAIN, lambda line: line + " {}", "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "x"), "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "{1}"), "placeholders differ"),
        (FILLED, lambda line: line.replace("{}", "{:02}"), "placeholders differ"),
    ],
)
def test_a_line_that_differs_from_the_english_is_refused(game, pattern, change, cause):
    line = change_line(game / PORTUGUESE, pattern, change)
    assert refusal().startswith(f"{game / PORTUGUESE}, line {line}: ")
    assert cause in refusal()


@pytest.mark.parametrize("pattern", [PLAIN, r"^\["])
def test_a_line_typed_twice_is_refused(game, pattern):
    line = change_line(game / PORTUGUESE, pattern, lambda line: f"{line}\n{line}")
    assert re.search(rf"pt.txt, line {line + 1}: .*already.* line {line}\.$", refusal())


def test_a_missing_line_is_named_at_its_section(game):
    line = change_line(game / PORTUGUESE, "=", None)
    heading, lost = CLEAN[PORTUGUESE].decode().split("\n")[line - 2 : line]
    assert f"pt.txt, line {line - 1}: {heading} lacks '{lost.split()[0]}'" in refusal()


def test_a_missing_section_is_named(game):
    kept, _, lost = CLEAN[PORTUGUESE].rpartition(b"\n[")
    (game / PORTUGUESE).write_bytes(kept)
    line, heading = len(kept.splitlines()), f"[{lost.decode().split()[0]}"
    assert f"pt.txt, line {line}: the file ends without {heading}" in refusal()


def test_a_translation_may_number_its_placeholders_and_show_a_brace(game):
    change_line(game / PORTUGUESE, FILLED, lambda line: line.replace("{}", "{{{0}}}"))
    assert b"{{{0}}}" in editable.checked()[PORTUGUESE]


@pytest.mark.parametrize("form", ["crlf", "cr", "no last newline"])
def test_cp1252_is_refused_at_its_first_accent(game, form):
    line = save_as_cp1252(game / PORTUGUESE)
    text = (game / PORTUGUESE).read_text(encoding="cp1252")
    (game / PORTUGUESE).write_bytes(SAVED_AS[form](text).encode("cp1252"))
    assert refusal().startswith(f"{game / PORTUGUESE}, line {line}: this is not UTF-8")


@pytest.mark.parametrize("path", [PATHS[0], ENGLISH])
def test_a_file_in_utf_16_an_empty_one_and_a_missing_one_are_refused(game, path):
    (game / path).write_bytes(CLEAN[path].decode().encode("utf-16"))
    assert refusal().startswith(f"{game / path}, line 1: this is not UTF-8")
    (game / path).write_bytes(b"")
    assert refusal() == f"{game / path}, line 1: the file is empty."
    (game / path).unlink()
    assert refusal() == f"{game / path}: No such file or directory."


def test_only_a_name_of_two_small_letters_is_a_language(game):
    for name in STRAYS:
        (game / FOLDER / name).write_bytes(b"\xe9 {")
    shutil.copy(game / ENGLISH, game / FOLDER / "zz.txt")
    shipped = {path for path in payload.files() if path.endswith(".txt")}
    assert shipped == {*CLEAN, payload.DATE, f"{FOLDER}/zz.txt"}


def write_with(command, place):
    """Each of the commands that put the game somewhere."""
    if command == "flash":
        return chave("flash", "--drive", place / "CIRCUITPY")
    if command == "pack":
        return chave("pack", place / "game.zip")
    return chave("play", "--keys", "a", "--state", place / "state")


@pytest.mark.parametrize("command", ["flash", "pack", "play"])
def test_each_command_writes_the_boards_form(game, tmp_path, command):
    for path in PATHS:
        rewrite(game / path, lambda text: "\ufeff" + text.rstrip().replace("\n", "\r\n"))
    drive = make_board(tmp_path / "CIRCUITPY")
    assert write_with(command, tmp_path).status == 0
    if command == "pack":
        with zipfile.ZipFile(tmp_path / "game.zip") as archive:
            archive.extractall(drive)
    written = snapshot(tmp_path / "state/CIRCUITPY" if command == "play" else drive)
    assert {path: written[path] for path in PATHS} == CLEAN


@pytest.mark.parametrize("command", ["flash", "pack", "play"])
@pytest.mark.parametrize("path", [PATHS[0], PORTUGUESE])
def test_each_command_refuses_a_slip_before_it_writes(game, tmp_path, command, path):
    line = change_line(game / path, r"^[^[]", lambda line: line + "{")
    make_board(tmp_path / "place/CIRCUITPY")
    assert f"{game / path}, line {line}: " in write_with(command, tmp_path / "place").refusal
    left = {found.name for found in (tmp_path / "place").rglob("*")}
    assert left == {"CIRCUITPY", "boot_out.txt"}


def test_a_slip_does_not_stop_the_games_removal(game, tmp_path):
    drive = make_board(tmp_path / "CIRCUITPY")
    assert write_with("flash", tmp_path).status == 0
    save_as_cp1252(game / PORTUGUESE)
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
def test_the_prompt_reads_the_texts_in_the_same_way(game, command):
    clean = at_the_prompt(game, *command.split())
    for path in (ENGLISH, PORTUGUESE):
        rewrite(game / path, lambda text: "\ufeff" + text.replace(" = ", "=").replace("\n", "\r"))
    for name in STRAYS:
        (game / FOLDER / name).write_bytes(b"\xe9 {")
    assert clean[1] and at_the_prompt(game, *command.split()) == clean
    line = save_as_cp1252(game / PORTUGUESE)
    message = f"{game / PORTUGUESE}, line {line}: this is not UTF-8. Save the file as UTF-8."
    assert at_the_prompt(game, *command.split()) == (1, "", f"chave: {message}\n")
