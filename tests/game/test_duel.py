import shutil

import pytest

from chave.draw import theme
from support.oracle import code, paired
from support.tester import OFF, RED, WHITE, Tester


def set_secrets(player, white="12345", black="66778"):
    player.start("people")
    for secret in (white, black):
        player.keys("a:hold")
        player.send(secret)


def play_round(player, white, black):
    for guess in (white, black):
        player.keys("a:hold")
        player.settle()
        player.play(guess)
    player.keys("a:hold")
    player.settle()


def start_against(player, opponent, secret="12345"):
    player.start(opponent)
    player.play(secret)


def own_secret(player):
    return player.pegs_at(1, 117, 5, width=10)


def theirs(player):
    return player.board.other


def names(pegs):
    return [list(theme.PEGS)[peg - 1] for peg in (code(pegs) if isinstance(pegs, str) else pegs)]


def test_the_two_halves_and_both_answers_at_once(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold")
    player.send("6677.")
    assert "Fill every place first" in player.words
    player.send("66787")
    assert player.view.screen == "handover"
    player.keys("a:hold")
    assert "Race to crack White's code." in player.words
    assert player.pegs(0, theirs(player)) == [None] * 5
    player.play("12111")
    player.keys("a:hold wait:1000 a a:hold")
    assert own_secret(player) == names("12345")
    assert (player.marks(0, theirs(player)), player.marks(0)) == ((2, 0), (3, 2))
    assert player.lights == [RED] * 3 + [WHITE] * 2
    player.send("11111")
    player.keys("a:hold")
    assert (own_secret(player), player.pegs(-1)) == (names("66778"), [None] * 5)
    assert player.pegs_at(0, 104, 5, width=10) == names("66787")  # Rows fill from the bottom.
    assert player.pegs_at(85, 104, 5, width=10) == names("12111")
    assert player.pegs_at(79, 117, 8, width=10) == names("12345678")
    assert (player.marks(0, theirs(player)), player.marks(0)) == ((3, 2), (2, 0))
    assert player.lights == [RED, RED, OFF, OFF, OFF]


def test_marks_in_words_stand_under_their_players_name_or_bear_it(switch_on):
    player = switch_on()
    set_secrets(player)
    for row in range(1, 9):
        play_round(player, (6, row, 1, 1, 1), (row, 8, 8, 8, 8))
        player.keys("a a:hold")
        (marks,) = [line for line in player.lines() if "in place" in line.words]
        assert marks.left > 80 if row < 7 else "White: ●" in player.words
        player.pause_and("menu")
        player.press("a")


def watch_the_round_end(player):
    """Each different (opponent's pegs in, opponent's marks, own marks), as they come."""
    seen = []
    while player.view.busy or not seen:
        if player.view.screen in ("duel", "round") and player.view.animating:
            pegs = 5 - player.pegs(0, theirs(player)).count(None)
            now = pegs, sum(player.marks(0, theirs(player))), sum(player.marks(0))
            seen += [now] * (seen[-1:] != [now])
        player.wait(50)
    return seen


def test_two_people_see_the_marks_together_with_both_secrets_covered(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold")
    player.send("66111")
    player.keys("a:hold")
    player.send("12377")
    player.keys("a a a wait:2000")
    assert "Both players, look now!" in player.words
    assert own_secret(player) == player.pegs(-1) == [None] * 5
    assert player.marks(0) == player.marks(0, theirs(player)) == (0, 0)
    player.keys("a:hold")
    assert watch_the_round_end(player)[-3:] == [(5, 1, 1), (5, 2, 2), (5, 3, 2)]
    assert own_secret(player) == player.pegs(-1) == [None] * 5


def test_the_computers_pegs_drop_in_on_the_board(switch_on):
    player = switch_on()
    start_against(player, "master")
    player.send("11223")
    assert [pegs for pegs, _, _ in watch_the_round_end(player)][:5] == [1, 2, 3, 4, 5]


def test_each_strength_of_the_computer_has_a_face_of_its_own(switch_on):
    player, faces = switch_on(), set()
    for opponent in ("easy", "normal", "master"):
        start_against(player, opponent)
        face = player.picture().crop((2, 1, 14, 12))
        assert len(face.getcolors()) > 2
        faces.add(face.tobytes())
        player.pause_and("menu")
    assert len(faces) == 3


def test_rematches_keep_a_score_across_the_power_switch_until_the_menu(switch_on):
    player = switch_on()
    set_secrets(player)
    play_round(player, "66778", "11111")
    assert "White  1 - 0  Black" in player.words
    for white, black, score in [("66778", "12345", "1 - 0"), ("11111", "12345", "1 - 1")]:
        player.keys("a a:hold")
        player.send("12345")
        player.keys("a:hold")
        player.send("66778")
        player = switch_on()
        player.keys("a:hold")
        assert "1-0" in player.words
        player.send(white)
        player.keys("a:hold")
        assert "1-0" in player.words
        player.play(black)
        player.keys("a:hold")
        player.settle()
        assert f"White  {score}  Black" in player.words
    player.press("b")
    set_secrets(player)
    play_round(player, "11111", "12345")
    assert "White  0 - 1  Black" in player.words
    player.press("b")
    player.go_to("people")
    assert "Two players 1-2" in player.words


def test_two_people_get_no_aids_even_after_the_power_switch(switch_on):
    player = switch_on(settings={"count": 1, "coach": 1})
    set_secrets(player)
    play_round(player, "11111", "88888")
    player = switch_on()
    player.keys("a:hold")
    player.settle()
    assert "left" not in player.words
    player.press("start")
    assert "Resume" in player.words
    assert not {"hint", "why"} & set(player.view.items)
    player.press("b")
    player.send("11112")  # The first row has ruled it out.
    assert player.view.screen == "handover"


def test_against_the_computer_there_are_hints(switch_on):
    player = switch_on()
    start_against(player, "easy")
    player.pause_and("hint")
    assert player.view.screen == "duel"
    assert all(player.view.draft)


def test_a_secret_cannot_be_heard_as_it_is_set(switch_on):
    player, heard = switch_on(), []
    player.start("people")
    for key in ("up", "down"):
        player.keys("a:hold")
        player.tune()
        player.keys(f"{key} a " * 5)
        heard.append(player.tune())
        player.press("a")
    assert heard[0] == heard[1]


@pytest.mark.parametrize(
    ("white", "black", "verdict", "tally"),
    [
        ("66778", "11111", "White wins!", [1, 0, 0]),
        ("11111", "12345", "Black wins!", [0, 1, 0]),
        ("66778", "12345", "A draw", [0, 0, 1]),
    ],
)
def test_endings(switch_on, white, black, verdict, tally):
    player = switch_on()
    set_secrets(player)
    play_round(player, white, black)
    assert verdict in player.words
    assert (own_secret(player), player.pegs(-1)) == (names("12345"), names("66778"))
    assert player.app.context.session.scores.duels[0] == tally


def test_a_draw_when_the_rows_run_out(switch_on):
    player = switch_on()
    set_secrets(player)
    for row in range(10):
        guess = (row % 8 + 1, row // 8 + 1, 1, 1, 1)
        play_round(player, guess, guess)
        if row < 9:
            player.press("a")
    assert "A draw" in player.words


def test_giving_up_gives_the_other_the_win(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold")
    player.pause_and("abandon")
    assert "Black wins!" in player.words
    assert player.flags() == ["green"]


def test_taps_on_a_never_pass_the_hand_over_screen(switch_on):
    player = switch_on()
    set_secrets(player)
    player.keys("a:hold" + " up a" * 5 + " a a a a")
    assert player.view.screen == "handover"


def test_walking_away_from_the_computer_is_a_loss(switch_on):
    player = switch_on()
    start_against(player, "easy")
    player.play("11111")
    player.pause_and("menu")
    player.start("classic")
    assert switch_on().app.context.session.scores.duels[1] == [0, 1, 0]


def test_a_random_secret_is_shown_before_it_is_taken(switch_on):
    player = switch_on()
    player.start("people")
    player.keys("a:hold select")
    offered = player.view.draft
    assert player.pegs(0) == names(offered)
    player.keys("a a:hold select a")
    assert player.app.context.session.match.side(1).secret == offered


class Witness(Tester):
    """Keeps every frame, state of the lights and note while `watching`."""

    _refreshes = None

    def __enter__(self):
        super().__enter__()
        self.seen, self.run, self.watching = [], self._watch, False
        return self

    def _watch(self, milliseconds):
        for _ in range(milliseconds // 20):
            self.handheld.run(20)
            heard = self.tune()
            if self.watching or self.view.screen == "handover":
                self.seen.append((self._frame(), tuple(self.circuit.lights), heard))

    def _frame(self):
        if self._refreshes != self.circuit.panel.refreshes:
            self._refreshes, self._pixels = self.circuit.panel.refreshes, self.picture().tobytes()
        return self._pixels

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
        player.more("settings")
        player.choose("count")
        player.keys("b b")
        player.start("people")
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

    seen = white_sees("66778", "one")
    assert seen == white_sees("45454", "other")
    assert seen != white_sees("11111", "told")


def test_the_hand_over_screen_shows_no_peg_and_no_light(switch_on):
    player = switch_on()
    set_secrets(player)
    play_round(player, "66777", "12344")
    player.press("a")
    assert player.view.screen == "handover"
    assert [name for name, rgb in theme.PEGS.items() if player.area(rgb) and rgb] == []
    assert player.lights == [OFF] * 5


@pytest.mark.parametrize(
    ("strength", "item", "name"),
    [(1, "easy", "Rookie"), (2, "normal", "Rival"), (3, "master", "Master")],
)
def test_the_computer_has_a_name_and_a_tally_of_its_own(switch_on, strength, item, name):
    player = switch_on()
    start_against(player, item)
    assert f"{name} You" in player.words
    player.play((player.view.secret[0] % 8 + 1,) * 5)
    guess, marks = player.app.context.session.match.side(1).history[0]
    assert player.pegs(0, theirs(player)) == names(guess)
    assert player.marks(0, theirs(player)) == marks == paired(code("12345"), guess)
    player.play(player.view.secret)
    assert "You win!" in player.words
    assert player.flags() == ["green"]
    assert sum(player.app.context.session.scores.duels, []) == [
        index == 3 * strength for index in range(12)
    ]


def test_the_master_goes_on_the_same_after_the_power_switch(switch_on):
    player = switch_on()
    start_against(player, "master")
    for guess in ("11111", "11112"):
        player.send(guess)
        player.settle()
    before = player.app.context.session.match.side(1).history
    player = switch_on()
    player.settle()
    assert player.view.screen == "duel"
    assert player.app.context.session.match.side(1).history == before


def test_start_leaves_a_round_for_the_menu_and_its_marks_are_still_to_come(switch_on):
    player = switch_on()
    set_secrets(player)
    for row in ("11111", "22222"):
        player.keys("a:hold")
        player.send(row)
    player.press("start")
    assert player.view.screen == "menu"
    player.choose("continue")
    assert player.view.screen == "round"
