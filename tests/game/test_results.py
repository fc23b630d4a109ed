"""Tables of best results, signing, and statistics."""

import pytest

from chave.draw import theme
from chave.state import dates, results
from chave.state.scores import Entry
from chave_desktop.simulator.state import saved
from rules.variants import VARIANTS
from support.saves import change_save

EASY = VARIANTS["codebreaker-easy"]


def table(state):
    return [
        (rows, name.decode("latin-1")) for rows, _, _, name in saved(state).scores.of(EASY).table
    ]


def fill_table(state, rows):
    with change_save(state) as session:
        level = session.scores.of(EASY)
        for index, used in enumerate(rows):
            entry = Entry(used, dates.pack(2020, 1, 1), bytes((1, 2, 3, 4)), b"old %d" % index)
            results.rank(level, entry)


@pytest.fixture
def invited(switch_on):
    player = switch_on()
    player.start(EASY.id)
    player.win(2)
    assert "Ⓐ sign  Ⓑ skip" in player.words
    return player


def test_signing_shows_the_table_with_rows_key_name_and_date(invited):
    key = invited.pegs(-1)
    invited.keys("a down left a down right right right right right right a")  # Z, é
    invited.keys("up up up right right a")
    assert invited.view.screen == "best_results"
    assert "Rows Code Name 1 2 Zé 2026-03-15 Zé" in invited.words
    assert invited.pegs_at(42, 26, 4) == key
    assert None not in key


def test_signing_invites_a_name_or_any_message_until_one_is_begun(invited):
    invited.press("a")
    assert "Your name, or any message" in invited.words
    invited.press("a")
    assert "any message" not in invited.words


@pytest.mark.parametrize("keys", ["b", "a a up left left a"], ids=["with b", "with its key"])
def test_signing_can_be_cancelled_and_taken_up_again(invited, state, keys):
    invited.keys("a " + keys)
    assert (invited.view.screen, table(state)) == ("game_over", [(2, "")])
    invited.keys("a a start")
    assert table(state) == [(2, "A")]


def test_signing_a_second_time_takes_two_presses(invited, switch_on, state):
    invited.keys("a a right a start")
    player = switch_on()
    player.start(EASY.id)
    player.win(1)
    player.keys("a a")
    assert table(state) == [(1, "Ab"), (2, "Ab")]


def test_declining_or_switching_off_keeps_the_result_without_a_name(invited, state):
    assert table(state) == [(2, "")]
    invited.press("b")
    assert "Ⓐ again" in invited.words
    invited.press("start")
    assert "Not signed" in invited.words and "2026" not in invited.words
    assert saved(state).scores.of(EASY).table[0].date == 0


@pytest.mark.parametrize(
    "keys", ["a a start a", "a a start b", "a a start select b b", "b start b"]
)
def test_the_table_leads_back_to_the_ending_and_its_review(invited, keys):
    invited.keys(keys)
    assert "Cracked it!" in invited.words
    invited.press("select")
    assert invited.view.screen == "review"


def test_a_name_has_up_to_44_letters_and_can_be_corrected(invited, state):
    invited.keys("a a a b b:hold down down " + "a " * 45)
    assert "room for 44 letters" in invited.words
    invited.press("start")
    assert table(state) == [(2, "Á" + "á" * 43)]
    assert (
        "".join(line.words for line in invited.lines() if line.top in (93, 103)) == "Á" + "á" * 43
    )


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


def test_b_in_the_date_editor_leaves_the_date_as_it_was(invited):
    invited.keys("a select up right up b start")
    assert "2026-03-15" in invited.words


def test_month_lengths_agree_with_the_calendar():
    from calendar import monthrange

    for year in range(dates.FIRST_YEAR, dates.LAST_YEAR + 1):
        assert [dates.days_in(year, m) for m in range(1, 13)] == [
            monthrange(year, m)[1] for m in range(1, 13)
        ]


@pytest.mark.parametrize(("step", "offered"), [("up", "2026-03-16"), ("down", "2026-03-15")])
def test_the_date_starts_from_the_later_of_the_last_and_the_flashing(invited, step, offered):
    invited.keys(f"a select {step} a start a a")
    invited.win(1)
    invited.press("a")
    assert offered in invited.words


def test_fewer_rows_rank_higher_and_the_older_stays_ahead(switch_on, state):
    fill_table(state, [1, 2, 2, 3, 3])
    player = switch_on()
    player.start(EASY.id)
    player.win(3)
    assert "sign" not in player.words
    player.press("a")
    player.win(2)
    assert "4th best" in player.words
    assert table(state) == [(1, "old 0"), (2, "old 1"), (2, "old 2"), (2, ""), (3, "old 3")]


@pytest.mark.parametrize("start", ["given", "puzzle"])
def test_a_known_secret_stays_out_of_the_table(switch_on, state, start):
    player = switch_on("codebreaker-easy", "1234") if start == "given" else switch_on()
    if start == "puzzle":
        player.start("puzzle")
        player.press("a")
    player.win(1)
    assert (player.view.screen, table(state)) == ("game_over", [])


def test_from_the_table_one_can_erase_browse_and_play(switch_on, state):
    fill_table(state, [4])
    player = switch_on()
    player.more("results")
    player.keys("start b")
    assert table(state) == [(4, "old 0")]
    player.keys("start a:hold")
    assert table(state) == []
    player.keys("left left")
    assert "Jogo das Cores III" in player.words
    player.press("a")
    assert (player.view.screen, player.view.level) == ("solo", "cores-3")


def test_statistics_count_giving_up_and_walking_away_as_losses(switch_on):
    player = switch_on()
    player.start(EASY.id)
    for rows in (2, 2, 3):
        player.win(rows)
        player.keys("b a")
    player.pause_and("abandon")
    player.press("a")
    player.play("1...")
    player.pause_and("menu")
    player.start(EASY.id)
    player.win(2)
    player = switch_on()
    player.more("results")
    player.press("select")
    assert "6 games, 4 wins (67%) ♨ Streak: 1, best 3" in player.words
    bars = [player.area(theme.GOLD, (8 + 14 * n, 50, 9 + 14 * n, 113)) for n in range(4)]
    assert bars == [0, 3 * bars[2], bars[2], 0]
    assert bars[2]
    player.keys("start a")
    assert "6 games" in player.words
    player.keys("start a:hold")
    assert "0 games, 0 wins (0%)" in player.words


def test_the_statistics_of_logik(switch_on, state):
    with change_save(state) as session:
        session.scores.duels[:2] = [4, 3, 1], [0, 2, 0]
    player = switch_on()
    player.more("results")
    player.keys("left select right")
    assert "White 4 · 50% Black 3 · 38% Draws 1 · 13%" in player.words
    player.press("right")
    assert "You 0 · 0% Rookie 2 · 100%" in player.words
