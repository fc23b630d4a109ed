import shutil

import pytest

from chave.widgets import theme
from support.oracle import code, paired
from support.tester import OFF, RED, WHITE, Tester

THEIRS, MINE = 1, 88  # Where each half's pegs start.


def set_secrets(player, white="12345", black="66778"):
    player.choose("logik")
    for secret in (white, black):
        player.keys("a:hold")
        player.send(secret)


def play_round(player, white, black):
    for guess in (white, black):
        player.keys("a:hold")
        player.send(guess)


def names(pegs):
    return [list(theme.PEGS)[peg - 1] for peg in code(pegs)]


def test_the_two_halves_and_both_answers_at_once(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold")
    player.send("6677.")
    assert "The row must be full" in player.words
    player.send("66787")
    assert player.view.screen == "handover"
    player.keys("a:hold")
    assert "Black 1/10 ● paired" in player.words
    assert player.pegs_at(THEIRS, 14, 5) == [None] * 5
    player.send("12111")
    player.wait(1200)
    assert player.pegs_at(THEIRS, 1, 5) == names("66778")
    assert player.pegs_at(THEIRS, 14, 5) == names("66787")
    assert player.pegs_at(MINE, 1, 5) == [None] * 5
    assert player.pegs_at(MINE, 14, 5) == names("12111")
    assert (player.marks_at(THEIRS + 56, 14, 5), player.marks_at(MINE + 56, 14, 5)) == (
        (3, 2),
        (2, 0),
    )
    assert player.lights == [RED, RED, OFF, OFF, OFF]
    player.keys("a a:hold")
    assert player.pegs_at(THEIRS, 1, 5) == names("12345")
    assert (player.marks_at(THEIRS + 56, 14, 5), player.marks_at(MINE + 56, 14, 5)) == (
        (2, 0),
        (3, 2),
    )
    assert player.lights == [RED] * 3 + [WHITE] * 2


@pytest.mark.parametrize(
    ("white", "black", "verdict", "tally"),
    [
        ("66778", "11111", "White wins!", [1, 0, 0]),
        ("11111", "12345", "Black wins!", [0, 1, 0]),
        ("66778", "12345", "A draw: both found it", [0, 0, 1]),
    ],
)
def test_endings(switch_on, white, black, verdict, tally):
    player = switch_on()
    set_secrets(player)
    play_round(player, white, black)
    assert verdict in player.words
    assert (player.pegs_at(THEIRS, 1, 5), player.pegs_at(MINE, 1, 5)) == (
        names("12345"),
        names("66778"),
    )
    assert player.app.context.session.scores.duels[0] == tally


def test_a_draw_when_the_rows_run_out(switch_on):
    player = switch_on()
    set_secrets(player)
    for row in range(10):
        guess = (row % 8 + 1, row // 8 + 1, 1, 1, 1)
        play_round(player, guess, guess)
        if row < 9:
            player.press("a")
    assert "A draw: the rows ran out" in player.words


def test_giving_up_gives_the_other_the_win(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold start")
    player.choose("abandon")
    player.press("a")
    assert "Black wins!" in player.words
    assert player.pegs_at(THEIRS + 57, -1, 1) + player.pegs_at(MINE + 57, -1, 1) == ["green", "red"]


def test_taps_on_a_never_pass_the_hand_over_screen(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold" + " up a" * 5 + " a a a a")
    assert player.view.screen == "handover"


def test_walking_away_from_the_computer_is_a_loss(switch_on):
    player = switch_on()
    player.go_to("logik")
    player.keys("right a select a")
    player.send("11111")
    player.settle()
    player.keys("start up a down a a")
    assert switch_on().app.context.session.scores.duels[1] == [0, 1, 0]


def test_a_random_secret_is_shown_before_it_is_taken(switch_on):
    player = switch_on()
    player.choose("logik")
    player.keys("a:hold select")
    offered = player.view.draft
    assert None not in player.pegs_at(47, 56, 5)
    player.keys("a a:hold select a")
    assert player.app.context.session.match.side(1).secret == offered


class Witness(Tester):
    """Keeps every frame, state of the lights and note while `watching`."""

    def __enter__(self):
        super().__enter__()
        self.seen, self.run, self.watching = [], self._watch, False
        return self

    def _watch(self, milliseconds):
        for _ in range(milliseconds // 20):
            self.handheld.run(20)
            heard = self.tune()
            if self.watching or self.view.screen == "handover":
                self.seen.append((self.picture().tobytes(), tuple(self.circuit.lights), heard))

    def turn(self, pegs, watching):
        """From the hand-over screen to the next. The other's presses take no time on our clock."""
        self.watching = watching
        run, self.run = self.run, self.run if watching else self.handheld.run
        self.keys("a:hold")
        self.settle()
        self.send(pegs)
        self.run, self.watching = run, False
        if not watching:
            self.handheld.run(1500)
            self.tune()
        self.wait(200)


def witnessed(state, folder, turns):
    with Witness(shutil.copytree(state, folder)) as player:
        player.choose("settings")
        player.choose("count")
        player.press("b")
        player.choose("logik")
        for pegs, watching in turns:
            player.turn(pegs, watching)
    return player.seen


@pytest.mark.parametrize(
    ("one", "other"),
    [
        # White can't tell Black's secrets apart, though the first guess finds one of them.
        (
            [("12345", True), ("66778", False), ("66778", True)],
            [("12345", True), ("11111", False), ("66778", True)],
        ),
        # Black can't tell White's secrets apart, nor whether White's waiting guess has won.
        (
            [("12345", False), ("66778", True), ("66778", False), ("88888", True)],
            [("54321", False), ("66778", True), ("11111", False), ("88888", True)],
        ),
    ],
    ids=["white", "black"],
)
def test_nothing_leaks(state, tmp_path, one, other):
    # Black's last press sends the row, and then the answers are rightly known: stop short of it.
    one, other = ([*turns[:3], *[("8888.", True)] * len(turns[3:])] for turns in (one, other))
    seen = witnessed(state, tmp_path / "one", one)
    assert len({frame for frame, _, _ in seen}) > 10
    assert seen == witnessed(state, tmp_path / "other", other)


def test_a_later_round_leaks_nothing_either(state, tmp_path):
    def white_sees(black_secret, folder):
        with Witness(shutil.copytree(state, tmp_path / folder)) as player:
            set_secrets(player, black=black_secret)
            play_round(player, "11223", "88888")
            player.handheld.run(2000)
            player.press("a")
            player.seen.clear()
            player.turn("66778", watching=True)
        return player.seen

    assert white_sees("66778", "one") == white_sees("45454", "other")
    assert white_sees("66778", "same") != white_sees("11111", "told")


def test_the_hand_over_screen_shows_no_peg_and_no_light(switch_on):
    player = switch_on()
    set_secrets(player)
    play_round(player, "66777", "12344")
    player.press("a")
    colours = {pixel for _, pixel in player.picture().getcolors()}
    assert all(max(pixel) - min(pixel) < 45 for pixel in colours)
    assert player.lights == [OFF] * 5


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_the_computer_plays_black_and_has_a_tally_of_its_own(switch_on, strength):
    player = switch_on()
    player.go_to("logik")
    player.keys("right " * strength + "a")
    player.send("12345")
    player.send((player.view.secret[0] % 8 + 1,) * 5)
    player.settle()
    guess, marks = player.app.context.session.match.side(1).history[0]
    assert player.marks_at(THEIRS + 56, 14, 5) == marks == paired(code("12345"), guess)
    player.send(player.view.secret)
    player.settle()
    assert "You win!" in player.words
    assert sum(player.app.context.session.scores.duels, []) == [
        index == 3 * strength for index in range(12)
    ]


def test_the_master_goes_on_the_same_after_the_power_switch(switch_on):
    player = switch_on()
    player.go_to("logik")
    player.keys("left a")
    player.send("12345")
    for guess in ("11111", "11112"):
        player.send(guess)
        player.settle()
    before = player.app.context.session.match.side(1).history
    player = switch_on()
    player.settle()
    assert player.view.screen == "duel"
    assert player.app.context.session.match.side(1).history == before
