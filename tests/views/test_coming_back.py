"""The home page, the digest and the odds of tables over days."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import ChatMessage, Match, Member, Simulation
from games.registry import experiment_for
from games.services.lobby import hosting
from tests.presenters.bear_game_scenes import text
from tests.support.tables import person, signed_in


@pytest.fixture
def table(party):
    return party("bear-game", people=7, pace="days").start()


def digest(table, user):
    return text(signed_in(user).get(f"/t/{table.code}/since/").text)


def read(table, user, **fields):
    assert signed_in(user).post(f"/t/{table.code}/read/", fields).status_code == 204
    table.wait(60)


def seat(table, user):
    return table.player(user).seat


def waiting(user):
    html = signed_in(user).get("/").text
    return re.findall(r'id="mine-(\w+)".*?(Your move|Go back)', html, re.DOTALL)


def test_the_first_visit_has_the_card_until_it_has_been_read(table):
    bear = table.with_role("bear")[0]
    for _reload in range(2):
        assert "The game has begun" in signed_in(bear).get(f"/t/{table.code}/").text
    assert "You are a bear" in digest(table, bear)
    assert "You are" not in digest(table, table.join(person("Wat"), "spectator"))
    version = table.lobby.version
    read(table, bear)
    assert (digest(table, bear), table.lobby.version) == ("", version)


def test_a_live_table_has_none(party):
    table = party("bear-game", people=7).start().reach("discussion")
    table.say(table.users[1], "hello")
    assert digest(table, table.host) == ""


def test_ones_own_moves_and_words_are_no_news(table):
    read(table, table.host)
    table.move(table.host, "vote", target=1)
    table.move(table.host, "claim_healer")
    table.say(table.host, "hello")
    assert digest(table, table.host) == ""


def test_it_tells_who_is_out_how_the_vote_stands_and_the_claims(table):
    reader, out, claimant = table.with_role("human")[:3]
    table.say(out, "before")
    read(table, reader)
    table.say(claimant, "first unread")
    table.move(claimant, "claim_healer")
    table.move(claimant, "vote", target=seat(table, out))
    table.wake_until(lambda: len(table.state.days) == 2)
    table.move(claimant, "vote", target=seat(table, reader))
    assert digest(table, reader) == (
        f"Since you were here What happened Day 1: {out.display_name} was voted out. Nobody was killed in the night. "
        f"Day 2: vote 1 of 6 voted. {reader.display_name} leads. The count: {reader.display_name} 1. "
        f"Claims {claimant.display_name} claims to be the Healer. "
        f"{claimant.display_name} first unread Read 2 messages Skip"
    )


def test_the_night_and_the_ghosts_leave_no_trace_in_it(table):
    reader, out = table.with_role("human")[:2]
    table.move(reader, "vote", target=seat(table, out))
    table.reach("bears")
    read(table, reader)
    table.move(table.with_role("bear")[0], "point", target=seat(table, reader))
    table.say(out, "boo", "ghosts")
    assert digest(table, reader) == ""


def test_reading_moves_on_by_what_was_seen_and_never_back(table):
    reader, writer = table.users[:2]
    for line in ("one", "two", "three"):
        table.wait(60)
        table.say(writer, line)
    read(table, reader, message=ChatMessage.objects.get(text="one").token)
    assert "two Read 2 messages" in digest(table, reader)
    read(table, reader, ago=90_000)
    read(table, reader, ago=900_000)
    read(table, reader, message="unknown")
    assert "three Read 1 message" in digest(table, reader)
    read(table, reader, ago=-900_000)
    assert table.member(reader).read_at < timezone.now()


def test_a_stampede_tells_the_rounds_missed_and_that_a_bot_stepped_in(party):
    table = party("bear-rush", people=3, preset="stampede", pace="days").start()
    read(table, table.host)
    table.fall_silent(table.host)
    table.wake_until(lambda: table.state.round == 4 and table.state.choosing)
    told = digest(table, table.host)
    assert "A bot played for you" in told and re.findall(r"Round \d", told) == ["Round 1", "Round 2", "Round 3"]
    assert told.count("Time is up, so Ann takes the slow trail.") == told.count("Jam on the slow trail!") == 3


def test_home_leads_with_the_games_that_want_a_move_in_as_many_queries_as_for_one(party, table):
    def queries():
        client = signed_in(table.host)
        with CaptureQueriesContext(connection) as made:
            client.get("/")
        return len(made)

    for_one = queries()
    later = party("bear-rush", people=table.users, preset="stampede", pace="days", dusk_hour=23).start()
    assert waiting(table.host) == [(table.code, "Your move"), (later.code, "Your move")]
    assert later.match.closes_at.isoformat() in signed_in(table.host).get("/").text
    assert queries() == for_one
    table.move(table.host, "vote", target=1)
    assert waiting(table.host) == [(later.code, "Your move"), (table.code, "Go back")]


def test_a_paused_or_damaged_game_wants_no_move(table):
    hosting.set_paused(table.code, table.host.pk, True)
    assert waiting(table.host) == [(table.code, "Go back")]
    Match.objects.update(state={}, paused_at=None, pause="")
    assert waiting(table.host) == [(table.code, "Go back")]


@pytest.mark.parametrize(("pace", "listed"), [("days", True), ("live", False)])
def test_a_public_lobby_over_days_stays_listed_with_everyone_offline(party, client, pace, listed):
    table = party("bear-game", options={"is_public": True}, pace=pace)
    table.fall_silent(*table.users, seconds=600)
    assert not Member.objects.filter(presence="online").exists()
    assert (table.code in client.get("/tables/").text) == listed


def test_the_lobby_names_the_pace_and_waits_for_nobody_to_be_ready(party):
    table = party("bear-game", people=4, pace="days", dusk_zone="America/New_York", dusk_every=2)
    host, guest = map(table.page, table.users[:2])
    assert "House rule: over days · Dusk at 20:00 (New York) every second day" in text(guest["panel"])
    assert "not ready" not in host["tools"] and 'id="ready"' not in guest["tools"]
    assert "/alerts/" in guest["tools"]


def test_the_odds_are_those_of_the_pace_with_the_length_in_days(party):
    table = party("bear-game", people=7, pace="days", dusk_every=2)
    client, settings = signed_in(table.host), table.lobby.game_settings()
    assert "bots will play them" in client.get(f"/t/{table.code}/odds/").text
    assert experiment_for("bear-game", settings, 7).trial.settings.pace == "days"
    Simulation.objects.update(games=100, counts={"games": 100, "human_wins": 61, "days": 300})
    told = text(client.get(f"/t/{table.code}/odds/").text)
    assert "61%" in told and "About 5 days." in told and "minute" not in told


def test_a_stampedes_length_is_in_days_for_the_host_too(party):
    table = party("bear-rush", people=4, preset="stampede", pace="days")
    for path in (f"/t/{table.code}/odds/", f"/host/games/lobby/{table.lobby.pk}/change/"):
        told = text(signed_in(table.host).get(path).text)
        assert re.search(r"\d+ days", told) and not re.search(r"\d min", told)


@pytest.mark.parametrize("game", ["bear-game", "bear-rush"])
def test_a_finished_game_has_its_digest_story_and_replay(party, game):
    stampede = {"preset": "stampede"} if game == "bear-rush" else {}
    table = party(game, people=1, bots=5, pace="days", **stampede).start().finish()
    client, page = signed_in(table.host), f"/matches/{table.match.public_id}/"
    assert re.search(r"win!|draw|escapes|Nobody wins", digest(table, table.host))
    assert "House rule: over days" in client.get(page).text
    for moment in (0, 5, 10_000):
        assert client.get(f"{page}replay/", {"at": moment}).status_code == 200


def test_a_result_that_a_rematch_has_cleared_away_is_still_offered(table):
    read(table, table.users[1], ago=0)
    story = f"/matches/{table.finish().match.public_id}/"
    table.start()
    assert story in signed_in(table.users[1]).get(f"/t/{table.code}/since/").text
    table.wait(60)
    read(table, table.users[1], ago=0)
    assert story not in signed_in(table.users[1]).get(f"/t/{table.code}/since/").text
