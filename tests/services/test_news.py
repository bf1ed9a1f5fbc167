"""Whom a match over days tells of what."""

import pytest

from games.models import Alert
from games.services.lobby import hosting
from games.services.match import abandonment
from tests.support.days import HOUR, deal, run_for, run_to_close, run_until, subscribe, told
from tests.support.tables import START, restart_after

DUSK = START.replace(hour=20)


@pytest.fixture
def table(party, monkeypatch):
    deal(monkeypatch, "..GHBB.")
    table = party("bear-game", people=7, pace="days")
    subscribe(table.users)
    return table.start()


def readers(table, kind):
    return [seat for seat, user in enumerate(table.users) if kind in told(user)]


def sent():
    Alert.objects.update(outcome="sent", due_at=None, settled_at=START)


def test_a_live_table_tells_nobody(party):
    table = party("bear-game", people=4)
    subscribe(table.users)
    table.start().finish()
    assert not Alert.objects.exists()


def test_every_player_hears_of_the_start_and_each_day_and_only_the_living_of_night(table):
    assert readers(table, "started") == [*range(7)]
    table.move(table.host, "vote", target=6)
    run_to_close(table)
    assert (readers(table, "night"), readers(table, "started")) == ([*range(6)], [])
    run_to_close(table)
    assert (readers(table, "day"), readers(table, "night")) == ([*range(7)], [])
    assert {*Alert.objects.filter(kind="day").values_list("number", "closes_at")} == {(2, DUSK + 24 * HOUR)}


def test_a_stampede_has_rounds(party):
    table = party("bear-rush", people=3, preset="stampede", pace="days")
    subscribe(table.users)
    run_to_close(table.start())
    assert readers(table, "round") == [0, 1, 2]


def test_a_leader_is_told_until_overtaken_and_again_at_the_last_call(table):
    table.move(table.host, "vote", target=6)
    assert readers(table, "leading") == [6]
    table.move(table.host, "vote", target=5)
    assert readers(table, "leading") == [5]
    sent()
    table.move(table.users[1], "vote", target=4)
    run_until(table, DUSK - 4 * HOUR)
    assert [told(table.users[seat]).count("leading") for seat in (4, 5, 6)] == [1, 2, 0]


def test_being_named_is_told_at_most_once_an_hour(table):
    table.say(table.host, "where is BEN? Ann wonders, and so does Cynthia")
    table.move(table.host, "accuse", target=3)
    assert readers(table, "named") == [1, 3]
    sent()
    for minutes, count in ((59, 1), (2, 2)):
        run_for(table, minutes=minutes)
        table.say(table.host, "@Ben")
        assert told(table.users[1]).count("named") == count


def test_a_ghosts_talk_names_nobody(table):
    table.move(table.host, "vote", target=6)
    run_to_close(table)
    table.say(table.users[6], "Ben is no bear", "ghosts")
    assert readers(table, "named") == []


@pytest.mark.parametrize("night", [False, True])
def test_two_hours_before_the_close_whoever_has_not_chosen_is_reminded(table, night):
    if night:
        run_to_close(table)
    kind = "hunch" if night else "vote"
    table.move(table.host, kind, target=6)
    run_until(table, table.match.closes_at - 2.01 * HOUR)
    assert readers(table, "closing") == []
    run_for(table, minutes=1)
    table.move(table.users[1], kind, target=6)
    assert readers(table, "closing") == [2, 3, 4, 5, 6]


def test_nothing_speaks_of_a_deadline_during_a_pause(table):
    hosting.set_paused(table.code, table.host.pk, True)
    table.say(table.host, "@Ben")
    assert not Alert.objects.exists()
    run_for(table, days=2)
    hosting.set_paused(table.code, table.host.pk, False)
    assert {*Alert.objects.values_list("kind", "closes_at")} == {("resumed", table.match.closes_at)}


def test_a_lead_just_after_a_mention_is_told_when_the_hour_is_up(table):
    table.say(table.host, "@Ben")
    sent()
    table.move(table.host, "vote", target=1)
    assert Alert.objects.get(kind="leading").due_at == START + HOUR


def test_news_that_an_outage_held_up_lasts_as_long_as_its_step(table):
    table.move(table.host, "vote", target=1)
    restart_after(table, 30 * 3600)
    alert = Alert.objects.get(kind="leading")
    assert alert.expires_at == alert.closes_at == table.match.closes_at == START + 32 * HOUR


def test_the_others_hear_of_a_proposal_to_end_the_match(table):
    abandonment.vote_to_end(table.code, table.host.pk, True)
    assert readers(table, "end_proposed") == [*range(1, 7)]


def test_someone_who_was_removed_hears_no_more(table):
    hosting.remove(table.code, table.host.pk, table.member(table.users[6]).number)
    table.finish()
    assert readers(table, "ended") == [*range(6)]
