from random import Random

import pytest
from msgspec.structs import replace

from games.rules.bear_game.record import Phase
from games.rules.bear_game.settings import Settings
from games.rules.contract import NUDGE, PUBLIC, SITE, Seating
from tests.rules.bear_game.table import GAME, Table, kinds

HOUR = 3600


def over_days(cast="BBGH.....", **settings):
    return Table(cast, pace="days", **settings)


def at_night(cast="BBGH.....", **settings):
    table = over_days(cast, **settings)
    table.end_step()
    return table


def test_the_first_day_opens_with_the_deal():
    state, events = GAME.start(Settings(pace="days"), Seating(6), Random(0))
    assert kinds(events) == ["roles_dealt", "choosing_began", "day_began"]
    assert (state.step, state.phase, GAME.step(state).seconds) == (1, Phase.DISCUSSION, 12 * HOUR)
    assert {"vote", "accuse", "ask"} <= {*GAME.view(state, 0).actions} and "ready" not in GAME.view(state, 0).actions


def test_it_is_a_house_rule_that_needs_the_site_as_narrator():
    assert GAME.house_rules(Settings(pace="days"))
    for other, code in (({"narrator": "person"}, "days_narrated"), ({"learn_as": "guru"}, "days_lesson")):
        assert [each.code for each in GAME.check_settings(Settings(pace="days", **other), 6)] == [code]


def test_the_day_goes_on_when_all_have_voted():
    table = over_days()
    table.ballots(dict.fromkeys(range(8), 8) | {8: 0})
    assert (table.step.number, GAME.yet_to_choose(table.state)) == (1, ())
    assert kinds(table.end_step()) == ["voted_out", "night_began"]


def test_after_the_last_call_everyone_still_talks_and_the_lead_can_change():
    table = over_days()
    table.ballots({0: 8, 1: 8, 2: 0})
    assert (table.step.nudge_before, table.step.leading) == (4 * HOUR, (8,))
    [call] = table.do(SITE, NUDGE)
    assert call.data == {"leaders": [8], "tally": [[8, 2], [0, 1]]}
    assert (table.step.number, table.step.nudge_before, table.refusal(SITE, NUDGE)) == (1, None, "no_timer")
    assert all(GAME.voice(table.state, seat).speaks for seat in range(9))
    assert [seat for seat in range(9) if GAME.voice(table.state, seat).unmutable] == [8]
    table.do(4, "accuse", 0)
    table.ballots({1: 0})
    assert [seat for seat in range(9) if GAME.voice(table.state, seat).unmutable] == [0]
    table.end_step()
    assert table.last("voted_out")["seat"] == 0


def test_a_tie_at_dusk_goes_to_lot_even_for_whoever_led():
    table = over_days()
    table.ballots({0: 8})
    table.do(SITE, NUDGE)
    table.ballots({8: 4})
    assert table.step.leading == (4, 8)
    assert kinds(table.end_step(1)) == ["lot_drawn", "voted_out", "night_began"]
    assert table.last("voted_out")["seat"] == 4


def test_with_no_ballot_nobody_is_out():
    assert kinds(over_days().end_step()) == ["nobody_out", "night_began"]


def test_secret_ballots_are_counted_in_public_only_at_the_last_call():
    table = over_days(secret_ballots=True)
    table.ballots({0: 8})
    assert (table.step.leading, table.step.awaited, table.view().poll.tally) == ((), (), [])
    table.do(SITE, NUDGE)
    table.ballots({1: 4, 2: 4})
    assert (table.step.leading, table.view().poll.tally) == ((8,), [(8, 1)])


def test_an_elders_ballot_doubles_though_it_was_cast_first():
    table = over_days("BBGHE....")
    table.ballots({4: 0, 0: 4})
    table.do(4, "show_card")
    assert table.view().poll.tally == [(0, 2), (4, 1)]


def test_a_night_is_one_step_that_ends_with_the_last_choice():
    table = at_night("BBGHKY...")
    assert (table.step.seconds, table.step.until_dusk, table.step.awaited) == (12 * HOUR, False, ())
    before = table.view(PUBLIC)
    for seat, kind, target in (
        (0, "point", 6),
        (1, "point", 6),
        (3, "protect", 3),
        (4, "follow", 0),
        (5, "leave_honey", 7),
    ):
        table.do(seat, kind, target)
    for seat in (2, 6, 7):
        table.do(seat, "hunch", 0)
    assert (table.view(PUBLIC), GAME.yet_to_choose(table.state)) == (before, (8,))
    table.do(8, "hunch", 1)
    assert (table.last("morning")["killed"], table.view(4).own.findings) == (6, ("left",))
    assert table.phase is Phase.DISCUSSION and table.last("healer_called") is None


def test_a_night_that_runs_out_counts_what_was_chosen():
    table = at_night()
    table.do(0, "point", 6)
    table.do(3, "protect", 6)
    table.end_step()
    assert (table.last("saved"), table.last("morning")["killed"]) == ({"seat": 6}, None)


def test_whoever_has_a_move_names_no_hunch():
    table = at_night()
    assert [table.refusal(seat, "hunch", 5) for seat in (0, 3)] == ["not_your_role"] * 2


@pytest.mark.parametrize("killed", [False, True])
def test_a_rangers_dart_flies_where_it_was_last_aimed(killed):
    table = over_days("BBGHR....")
    assert table.do(4, "dart", 7) == []
    if killed:
        table.end_step()
    before = table.view(0)
    table.do(4, "dart", 1)
    assert (table.view(0), table.view(4).own.aim, 4 in GAME.yet_to_choose(table.state)) == (before, 1, True)
    table.do(0, "point" if killed else "vote", 4)
    table.end_step()
    assert {4, 1}.isdisjoint(table.state.living) and table.last("aiming") is None
    assert table.phase is (Phase.DISCUSSION if killed else Phase.BEARS)


def test_a_dart_is_held_if_its_target_has_gone():
    table = over_days("BBGHR....")
    table.do(4, "dart", 7)
    table.ballots({0: 7})
    table.end_step()
    assert table.view(4).own.aim is None
    table.do(0, "point", 4)
    table.end_step()
    assert table.last("dart") == {"seat": 4, "target": None}


def test_only_the_ranger_aims():
    assert over_days("BBGHR....").refusal(5, "dart", 0) == "not_your_role"


def test_a_day_takes_as_many_statements_as_its_three_steps_would():
    table = over_days("BBGH" + "." * 16)
    for target in range(1, 19):
        table.do(0, "accuse", target)
    assert table.refusal(0, "accuse", 19) == "said_enough"


def test_the_pace_goes_and_comes_with_a_dusk():
    chosen = Settings(pace="days", dusk_hour=7, dusk_zone="Asia/Tokyo")
    assert GAME.with_dusk(Settings(narrator="person"), GAME.dusk(chosen)) == chosen
    assert GAME.with_dusk(chosen, None) == replace(chosen, pace="live")
