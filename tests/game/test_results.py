"""Tables of best results, signing, and statistics."""

import pytest

from chave.state import dates
from chave.state.scores import Entry
from chave_desktop.simulator.priming import saved
from rules.variants import VARIANTS
from support.saves import change_save

EASY = VARIANTS["codebreaker-easy"]


def win(player, rows):
    for row in range(1, rows):
        player.send((row % 6 + 1, row // 6, 0, 0))
    player.send(player.view.secret)


def table(state):
    return [
        (rows, name.decode("latin-1")) for rows, _, _, name in saved(state).scores.of(EASY).table
    ]


def fill_table(state, rows):
    with change_save(state) as session:
        level = session.scores.of(EASY)
        for index, used in enumerate(rows):
            level.rank(Entry(used, dates.pack(2020, 1, 1), bytes((1, 2, 3, 4)), b"old %d" % index))


@pytest.fixture
def invited(switch_on):
    player = switch_on()
    player.press("a")
    win(player, 2)
    assert "Ⓐ sign it Ⓑ no thanks" in player.words
    return player


def test_signing_shows_the_table_with_rows_key_name_and_date(invited):
    key = invited.pegs(-1, 4)
    invited.keys("a down left a down right right right right right right a")  # Z, é
    invited.keys("up up up right right a")
    assert invited.view.screen == "best_results"
    assert "2 rows, 2026-03-15 Zé" in invited.words
    assert invited.pegs_at(24, 15, 4) == key


def test_signing_a_second_time_takes_two_presses(invited, switch_on, state):
    invited.keys("a a right a start")
    player = switch_on()
    player.press("a")
    win(player, 1)
    player.keys("a a")
    assert table(state) == [(1, "Ab"), (2, "Ab")]


def test_declining_or_switching_off_keeps_the_result_without_a_name(invited, state):
    assert table(state) == [(2, "")]
    invited.press("b")
    assert "Ⓐ play again" in invited.words
    invited.press("start")
    assert "Not signed" in invited.words


def test_a_name_has_up_to_44_letters_and_can_be_corrected(invited, state):
    invited.keys("a a a b b:hold down down " + "a " * 45)
    assert "room for 44 letters" in invited.words
    invited.press("start")
    assert table(state) == [(2, "Á" + "á" * 43)]
    assert "".join(line.words for line in invited.lines() if line.top in (83, 93)) == "Á" + "á" * 43


@pytest.mark.parametrize(
    ("keys", "date"),
    [
        ("down " * 15, "2026-03-31"),
        ("down " * 15 + "right up", "2026-04-30"),
        ("down " * 15 + "right down", "2026-02-28"),
        ("down " * 15 + "left up up left down", "2028-02-29"),
        ("down " * 15 + "left up up left down right up", "2029-02-28"),
    ],
)
def test_the_date_editor_knows_the_calendar(invited, keys, date):
    invited.keys(f"a select {keys} a start")
    assert date in invited.words


def test_month_lengths_agree_with_the_calendar():
    from calendar import monthrange

    for year in range(dates.FIRST_YEAR, dates.LAST_YEAR + 1):
        assert [dates.days_in(year, m) for m in range(1, 13)] == [
            monthrange(year, m)[1] for m in range(1, 13)
        ]


@pytest.mark.parametrize(("step", "offered"), [("up", "2026-03-16"), ("down", "2026-03-15")])
def test_the_date_starts_from_the_later_of_the_last_and_the_flashing(invited, step, offered):
    invited.keys(f"a select {step} a start a")
    win(invited, 1)
    invited.press("a")
    assert offered in invited.words


def test_fewer_rows_rank_higher_and_the_older_stays_ahead(switch_on, state):
    fill_table(state, [1, 2, 2, 3, 3])
    player = switch_on()
    player.press("a")
    win(player, 3)
    assert "sign" not in player.words
    player.press("a")
    win(player, 2)
    assert "place 4!" in player.words
    assert table(state) == [(1, "old 0"), (2, "old 1"), (2, "old 2"), (2, ""), (3, "old 3")]


@pytest.mark.parametrize("start", ["given", "puzzle"])
def test_a_known_secret_stays_out_of_the_table(switch_on, state, start):
    player = switch_on("codebreaker-easy", "1234") if start == "given" else switch_on()
    if start == "puzzle":
        player.choose("puzzle")
        player.press("a")
    win(player, 1)
    assert (player.view.screen, table(state)) == ("game_over", [])


def test_from_the_table_one_can_erase_browse_and_play(switch_on, state):
    fill_table(state, [4])
    player = switch_on()
    player.choose("results")
    player.keys("start b")
    assert table(state) == [(4, "old 0")]
    player.keys("start a")
    assert table(state) == []
    player.keys("left left")
    assert "Jogo das Cores III" in player.words
    player.press("a")
    assert (player.view.screen, player.view.level) == ("solo", "cores-3")


def test_statistics_count_giving_up_and_walking_away_as_losses(switch_on):
    player = switch_on()
    player.press("a")
    for rows in (2, 2, 3):
        win(player, rows)
        player.keys("b a")
    player.keys("start up up a a a")
    player.send("1...")
    player.keys("start up a down a a")
    win(player, 2)
    player = switch_on()
    player.choose("results")
    player.press("select")
    assert "Played 6, won 4 (67%) Streak 1, best 3" in player.words
    picture = player.picture()
    bars = [
        sum(
            picture.getpixel((12 + 15 * n, y))[0] > 240 > 90 > picture.getpixel((12 + 15 * n, y))[2]
            for y in range(40, 94)
        )
        for n in range(4)
    ]
    assert bars == [0, 42, 14, 0]
    player.keys("start a")
    assert "Played 0, won 0 (0%)" in player.words


def test_the_statistics_of_logik(switch_on, state):
    with change_save(state) as session:
        session.scores.duels[:2] = [4, 3, 1], [0, 2, 0]
    player = switch_on()
    player.choose("results")
    player.keys("left select right")
    assert "White 4 · 50% Black 3 · 38% Draws 1 · 13%" in player.words
    player.press("right")
    assert "You 0 · 0% Computer 2 · 100%" in player.words
