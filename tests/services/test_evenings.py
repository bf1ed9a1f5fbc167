"""An evening's points, its end, and its page."""

from statistics import mean

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.guests import merge_guest
from accounts.profiles import delete_account
from games import tasks
from games.models import Evening, Lobby, Points
from games.rules.contract import Result, Standing
from games.services.evening import evenings
from games.services.evening.scoring import points_for
from games.services.lobby import hosting, membership, next_game
from games.services.match import clock
from games.services.table import schedule
from games.services.upkeep import clean_up
from games.snapshots.evening import read_evening, standings
from games.snapshots.seasons import season_standings
from tests.support import staging
from tests.support.tables import person, refused, signed_in

HOUR = 3600


def play(table):
    staging.play_until(table.start().code, "state.over if hasattr(state, 'over') else state.outcome")
    return table


def scores(table):
    return {total.name: total.points for total in standings(table.lobby.evening)}


def end(table):
    evenings.end_evening(table.code, table.host.pk)
    tasks.give_awards()
    return table.lobby.evening


def points(*ranks):
    result = Result("", tuple(Standing(seat, rank, rank == 1) for seat, rank in enumerate(ranks)))
    return list(points_for(result).values())


def test_points_are_the_share_of_the_others_beaten():
    assert points(1, 2) == [100, 0]
    assert points(1, 2, 2, 4, 5) == [100, 62, 62, 25, 0]
    assert points(1, 1, 2, 2, 2, 2, 2) == [92, 92, 33, 33, 33, 33, 33]
    assert points(1, 1, 1, 1) == [50] * 4


def test_a_match_is_worth_the_same_at_any_size_and_to_either_side():
    for size in range(2, 25):
        assert mean(points(*range(1, size + 1))) == pytest.approx(50, abs=0.5)
        for side in range(1, size):
            won, lost = (points(*[ours] * side, *[3 - ours] * (size - side))[0] for ours in (1, 2))
            assert won + lost == pytest.approx(100, abs=1)
            assert won > 50


def test_points_come_once_when_a_match_ends_and_add_up_across_games(party):
    table = party("bear-game", people=4).start()
    table.reach("vote")
    assert not Points.objects.exists()
    (bear,) = table.with_role("bear")
    table.vote_out(bear)
    first = {user.display_name: 0 if user == bear else 67 for user in table.users}
    clock.wake(table.code)
    hosting.back_to_lobby(table.code, table.host.pk)
    assert scores(table) == first
    next_game.change_game(table.code, table.host.pk, "bear-rush")
    assert scores(table.start()) == first
    players = play(table).match.players.all()
    race = points(*(player.rank for player in players))
    assert scores(table) == {player.name: first[player.name] + race[player.seat] for player in players}
    assert Points.objects.count() == 8
    for html in (table.page(bear)["tools"], table.page(bear, screen=True)["evening"]):
        assert all(f"<b>{total}</b>" in html for total in scores(table).values())
    assert "up to 100 points" in table.page(bear)["tools"]


def test_abandoned_and_lone_matches_and_removed_players_score_nothing(party):
    table = play(party(people=1))
    hosting.add_bots(table.code, table.host.pk)
    hosting.back_to_lobby(table.start().code, table.host.pk)
    assert not Evening.objects.exists()
    with refused(table, "no_evening"):
        end(table)
    rude = table.join(person("Rude"))
    hosting.remove(table.start().code, table.host.pk, table.member(rude).number)
    assert len(scores(play(table))) == 2


def test_points_follow_a_new_name_and_a_merged_guest(party):
    guest, account = person("Guest", is_guest=True), person("Ben")
    table = play(party(people=[person("Ann"), guest]))
    earned = scores(table)["Guest"]
    membership.leave(table.code, guest.pk)
    table.join(account)
    earned += scores(play(table))["Ben"]
    merge_guest(guest, account)
    membership.rename(table.code, account.pk, "Benny", "")
    assert scores(table) == {"Benny": earned, "Ann": 200 - earned}


def test_ending_shows_the_podium_until_the_next_match_begins_another_evening(party, audience):
    table = play(party(people=3))
    screen = audience(table.code).open(table.host, screen=True)
    first = end(table)
    assert end(table) == first
    assert "Narrowest escape" in screen.regions["evening"]
    table.start()
    assert screen.regions["evening"] == ""
    for ending in (evenings.end_evening, evenings.new_evening):
        with refused(table, "running"):
            ending(table.code, table.host.pk)
    second = play(table).lobby.evening
    assert [total.matches for total in standings(second)] == [1] * 3
    season = season_standings(table.lobby, slice(3))
    assert [(total.matches, total.evenings) for total in season] == [(2, 2)] * 3


@pytest.mark.parametrize("cause", ["host", "clean-up", "next match", "closing"])
def test_an_evening_that_is_put_away_keeps_its_awards(party, cause):
    table = play(party(people=2))
    evening = table.lobby.evening
    table.wait(5 * HOUR)
    clean_up.delete_leftovers()
    assert table.lobby.evening == evening
    table.fall_silent(seconds=2 * HOUR)
    {
        "host": lambda: evenings.new_evening(table.code, table.host.pk),
        "clean-up": clean_up.delete_leftovers,
        "next match": table.start,
        "closing": lambda: hosting.close(table.code, table.host.pk),
    }[cause]()
    tasks.give_awards()
    evening.refresh_from_db()
    assert table.lobby.evening is None
    assert evening.ended_at
    assert evening.awards


def test_ending_an_evening_reads_none_of_its_matches_under_the_lock(
    party, monkeypatch, django_capture_on_commit_callbacks
):
    table, queued = play(play(party(people=2))), []
    monkeypatch.setattr(schedule.current_app, "send_task", lambda name, **options: queued.append(name))
    with django_capture_on_commit_callbacks(execute=True), CaptureQueriesContext(connection) as queries:
        evenings.end_evening(table.code, table.host.pk)
    assert not any(rows in query["sql"] for query in queries for rows in ("games_turnlog", "games_points"))
    assert queued == ["games.give_awards"]
    tasks.give_awards()
    assert table.lobby.evening.awards
    assert not Evening.objects.filter(awards_due=True).exists()


def test_the_bear_games_awards(party):
    table = party("bear-game", people=6, bears=1).start().reach("discussion")
    (bear,), (healer,), (guru,), humans = map(table.with_role, ("bear", "healer", "guru", "human"))
    seat = {user: table.player(user).seat for user in table.users}
    table.move(bear, "claim_guru", target=seat[humans[0]])
    table.reach("vote")
    for user in table.users:
        table.move(user, "vote", target=seat[bear if user in (guru, humans[0]) else humans[0]])
    table.reach("bears").move(bear, "point", target=seat[guru])
    table.reach("healer").move(healer, "protect", target=seat[guru])
    table.vote_out(bear)
    evening = end(table)
    given = {award.name: [total.name for total in award.winners] for award in read_evening(evening).awards}
    assert given == {"bluff": [bear.display_name], "votes": [guru.display_name], "saves": [healer.display_name]}
    page = Client().get(evening.get_absolute_url()).text
    for phrase in ("got through 1 vote. Even posed as the Guru.", "2 of 2 votes were for a bear.", "Saved 1 life"):
        assert phrase in page


@pytest.mark.parametrize("settings", [{}, {"pace": "together"}, {"preset": "stampede"}], ids=str)
def test_the_narrowest_escape_is_the_smallest_lead_of_any_race(party, settings):
    table, leads = party(people=3, **settings), []
    for _ in range(2):
        table.start()
        while not table.state.over:
            staging.play_until(table.code, f"state.over or state.round > {table.state.round}")
            state = table.state
            if state.winner is None:
                racers = zip(state.racers, table.users, strict=True)
                leads += [(one.square - state.bear, user.display_name) for one, user in racers if not one.eaten_in]
    award = read_evening(end(table)).awards[0]
    assert (award.name, award.figures["squares"]) == ("escape", min(leads)[0])
    assert all((min(leads)[0], total.name) in leads for total in award.winners)


def test_a_bot_gets_no_award_that_a_person_has_earned(party):
    (winner,) = read_evening(end(play(party(people=1, bots=7)))).awards[0].winners
    assert winner.name == "Ann"


def test_the_page_is_open_to_its_link_alone_and_outlives_the_table(party, client):
    table = play(party(people=[person("Ann"), person("<b>x</b>"), person("Cyrus")]))
    story, address = f"/matches/{table.match.public_id}/", table.lobby.evening.get_absolute_url()
    assert "The score so far" in client.get(address).text
    end(table)
    assert story in signed_in(table.host).get(address).text
    delete_account(table.users[2])
    for _ in range(2):
        page = client.get(address).text
        assert all(text in page for text in ("Ann", "&lt;b&gt;x&lt;/b&gt;", "Former player", "Narrowest escape"))
        assert not any(text in page for text in (table.code, story, "Cyrus", "<b>x"))
        Lobby.objects.all().delete()
    assert client.get(f"{address}qr.svg").status_code == 200
    assert client.get("/evenings/0123456789abcdef0123/").status_code == 404
