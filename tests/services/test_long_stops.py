"""Time passes while the server is off, and nobody plays or scores who did not come."""

import pytest

from games import tasks
from games.models import Evening, Points
from games.rules.contract import Refusal
from games.services.evening import evenings
from games.services.kept import keepers
from games.services.lobby import hosting
from games.services.seats import presence
from games.snapshots.evening import standings
from tests.support import staging
from tests.support.tables import restart_after, tick

HOUR = 3600
MONTH = 30 * 24 * HOUR


def finish(table):
    staging.play_until(table.code, "state.over")
    return table


def game_night(party, **options):
    table = party(people=3, bots=1, **options)
    keepers.keep(table.code, table.host.pk, "Friday Bears")
    return finish(table.start())


def dealt_in(table):
    return [player.name for player in table.match.players.filter(kind="person")]


def scorers(evening):
    return {total.name for total in standings(evening) if not total.is_bot}


def test_after_a_month_off_tables_rest_or_close_as_they_would_have(party):
    kept, ordinary = game_night(party), party(people=2)
    restart_after(kept, MONTH)
    assert ordinary.lobby.status == "closed"
    assert kept.lobby.resting
    assert not any(member.is_present for member in kept.lobby.members.all())
    kept.join(kept.users[1])
    assert dealt_in(finish(kept.start())) == ["Ben"]
    assert scorers(kept.lobby.evening) == {"Ben"}


def test_a_rematch_before_the_site_has_looked_round_deals_in_only_whoever_came(party):
    table = game_night(party)
    restart_after(table, MONTH, mind_tables=False)
    presence.arrive(table.code, table.host.pk)
    assert dealt_in(finish(table.start())) == ["Ann"]
    assert scorers(table.lobby.evening) == {"Ann"}


def test_when_the_server_wakes_pages_that_are_still_open_keep_their_table_and_their_seats(party):
    table = finish(party(people=3, bots=1).start())
    tick()
    table.wait(3 * HOUR)
    for seconds in (0, 5, 4):
        with pytest.raises(Refusal, match="reconnect"):
            table.start()
        table.wait(seconds)
        tick()
        tasks.check_absences()
    assert [table.member(user).place for user in table.users] == ["player"] * 3
    table.fall_silent(table.users[2], seconds=2)
    assert dealt_in(table.start()) == ["Ann", "Ben"]


def test_a_page_left_open_all_week_keeps_only_its_own_seat(party):
    table = game_night(party)
    table.fall_silent(*table.users[1:], seconds=7 * 24 * HOUR)
    assert [table.member(user).place for user in table.users] == ["player", "gone", "gone"]


@pytest.mark.parametrize("paused", [False, True], ids=["running", "paused"])
def test_a_match_in_play_waits_out_a_month_and_ends_the_evening_that_it_began_in(party, paused):
    table = game_night(party).start()
    hosting.set_paused(table.code, table.host.pk, paused)
    before, first = table.state, table.lobby.evening
    restart_after(table, MONTH)
    table.fall_silent(*table.users, seconds=HOUR)
    assert (table.match.status, bool(table.match.pause), table.state) == ("running", True, before)
    presence.arrive(table.code, table.host.pk)
    hosting.set_paused(table.code, table.host.pk, False)
    finish(finish(table).start())
    assert dealt_in(table) == ["Ann"]
    assert [total.matches for total in standings(first)] == [2] * 4
    assert scorers(Evening.objects.exclude(pk=first.pk).get()) == {"Ann"}


def test_a_match_that_nobody_comes_back_to_is_abandoned_two_hours_after_the_restart(party):
    table = party(people=2).start()
    restart_after(table, MONTH)
    table.fall_silent(*table.users, seconds=2 * HOUR + 1)
    assert (table.match.status, table.lobby.status) == ("abandoned", "closed")


def test_after_a_short_stop_everyone_has_their_time_to_reconnect(party):
    table = party(people=2).start()
    restart_after(table, HOUR)
    marks = []
    for seconds in (20, 60, 11):
        table.fall_silent(table.users[1], seconds=seconds)
        marks.append(table.member(table.users[1]).presence)
    assert marks == ["online", "away", "absent"]


def test_a_seat_that_a_bot_holds_all_evening_wins_its_person_nothing(party):
    table = game_night(party)
    table.fall_silent(table.users[2], seconds=20 * 60)
    evenings.new_evening(table.code, table.host.pk)
    for on in (True, False):  # the end of a pause gives time to come back, but is not coming back
        hosting.set_paused(table.start().code, table.host.pk, on)
    assert dealt_in(finish(table)) == ["Ann", "Ben", "Cy"]
    assert scorers(table.lobby.evening) == {"Ann", "Ben"}
    assert Points.objects.filter(evening=table.lobby.evening).count() == 3
