"""Published games, played through code.py by the buttons."""

import pytest

from support.oracle import code
from support.tester import OFF, RED, WHITE

CORES = [None, "red", "green", "yellow", "blue", "pink", "turquoise"]
CLASSIC = [None, "red", "yellow", "blue", "orange", "purple", "green"]
GAMES = [
    ("cores-1", CORES, "3123", "1114=12 1332=04 2155=11 2616=02 3121=31 3123=40"),
    ("cores-1", CORES, "2531", "3336=12 3442=02 2311=22 5321=13 2531=40"),
    ("classic", CLASSIC, "3632", "1122=10 1344=01 3526=12 1462=11 3632=40"),
]


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
@pytest.mark.parametrize(("level", "palette", "secret", "rows"), GAMES)
def test_played_to_the_win(switch_on, board, level, palette, secret, rows):
    player = switch_on(level, secret, board_id=board)
    player.circuit.panel.lazy = False
    for line, row in enumerate(rows.split()):
        assert player.pegs(-1) == [None] * 4
        guess, black, white = row[:4], int(row[5]), int(row[6])
        player.send(guess)
        player.wait(400)  # With the rest of the hold, half a second after sending.
        assert player.pegs(line) == [palette[peg] for peg in code(guess)]
        assert player.marks(line) == (black, white)
        assert player.lights == [RED] * black + [WHITE] * white + [OFF] * (5 - black - white)
    player.settle()
    assert player.pegs(-1) == [palette[peg] for peg in code(secret)]
    assert player.flags() == ["green"]
    assert f"Cracked it! {line + 1} rows" in player.words


def test_codes_left_in_knuths_game(switch_on):
    player = switch_on("classic", "3632", settings={"count": 1})
    for guess, left in [("1122", 256), ("1344", 44), ("3526", 7), ("1462", 1)]:
        player.play(guess)
        assert f" {left} code{'s' * (left > 1)} left" in player.words
