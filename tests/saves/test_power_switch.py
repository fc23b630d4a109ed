import shutil
from pathlib import Path

import pytest

from chave.save.format import VERSION
from chave_desktop.simulator.circuit import PowerCut
from chave_desktop.simulator.priming import prime, saved
from chave_desktop.workshop.autoplay.fullest import fullest_state
from rules.variants import VARIANTS
from support.oracle import code
from support.saves import contents, mirror_of, sealed
from support.tester import Tester


def failing_at(wanted, error=PowerCut):
    def on_flash_step(step):
        if step == wanted:
            raise error

    return on_flash_step


def pause_and(player, item):
    player.press("start")
    player.choose(item)


def test_a_solo_game_resumes_at_the_same_board(switch_on):
    player = switch_on()
    player.start("codebreaker-hard")
    for guess in ("1122.", "34567"):
        player.send(guess)
    player.wait(1500)
    before = player.picture().tobytes(), player.lights
    player = switch_on()
    assert (player.picture().tobytes(), player.lights) == before


def test_a_duel_resumes_at_its_hand_over_screen(switch_on):
    player = switch_on()
    player.start("people")
    player.keys("a:hold select a a:hold select a")
    player = switch_on()
    assert player.view.screen == "handover"
    player.keys("a:hold")
    player.send("12345")
    player.keys("a:hold")
    player = switch_on()
    assert player.view.screen == "handover"
    player.keys("a:hold")
    assert (player.view.screen, player.app.screen.player) == ("duel", 1)
    assert player.app.context.session.match.game.waiting == code("12345")


def test_the_menu_keeps_the_game_and_starting_another_asks_first(switch_on):
    player = switch_on("classic", "1234")
    player.send("1111")
    pause_and(player, "menu")
    player.choose("codebreaker-easy")
    assert "End the game in progress" in player.words
    player.press("b")
    player.choose("continue")
    assert (player.view.level, player.view.rows) == ("classic", 1)
    pause_and(player, "menu")
    player.start("codebreaker-easy")
    assert switch_on().view.level == "codebreaker-easy"


def test_one_write_for_each_row_and_none_when_nothing_changed(switch_on):
    switch_on().to_menu()
    player = switch_on()
    player.press("start")
    player.choose("settings")
    player.wait(2000)
    player.keys("b b")
    player.start("classic")
    assert player.circuit.nvm_writes == 0
    for row, guess in enumerate(("1111", "2222", player.view.secret), 1):
        player.send(guess)
        player.wait(3000)
        assert player.circuit.nvm_writes == row
    player.keys("b b")
    player = switch_on()
    player.press("start")
    player.choose("settings")
    player.keys("down a a b")
    assert (player.view.screen, player.circuit.nvm_writes) == ("more", 0)


@pytest.mark.parametrize("item", ["custom", "puzzle", "reverse", "lessons", "riddles"])
def test_where_the_menu_was_left_never_costs_a_write(switch_on, item):
    switch_on().to_menu()
    player = switch_on()
    player.choose(item)
    player.keys("b start")
    player.choose("settings")
    player.wait(1500)
    player.press("b")
    assert (player.view.screen, player.circuit.nvm_writes) == ("more", 0)


def test_the_language_is_asked_for_once_and_costs_one_write(switch_on):
    player = switch_on()
    player.choose("pt")
    assert player.circuit.nvm_writes == 1
    player = switch_on()
    assert (player.view.screen, player.app.context.session.language) == ("menu", "pt")


def test_a_format_1_save_is_rewritten_only_when_something_changes(switch_on, state):
    old = (Path(__file__).parent / "format-1/assisted.sav").read_bytes()
    (state / "nvm.bin").write_bytes(old)
    before, player = contents(saved(state)), switch_on()
    assert (player.view.screen, player.view.rows, player.circuit.nvm_writes) == ("solo", 2, 0)
    assert mirror_of(state).read_bytes().startswith(old)
    player.send("2155")
    after = contents(saved(state))
    assert ((state / "nvm.bin").read_bytes()[4], len(after["match"]["rows"])) == (VERSION, 3)
    assert after | {"match": None} == before | {"match": None}


@pytest.fixture(scope="module")
def one_row_in(tmp_path_factory):
    """Full tables, and a game whose first row is in the chip's memory but not yet in the mirror."""
    state = fullest_state(tmp_path_factory.mktemp("board"), "en")
    prime(state, VARIANTS["classic"], code("1234"), ask=False)
    with Tester(state) as player:
        player.send("1111")
    return state


def rows_after_power_on(state):
    with Tester(state) as player:
        assert (player.view.screen, player.circuit.console) == ("solo", [])
        assert len(player.app.context.session.scores.levels) == 8
        return player.view.rows


@pytest.mark.parametrize("page", range(17))
def test_a_cut_in_a_write_leaves_everything_up_to_the_last_power_on(one_row_in, tmp_path, page):
    state = shutil.copytree(one_row_in, tmp_path / "board")
    with Tester(state) as player:
        player.circuit.on_flash_step = failing_at(f"nvm page {page}" if page else "nvm erased")
        player.send("2222")
        assert isinstance(player.handheld.ended, PowerCut)
    # The record fills five pages and a bit. Once they are written, the new row is safe too.
    assert rows_after_power_on(state) == (2 if page > 5 else 1)


@pytest.mark.parametrize("page", range(9))
def test_a_cut_in_the_mirrors_write_loses_nothing(one_row_in, tmp_path, page):
    state = shutil.copytree(one_row_in, tmp_path / "board")
    cut = failing_at(f"drive page {page}" if page else "drive erased")
    with Tester(state, on_flash_step=cut) as player:
        assert isinstance(player.handheld.ended, PowerCut)
    assert rows_after_power_on(state) == 1
    assert mirror_of(state).read_bytes() == (state / "nvm.bin").read_bytes()[:4096]


def test_a_cut_at_any_other_moment_loses_no_sent_row(switch_on, state):
    player = switch_on("classic", "1234")
    player.enter("1111")
    player.handheld.set_key("a", True)
    for _ in range(600):
        player.wait(1)
        assert len(saved(state).match.game.history) == player.view.rows
    assert player.view.rows == 1


@pytest.mark.parametrize(
    "fault", [{"worn_out": True}, {"on_flash_step": failing_at("nvm erased", RuntimeError)}]
)
def test_a_failed_write_is_shown_and_made_good_by_the_next(switch_on, fault):
    player = switch_on("classic", "1234", **fault)
    player.send("1111")
    player.wait(1500)
    assert "Saving failed" in player.words
    player.circuit.worn_out, player.circuit.on_flash_step = False, failing_at("nothing")
    player.send("2222")
    player.wait(1500)
    assert "Saving failed" not in player.words
    assert switch_on().view.rows == 2


def give_up(player):
    pause_and(player, "abandon")
    player.agree()


def test_the_warning_lies_over_an_ending_and_leaves_it_whole(switch_on):
    pictures = []
    for worn_out in (False, True):
        player = switch_on("classic", "1234", worn_out=worn_out)
        give_up(player)
        player.wait(4000)
        assert (player.view.screen, "Saving failed" in player.words) == ("game_over", worn_out)
        player.press("left")
        assert "You gave up" in player.words and "Ⓑ menu" in player.words
        pictures.append(player.picture().tobytes())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("move", [lambda player: player.press("a", hold=True), give_up])
def test_nothing_is_shown_or_played_before_it_is_saved(switch_on, move):
    player, seen = switch_on("classic", "1234"), []
    player.enter("1243")
    player.wait(1000)
    player.tune()
    player.picture()  # From here on, the panel composes each refresh as it comes.
    board = player.app.screen.board

    def look(step):
        told = player.marks(0, board), player.pegs(-1, board), "red" in player.lights
        seen.append((*told, player.tune(), player.view.screen == "game_over"))

    player.circuit.panel.lazy, player.circuit.on_flash_step = False, look
    move(player)
    assert seen[-1] == ((0, 0), [None] * 4, False, [], False)


@pytest.mark.parametrize("lost", [b"", b"CHAV, half written"])
def test_a_game_that_comes_back_from_the_mirror_alone_stays_out_of_the_table(
    switch_on, state, lost
):
    switch_on("classic")
    switch_on().send("1111")
    (state / "nvm.bin").write_bytes(lost)
    player = switch_on()
    player.play(player.view.secret)
    assert (player.view.screen, contents(saved(state))["levels"]["classic"][-1]) == (
        "game_over",
        [],
    )


def test_a_game_that_is_in_both_places_may_enter_the_table(switch_on, state):
    switch_on("classic")
    player = switch_on()
    player.send(player.view.secret)
    assert len(contents(saved(state))["levels"]["classic"][-1]) == 1


@pytest.mark.parametrize(
    "leftovers", [b"another program's leftovers", bytes(range(256)) * 32, b"\1"]
)
def test_another_programs_data_is_a_quiet_first_start(switch_on, state, leftovers):
    (state / "nvm.bin").write_bytes(leftovers)
    player = switch_on()
    assert (player.view.screen, player.circuit.nvm_writes) == ("welcome", 0)


IMPOSSIBLE = sealed(b"\x00" + b"\x63" * 60, sequence=999)


@pytest.mark.parametrize("rubbish", [b"another program's leftovers", IMPOSSIBLE, IMPOSSIBLE[:-1]])
def test_a_bad_record_gives_way_to_the_other_copy(switch_on, state, rubbish):
    switch_on("classic", "1234").send("1111")
    switch_on()
    good = mirror_of(state).read_bytes()
    (state / "nvm.bin").write_bytes(rubbish)
    player = switch_on()
    assert (player.view.screen, player.view.rows, mirror_of(state).read_bytes()) == (
        "solo",
        1,
        good,
    )
    player.send("2222")
    mirror_of(state).write_bytes(rubbish.ljust(4096))
    assert switch_on().view.rows == 2


def test_if_neither_copy_is_good_the_player_is_told_once(switch_on, state):
    (state / "nvm.bin").write_bytes(b"rubbish")
    mirror_of(state).write_bytes(IMPOSSIBLE.ljust(4096))
    player = switch_on()
    assert "starts afresh" in player.words
    player.keys("a a")
    assert player.view.screen == "solo"
    assert switch_on().view.screen == "menu"


@pytest.mark.parametrize("place", ["nvm.bin", "CIRCUITPY/saves/chave.sav"])
def test_a_newer_versions_record_is_left_untouched(switch_on, state, place):
    switch_on("classic", "1234").send("1111")
    newer = sealed(b"from the future", version=VERSION + 1).ljust(4096, b"\xff")
    (state / place).write_bytes(newer)
    player = switch_on()
    assert "a newer Chave" in player.words
    player.press("a")
    player.send("2222")
    switch_on()
    assert (player.circuit.nvm_writes, (state / place).read_bytes()) == (0, newer)


def test_the_file_moves_scores_to_another_board(switch_on, state, one_row_in):
    switch_on("cores-1", "1234")
    theirs = (one_row_in / "nvm.bin").read_bytes()[:4096]
    mirror_of(state).write_bytes(theirs)
    assert switch_on().view.level == "classic"
    assert mirror_of(state).read_bytes() == theirs


def test_an_older_backup_can_be_loaded_from_the_settings(switch_on, state):
    player = switch_on("classic", "1234")
    backup = mirror_of(state).read_bytes()
    player.send("1111")
    pause_and(player, "settings")
    player.choose("restore")
    mirror_of(state).write_bytes(IMPOSSIBLE)
    player.keys("a a:hold")
    assert "holds no save" in player.words
    mirror_of(state).write_bytes(backup)
    player.keys("a a:hold")
    assert switch_on().view.rows == 0


def test_a_game_brought_back_from_a_backup_stays_out_of_the_table(switch_on):
    switch_on("classic")
    player = switch_on()
    give_up(player)
    player.settle()
    player.keys("b start")
    player.choose("settings")
    player.choose("restore")
    player.keys("a a:hold")
    player.choose("continue")
    player.play(player.view.secret)
    assert "Cracked it" in player.words
    assert "sign" not in player.words


def test_a_row_is_saved_though_the_board_leaves_no_room_for_the_saves_code(switch_on):
    player = switch_on("classic", "1234")
    context, board = player.app.context, player.app.screen
    copies = context.copies

    def crowded():
        if player.app.screen is board:
            raise MemoryError
        return copies()

    context.copies = crowded
    player.play((1, 1, 2, 2))
    assert player.app.screen is not board
    assert (player.view.screen, player.marks(0)) == ("solo", (1, 1))
    assert switch_on().view.rows == 1
