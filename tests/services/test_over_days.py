"""The calendar, absence and bots of a match that is played over days."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from msgspec.structs import replace

from games import tasks
from games.models import Member, SeatRequest
from games.registry import DEFINITIONS
from games.services.lobby import game_switch, hosting, membership
from games.services.match import clock
from games.services.seats import seat_requests
from games.services.table.store import write_table
from games.snapshots.reading import read_table
from tests.support.days import HOUR, deal, go_offline, run_for, run_to_close, run_until, subscribe, told, visit
from tests.support.tables import START, person, refused, restart_after, tick

DUSK = START.replace(hour=20)
DAY_ENDS = ("voted_out", "nobody_out")
GAMES = {"bear-game": {}, "bear-rush": {"preset": "stampede"}}


@pytest.fixture
def days(party, monkeypatch):
    def open_table(game="bear-game", people=6, bots=0, cast=None, **settings):
        if game == "bear-game":
            deal(monkeypatch, cast or "..GHBB" + "." * (people + bots - 6))
        table = party(game, people=people, bots=bots, pace="days", **GAMES[game], **settings)
        subscribe(table.users)
        go_offline(table)
        return table

    return open_table


def put_out_each_day(table, *seats):
    """The host alone comes. Three quiet days would end the game in a draw."""
    for seat in seats:
        with visit(table, table.host):
            table.move(table.host, "vote", target=seat)
        run_to_close(table)
        run_to_close(table)


def test_a_round_a_day_even_when_every_night_runs_out(days):
    table = days(people=9).start()
    closes = []
    for seat in (8, 7):
        with visit(table, table.host):
            table.move(table.host, "vote", target=seat)
        for _ in ("day", "night"):
            closes.append(table.match.closes_at)
            run_to_close(table)
    assert closes == [DUSK + 12 * HOUR * half for half in range(4)]


def test_a_stampede_round_ends_when_all_have_chosen_or_at_a_dusk_twelve_hours_away(days):
    table = days("bear-rush", people=3).start()
    run_until(table, START + 9 * HOUR)
    for user in table.users:
        with visit(table, user):
            table.move(user, "trail", value=1)
    assert (table.state.round, table.match.closes_at) == (2, DUSK + 24 * HOUR)
    run_to_close(table)
    assert table.state.round == 3


def test_only_a_stampede_is_offered_and_never_in_a_living_room(party):
    table = party("bear-rush", people=3)
    with refused(table, "days_race"):
        hosting.configure(table.code, table.host.pk, {"pace": "days"})
    with refused(table, "days_in_a_room"):
        hosting.configure(table.code, table.host.pk, {"pace": "days", "preset": "stampede"}, living_room=True)


@pytest.mark.parametrize("game", GAMES)
def test_being_offline_pauses_nothing_and_shows_nowhere(days, game):
    table = days(game)
    run_for(table, days=3)
    tasks.check_absences()
    table.start()
    run_for(table, hours=11)
    tasks.check_absences()
    shown = read_table(table.code)
    assert not table.match.pause and table.lobby.in_charge_id == table.host.pk and table.notices() == []
    assert [(seat.online, seat.held) for seat in shown.match.roster.seats] == [(True, False)] * 6
    assert all(member.online for member in shown.members)


def test_a_whole_round_away_warns_and_a_second_gives_the_seat_to_a_bot_until_they_return(days):
    table = days(people=9).start()
    lost = table.users[1]
    put_out_each_day(table, 8)
    assert ("warned" in told(lost), table.player(lost).held) == (True, False)
    assert "warned" not in told(table.host)
    with visit(table, table.users[2]):
        assert "warned" not in told(table.users[2])
    put_out_each_day(table, 7)
    assert [kind for kind in told(lost) if kind in ("warned", "held")] == ["held"]
    assert [table.player(user).held for user in table.users[:3]] == [False, True, False]
    assert not table.player(table.users[8]).held and "held" not in told(table.users[8]), "a ghost misses nothing"
    run_for(table, hours=11)
    assert 1 in [ballot.seat for ballot in table.state.poll.ballots]
    with visit(table, lost):
        assert not table.player(lost).held and "held" not in told(lost)


def test_five_rounds_with_nobody_abandon_the_match(days, monkeypatch):
    table = days("bear-rush", people=3)
    monkeypatch.setattr("games.rules.bear_rush.turns.roll", lambda chance, sides: 1)  # a slow bear
    table.start()
    while table.match.status == "running":
        run_to_close(table)
    assert (table.match.status, table.state.round, table.lobby.status) == ("abandoned", 6, "open")
    assert told(table.host) == ["abandoned"]


def test_a_match_whose_people_are_all_out_is_played_to_its_result(days, settings):
    settings.DAYS_ROUNDS_TO_ABANDON = 1
    table = days(people=1, bots=8).start()
    with write_table(table.code) as working:
        working.state = replace(working.state, living=working.state.living[1:])
    assert table.play_out().match.status == "finished"


def test_bots_still_choose_in_what_a_pause_leaves_of_a_step(days):
    table = days("bear-rush", people=1, bots=5).start()
    hosting.set_paused(table.code, table.host.pk, True)
    run_until(table, DUSK - HOUR)
    hosting.set_paused(table.code, table.host.pk, False)
    run_until(table, DUSK + 0.99 * HOUR)
    assert table.state.undecided == (0,)


def test_a_request_for_a_lost_seat_waits_for_the_host_who_is_told(days):
    table = days().start()
    newcomer, lost = person("New"), table.member(table.users[1])
    seat_requests.ask(table.code, newcomer.pk, lost.number)
    assert ["seat_asked" in told(user) for user in table.users[:3]] == [True, True, False]
    run_for(table, hours=15)
    tasks.delete_leftovers()
    seat_requests.agree(table.code, table.host.pk, SeatRequest.objects.get().pk)
    assert table.player(newcomer).seat == 1


def test_a_table_of_bots_is_not_deserted(days):
    table = days("bear-rush", people=1, bots=3)
    membership.change_place(table.code, table.host.pk, "spectator")
    assert table.start().play_out().match.status == "finished"


def test_a_waiting_table_lasts_a_fortnight(days):
    table = days()
    table.wait(13 * 24 * 3600)
    tasks.check_absences()
    tasks.delete_leftovers()
    assert (table.lobby.status, table.lobby.seated) == ("open", 6)
    table.wait(2 * 24 * 3600)
    tasks.delete_leftovers()
    assert table.lobby.status == "closed"


def test_the_hosts_powers_are_lent_only_after_days(days):
    table = days()
    for expected in (table.host, table.users[1]):
        run_for(table, days=3)
        with visit(table, table.users[1]):
            assert table.lobby.in_charge_id == expected.pk


def test_presence_is_judged_anew_when_the_pace_changes(party):
    table = party("bear-game", people=4)
    table.fall_silent(table.users[1])
    hosting.configure(table.code, table.host.pk, {"pace": "days"})
    assert table.member(table.users[1]).is_present
    hosting.configure(table.code, table.host.pk, {"pace": "live"})
    assert table.member(table.users[1]).presence == "absent"


def test_the_pace_comes_along_to_the_next_game(days):
    table = days(dusk_hour=7, dusk_zone="Asia/Tokyo")
    with write_table(table.code) as working:
        game_switch.switch(working, DEFINITIONS["bear-rush"])
    chosen = table.lobby.game_settings()
    assert (table.lobby.pace, chosen.is_stampede, chosen.dusk_hour, chosen.dusk_zone) == ("days", True, 7, "Asia/Tokyo")


def test_any_seat_can_be_asked_for_since_no_mark_shows_which_is_lost(days):
    table = days().start()
    assert len(seat_requests.silent_places(table.lobby)) == 6


def test_bots_act_at_times_spread_over_the_day(days):
    table = days(people=1, bots=8).start()
    run_until(table, DUSK - timedelta(seconds=1))
    votes = [row for row in table.match.log.all() if row.command and row.command["kind"] == "vote"]
    firsts = sorted({row.command["actor"]: row.created_at for row in reversed(votes)}.values())
    assert len(set(firsts)) == 8 and firsts[-1] - firsts[0] > 2 * HOUR


def test_a_bot_answers_a_question_within_a_minute(days):
    table = days(people=1, bots=6).start()
    table.move(table.host, "ask", target=3, option="suspect")
    run_for(table, seconds=59)
    assert [question.answered for question in table.state.today.questions] == [True]


def test_a_pause_keeps_the_hour_unless_it_has_gone_by(days):
    table = days().start()
    for resumed, closes in ((1, 20), (19, 21), (50, 68)):
        hosting.set_paused(table.code, table.host.pk, True)
        run_until(table, START + resumed * HOUR)
        hosting.set_paused(table.code, table.host.pk, False)
        assert (table.step.number, table.match.closes_at) == (1, START + closes * HOUR)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("hours_off", "closes"), [(5, 20), (11, 23), (24 * 40, 24 * 40 + 12)])
def test_a_deadline_that_passes_while_the_site_is_down_waits_two_hours(days, game, hours_off, closes):
    table = days(game).start()
    run_until(table, START + 10 * HOUR)
    restart_after(table, hours_off * 3600)
    tasks.delete_leftovers()
    run_until(table, START + closes * HOUR - timedelta(seconds=1))
    assert (table.step.number, table.match.closes_at) == (1, START + closes * HOUR)
    assert told(table.host)[-1] == "closing"
    run_to_close(table)
    assert table.step.number > 1


def test_a_shared_dusk_comes_a_few_tables_at_a_time_after_every_live_wake(days, party, monkeypatch):
    waiting = [days("bear-rush", people=3).start() for _ in range(3)]
    waiting[0].traveller.move_to(DUSK + HOUR)
    live = party("bear-rush").start()
    live.wait(40)
    queued = []
    monkeypatch.setattr(clock, "queue_task", lambda name, code, at: queued.append(code))
    monkeypatch.setattr(clock, "MOST_DAYS_WAKES_A_SWEEP", 2)
    tick()
    assert queued[0] == live.code and len(queued) == 3
    clock.wake(live.code)
    assert clock.is_ticking()


class Friend:
    """Comes twice a day by the clock on their own wall."""

    def __init__(self, user, zone, minute):
        self.user, self.zone, self.minute = user, ZoneInfo(zone), minute

    def comes_at(self, time):
        local = time.astimezone(self.zone)
        return local.hour in (8, 19) and local.minute == self.minute


def live_through(table, choose, *, off_from):
    """Six friends, of whom the last vanishes after one visit. Gives the times at which a step ran out."""
    zones = ("Europe/Madrid", "America/New_York", "Asia/Tokyo") * 2
    friends = [Friend(user, zone, 5 * n) for n, (user, zone) in enumerate(zip(table.users, zones, strict=True))]
    time, vanishing = timezone.now().replace(minute=0, second=0), friends[-1]
    while table.match.status == "running":
        time += timedelta(minutes=5)
        if time == off_from:
            run_until(table, time)
            restart_after(table, 10 * 3600)
            time += 10 * HOUR
        for friend in [each for each in friends if each.comes_at(time)]:
            run_until(table, time)
            with visit(table, friend.user):
                assert Member.objects.filter(lobby__code=table.code, presence="online").count() == 1
                seat = table.player(friend.user).seat
                if table.match.status == "running" and seat in table.match.rules.yet_to_choose(table.state):
                    choose(friend.user, seat)
            if friend is vanishing:
                friends.remove(friend)
    match = table.match
    assert match.status == "finished" and not match.practice and match.house_rules
    assert table.player(vanishing.user).held and "paused" not in table.notices()
    assert all(told(user)[-1] == "ended" for user in table.users)
    log = match.log.all()
    return [row.created_at for row in log if row.command and row.command["kind"] == "timeout"]


def test_six_friends_in_three_zones_finish_the_bear_game(days, traveller):
    traveller.move_to(datetime(2030, 3, 29, 6, tzinfo=UTC))
    table = days(cast="BGH...", bears=1, dusk_zone="Europe/Madrid").start()

    def choose(user, seat):
        state = table.state
        if state.phase == "bears":
            table.move(user, "pick", target=seat)
        elif (out := {1: 4, 3: 3, 4: 0}.get(len(state.days), seat)) != seat:
            table.move(user, "vote", target=out)

    live_through(table, choose, off_from=datetime(2030, 3, 30, 18, 30, tzinfo=UTC))
    dusks = [row.created_at for row in table.match.log.all() if row.events and row.events[0]["kind"] in DAY_ENDS]
    assert [f"{each.astimezone(ZoneInfo('Europe/Madrid')):%d %H:%M}" for each in dusks] == [
        "29 20:00",
        "31 08:30",  # two hours after the site came back, and the clocks had gone forward
        "01 20:00",
        "02 20:00",
    ]
    assert table.match.outcome == "humans"


def test_six_friends_in_three_zones_finish_a_stampede(days, traveller):
    traveller.move_to(datetime(2030, 3, 29, 6, tzinfo=UTC))
    table = days("bear-rush", dusk_zone="Europe/Madrid").start()

    def choose(user, seat):
        table.move(user, "trail", value=(seat + table.state.round) % 3)

    timeouts = live_through(table, choose, off_from=datetime(2030, 3, 30, 18, 30, tzinfo=UTC))
    assert datetime(2030, 3, 31, 6, 30, tzinfo=UTC) in timeouts
    assert table.match.ended_at > datetime(2030, 4, 2, tzinfo=UTC)
