"""The books are replayed with a reader and a marker of this file's own, not the builder's."""

import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from chave_desktop.commands.books import books
from chave_desktop.workshop.bench.solver import TARGETS
from chave_desktop.workshop.bench.solver_play import rows_used
from rules import solver
from rules.solver import book
from rules.variants import VARIANTS, Variant
from support import oracle

FOLDER = Path(book.FOLDER)
WHOLE = [level for level in TARGETS if VARIANTS[level].pegs < 6]
EASY = VARIANTS["codebreaker-easy"]


def node(variant, data, number):
    """A node's guess, and the number of the node that follows each answer."""
    fields = int.from_bytes(data[11 * number : 11 * number + 9], "little")
    guess = tuple(fields >> 4 * slot & 15 for slot in range(variant.pegs))
    every = [(black, total - black) for total in range(7) for black in range(total + 1)]
    given = [marks for bit, marks in enumerate(every) if fields >> 24 + bit & 1]
    assert all(1 <= peg <= variant.colours for peg in guess)
    return guess, {marks: (fields >> 56) + index for index, marks in enumerate(given)}


def split_one_by_one(variant, secrets, guess):
    mark = getattr(oracle, variant.whites)
    parts = defaultdict(list)
    for secret in secrets:
        parts[mark(secret, guess)].append(secret)
    return parts


def split_in_bulk(variant, secrets, guess):
    slots = np.ascontiguousarray(secrets.T)  # Summing along a short axis is slow.
    black = sum((pegs == peg).view(np.int8) for pegs, peg in zip(slots, guess, strict=True))
    found = 0
    for colour in set(guess):
        held, tried = (slots == colour).sum(axis=0, dtype=np.int8), guess.count(colour)
        found += (
            np.minimum(held, tried) if variant.whites == "paired" else (held > 0) * np.int8(tried)
        )
    keys = black * 10 + found - black
    return {divmod(int(key), 10): secrets[keys == key] for key in np.flatnonzero(np.bincount(keys))}


def replay(variant, secrets, split):
    """Every line's end: its rows, the secrets left, and whether its last guess won."""
    data = Path(book.FOLDER, f"{variant.id}.bin").read_bytes()
    ends, visited = [], []
    stack = [(0, [], secrets)]
    while stack:
        number, history, left = stack.pop()
        visited.append(number)
        guess, children = node(variant, data, number)
        if number % 16 == 0:
            assert book.look_up(variant, history) == list(guess)
        parts = split(variant, left, guess)
        assert len(parts) > 1
        assert set(children) <= set(parts), "an answer that no secret gives has a node"
        for marks, part in parts.items():
            if marks in children:
                stack.append((children[marks], [*history, (list(guess), marks)], part))
            else:
                ends.append((len(history) + 1, len(part), marks[0] == variant.pegs))
    assert sorted(visited) == list(range(len(data) // 11))
    return ends


@pytest.mark.parametrize("level", WHOLE)
def test_a_whole_book_finds_every_secret_within_its_targets(level):
    variant, target = VARIANTS[level], TARGETS[level]
    secrets = oracle.secrets(variant)
    rows = []
    for played, left, won in replay(variant, secrets, split_one_by_one):
        assert left <= 2
        rows += [played] if won else range(played + 1, played + 1 + left)
    assert len(rows) == len(secrets)
    assert sum(rows) <= target.master_total
    assert max(rows) <= (target.master_worst or variant.rows)


@pytest.mark.parametrize("level", ["cores-3", "codebreaker-extreme"])
def test_a_six_peg_book_leads_nearly_every_secret_to_a_set_that_the_hint_sees_whole(level):
    variant = VARIANTS[level]
    codes = np.indices([variant.colours] * 6, np.int8).reshape(6, -1) + 1
    copies = np.max([(codes == pegs).sum(axis=0, dtype=np.int8) for pegs in codes], axis=0)
    secrets = codes.T[copies <= variant.max_repeats]
    ends = replay(variant, secrets, split_in_bulk)
    assert sum(left for _, left, _ in ends) == len(secrets)
    assert sum(left for _, left, _ in ends if left > 64) < len(secrets) / 100
    assert sum(played * left for played, left, _ in ends) / len(secrets) < 4.4


def test_the_shuffled_master_reaches_the_proven_optimum_of_classic():
    rows = Counter(rows_used(VARIANTS["classic"], "master"))
    assert sum(rows.elements()) == 5625


def test_the_books_fit_their_room():
    assert set(TARGETS) <= {path.stem for path in FOLDER.iterdir()} <= set(VARIANTS)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 600_000


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """The path where the solver now looks for the easy level's book."""
    monkeypatch.setattr(book, "FOLDER", f"{tmp_path}/")
    return tmp_path / f"{EASY.id}.bin"


def lines_of_play(data):
    """The history that reaches each node, and the node's guess, in the book's order."""
    histories, guesses = [[]], []
    for number, history in enumerate(histories):
        guess, children = node(EASY, data, number)
        guesses.append(list(guess))
        histories += [[*history, (list(guess), marks)] for marks in children]
    return list(zip(histories, guesses, strict=True))


def test_any_changed_byte_and_any_cut_is_noticed(shelf):
    data = (FOLDER / shelf.name).read_bytes()
    lines = lines_of_play(data)
    for place in range(len(data)):
        history, guess = lines[place // 11]
        changed = data[:place] + bytes([data[place] ^ (place % 255 + 1)]) + data[place + 1 :]
        for content, expected in ((data, guess), (changed, None), (data[:place], None)):
            shelf.write_bytes(content)
            assert book.look_up(EASY, history) == expected


@pytest.mark.parametrize("damage", ["missing", "zeroed", "erased", "another level's", "a folder"])
def test_without_its_book_the_master_plays_the_live_hint(shelf, damage):
    if damage == "another level's":
        shutil.copy(FOLDER / "classic.bin", shelf)
    elif damage == "a folder":
        shelf.mkdir()
    elif damage != "missing":
        shelf.write_bytes((b"\0" if damage == "zeroed" else b"\xff") * 1000)
    unshuffled = solver.Breaker(EASY, "master", lambda stop: 0)
    history = []
    while not history or history[-1][1] != (4, 0):
        guess = solver.finish(unshuffled.think(history))
        assert guess == solver.finish(solver.hint(EASY, history))
        history.append((guess, EASY.score((6, 2, 5, 3), guess)))


def test_the_command_rebuilds_a_book_byte_for_byte(tmp_path):
    result = CliRunner().invoke(books, [EASY.id, "--out", str(tmp_path)])
    assert result.exit_code == 0
    assert (tmp_path / f"{EASY.id}.bin").read_bytes() == (FOLDER / f"{EASY.id}.bin").read_bytes()


def test_the_command_builds_books_for_levels_that_were_added_without_a_recipe(shelf):
    added = [
        ("cores-4", 3, 5, 7, 2, "anywhere", False, ()),
        ("cramped", 2, 10, 2, 2, "paired", False, ()),
        ("tiny", 2, 2, 1, 1, "paired", True, ()),
    ]
    program = f"""
from chave_desktop.cli import main
from rules.variants import VARIANTS, Variant
VARIANTS.clear()
VARIANTS.update((row[0], Variant(*row)) for row in {added})
main()
"""
    subprocess.check_call([sys.executable, "-P", "-c", program, "books", "--out", shelf.parent])
    for variant in [Variant(*row) for row in added]:
        secrets = oracle.secrets(variant)
        left = [left for _, left, _ in replay(variant, secrets, split_one_by_one)]
        assert (sum(left), max(left) <= 2) == (len(secrets), True)


def test_the_command_says_when_numpy_is_missing(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "chave_desktop.workshop.books.building", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    result = CliRunner().invoke(books, ["--out", str(tmp_path)])
    assert result.exit_code == 1
    assert result.output.count("\n") == 1
    assert "needs numpy" in result.output
