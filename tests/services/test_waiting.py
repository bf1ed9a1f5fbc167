"""A game waits for someone whom nobody else is waiting on, and a bot comes only after silence and a warning."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.services.match import clock, play
from games.services.seats import presence
from games.snapshots.reading import read_table
from tests.support.tables import person

WARNING = "Miss again, and a bot takes your seat."


def run_timers(table, most=200):
    """Until nothing more falls due."""
    for _ in range(most):
        if not table.match.wake_at:
            return
        table.traveller.move_to(max(table.match.wake_at, timezone.now()))
        clock.wake(table.code)


@pytest.mark.parametrize("game", ["bear-rush", "bear-game"])
def test_alone_against_bots_the_game_waits(party, game):
    table = party(game, people=1, bots=4).start()
    run_timers(table)
    assert (table.match.status, table.step.awaited, table.player(table.host).held) == ("running", (0,), False)
    assert not table.match.log.filter(command__kind="timeout").exists()
    assert read_table(table.code).match.clock.ends_at is None

    table.fall_silent(table.host, seconds=600)
    presence.arrive(table.code, table.host.pk)
    step = table.step.number
    table.move(table.host, "roll" if game == "bear-rush" else "ready")
    assert (table.step.number, table.match.overtime) == (step + 1, False)
    assert table.match.wake_at


def test_the_timer_starts_afresh_when_someone_comes_to_wait(party):
    table = party(people=1).start()
    run_timers(table)
    table.wait(500)
    table.join(person("Ben"), "spectator")
    assert table.match.wake_at == timezone.now() + timedelta(seconds=30)


def test_of_two_who_both_look_away_the_last_is_waited_for(party):
    table = party(people=2).start()
    run_timers(table)
    assert table.match.status == "running"
    assert sorted(player.held for player in table.match.players.all()) == [False, True]


def test_people_who_chat_but_agree_not_to_vote_keep_their_seats(party):
    table = party("bear-game", people=5).start()
    table.join(person("Watcher"), "spectator")
    for _ in range(2):
        table.reach("discussion")
        for user in table.users:
            table.say(user, "Let us not vote today.")
        table.reach("bears")
    assert set(table.match.players.values_list("held", "misses")) == {(False, 0)}


def test_a_table_where_everyone_is_silent_is_not_given_to_bots(party):
    table = party("bear-game", people=5).start()
    run_timers(table)
    assert (table.match.outcome, table.notices()) == ("draw", [])


def test_a_warning_comes_before_a_bot_and_only_its_person_sees_it(party):
    table = party("bear-game", people=5).start().reach("discussion")
    quiet, here = table.users[1:3]
    for user in set(table.users) - {quiet, here}:
        table.say(user, "Hello")
    table.reach("vote").wake()
    assert [WARNING in table.page(user)["tools"] for user in table.users] == [False, True, True, False, False]
    play.take_seat_back(table.code, here.pk)
    assert WARNING not in table.page(here)["tools"]
    table.wake()
    assert (table.player(quiet).held, table.player(here).held) == (True, False)


def test_talking_takes_a_seat_back(party):
    table = party(people=2).start()
    table.join(person("Watcher"), "spectator")
    table.wake_until(lambda: table.player(table.host).held)
    table.say(table.host, "Sorry, I was making tea.")
    assert not table.player(table.host).held


@pytest.mark.parametrize(("living_room", "pause"), [(True, ""), (False, "empty")])
def test_a_living_room_goes_on_while_the_phones_sleep_and_the_tv_is_on(party, living_room, pause):
    table = party("bear-game", people=5, options={"living_room": living_room}).start().reach("discussion")
    tv, deadline = table.join(person("TV"), "screen"), table.match.deadline(table.step)
    table.fall_silent(*table.users)
    assert (table.match.pause, table.match.deadline(table.step)) == (pause, deadline)
    table.fall_silent(tv, *table.users)
    assert table.match.pause == "empty"
    presence.arrive(table.code, tv.pk)
    assert table.match.pause == pause


def test_a_narrator_whom_the_site_replaced_is_told_why(party):
    table = party("bear-game", people=5, narrator="person").start()
    table.fall_silent(table.host)
    presence.arrive(table.code, table.host.pk)
    told = ["so the site narrates the rest" in table.page(user)["tools"] for user in table.users[:2]]
    assert told == [True, False]
