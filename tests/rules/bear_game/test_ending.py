from games.rules.bear_game.payouts import Payouts
from games.rules.bear_game.record import Phase
from games.rules.contract import PUBLIC, SITE, TIMEOUT
from tests.rules.bear_game.table import GAME, Table, kinds


def test_the_humans_win_when_no_bear_is_left_and_their_dead_win_too():
    table = Table("BGH...")
    table.day(out=5)
    table.night(attack=1)
    assert GAME.result(table.state) is None
    assert kinds(table.day(out=0)) == ["voted_out", "game_over"]
    result = GAME.result(table.state)
    assert (result.outcome, result.rateable) == ("humans", True)
    assert [(each.seat, each.rank, each.won, each.role, each.side) for each in result.standings[::5]] == [
        (1, 1, True, "guru", "humans"),
        (0, 2, False, "bear", "bears"),
    ]
    assert [GAME.payout(table.state, seat, Payouts()) for seat in (0, 1)] == [10, 30]
    assert table.view(PUBLIC).secrets.roles == table.state.cast.roles
    assert table.refusal(SITE, TIMEOUT) == "game_over"
    assert table.step.seconds is None


def test_equal_numbers_play_on_and_a_kill_that_leaves_one_human_ends_it():
    table = Table("BB...")
    table.day(out=4)
    assert table.phase is Phase.BEARS
    assert kinds(table.night(attack=3))[-2:] == ["morning", "game_over"]
    assert GAME.result(table.state).outcome == "bears"


def test_a_vote_that_leaves_one_human_ends_it_with_no_night():
    table = Table("BB...")
    table.day(out=4)
    table.night()
    assert kinds(table.day(out=3)) == ["voted_out", "game_over"]
    assert GAME.result(table.state).outcome == "bears"


def test_three_quiet_days_and_nights_are_a_draw_announced_a_day_ahead():
    table, warnings = Table(), []
    for _ in range(3):
        warnings.append(table.view().draw_warning)
        table.day()
        table.night(attack=5, protect=5)
    assert warnings == [False, False, True]
    assert kinds(table.events).count("draw_warning") == 1
    result = GAME.result(table.state)
    assert result.outcome == "draw"
    assert {(each.rank, each.won) for each in result.standings} == {(1, False)}


def test_any_removal_starts_the_count_to_a_draw_again():
    table = Table()
    for out, attack in [(None, None)] * 2 + [(None, 8)] + [(None, None)] * 2 + [(7, None)]:
        table.day(out)
        table.night(attack)
    assert (table.phase, table.view().draw_warning) == (Phase.DISCUSSION, False)
