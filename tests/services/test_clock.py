from datetime import timedelta

import pytest
from django.utils import timezone

from games import tasks
from games.models import Match
from games.services.lobby import membership
from games.services.match import clock, play
from games.services.table import schedule
from tests.support.tables import person, stored, tick


@pytest.fixture
def queued(monkeypatch):
    """The wakes handed to Celery, as (code, time)."""
    sent = []
    monkeypatch.setattr(schedule.current_app, "send_task", lambda name, args, eta: sent.append((*args, eta)))
    return sent


def seconds_left(table):
    return (table.match.deadline(table.step) - timezone.now()).total_seconds()


def test_a_roll_just_in_time_leaves_the_next_turn_its_whole_timer(party):
    table = party().start()
    table.wait(29.9)
    table.move(table.on_turn(), "roll")
    table.wait(0.1)
    before = stored(table)
    clock.wake(table.code)
    assert stored(table) == before
    assert seconds_left(table) == pytest.approx(29.9)


def test_a_task_delivered_twice_acts_once(party):
    table = party().start()
    table.wake()
    clock.wake(table.code)
    assert table.match.log.count() == 2


def test_two_misses_hand_the_seat_to_a_bot_at_full_pace_until_its_person_returns(party):
    table = party(people=1).start()
    table.join(person("Ben"), "spectator")
    table.wake_until(lambda: table.state.round == 2)
    assert not table.player(table.host).held
    table.wake_until(lambda: table.state.round == 3)
    assert table.player(table.host).held
    assert table.match.wake_at - timezone.now() == timedelta(seconds=0.3)
    play.take_seat_back(table.code, table.host.pk)
    table.wake()
    assert (table.state.round, table.player(table.host).held) == (3, False)


def test_a_move_clears_a_miss(party):
    table = party(people=1).start()
    table.join(person("Ben"), "spectator")
    table.wake_until(lambda: table.state.round == 2)
    table.move(table.host, "roll")
    table.wake_until(lambda: table.state.round == 4)
    assert not table.player(table.host).held


def test_only_missed_ballots_hand_over_a_bear_game_seat(party):
    table = party("bear-game", people=7).start().reach("vote")
    assert not table.match.players.exclude(misses=0).exists()
    table.move(table.host, "vote", target=1)
    table.wake()
    assert [player.misses for player in table.match.players.all()] == [0] + [1] * 6


def test_short_waits_are_queued_at_once_and_long_ones_by_the_sweep(party, queued, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        table = party(people=1, turn_seconds=5).start()
    tick()
    assert queued == []
    table.wait(4)
    tick()
    assert queued == [(table.code, table.match.wake_at)]
    with django_capture_on_commit_callbacks(execute=True):
        table.move(table.host, "roll")
    assert queued[1:] == [(table.code, timezone.now() + timedelta(seconds=0.6))]


def test_the_sweep_queues_a_lost_task_again(party, queued):
    table = party(people=1).start()
    table.move(table.host, "roll")
    tick()
    assert queued == []
    table.wait(2)
    tick()
    assert [code for code, _ in queued] == [table.code]


def test_a_wake_that_comes_twice_does_not_put_off_the_next_slice_of_a_skip(party):
    table = party(people=1, bots=4, end_line=10_000, preset="fair")
    membership.change_place(table.code, table.host.pk, "spectator")
    play.skip_to_result(table.start().code, table.host.pk)
    due = table.match.wake_at
    table.wait(0.03)
    clock.wake(table.code)
    assert table.match.wake_at == due
    table.wake()
    assert table.step.number > 1
    assert table.match.wake_at == due + schedule.SKIP_REST


def test_a_broken_match_is_set_aside_and_the_rest_go_on(party, queued):
    broken, sound = party(people=1).start(), party(people=[person("Ben")]).start()
    Match.objects.filter(pk=broken.match.pk).update(state={"nonsense": 1})
    broken.wake()
    tick()
    assert [code for code, _ in queued] == [sound.code]
    assert broken.match.failures == 1


@pytest.mark.parametrize("clock_ran", [False, True], ids=["everything down", "only the web down"])
def test_an_outage_in_mid_vote_keeps_the_ballots_and_gives_the_time_back(party, queued, clock_ran):
    table = party("bear-game", people=5).start().reach("vote")
    table.move(table.host, "vote", target=1)
    table.wait(25)
    tick()
    for _ in range(12):
        table.wait(10)
        if clock_ran:
            clock.sweep()
    clock.wake(table.code)  # a stranded task may come before the first sweep
    tick()
    clock.wake(table.code)
    assert (table.state.phase, len(table.state.poll.ballots)) == ("vote", 1)
    assert seconds_left(table) == 15
    assert table.match.wake_at == table.match.step_started_at + timedelta(seconds=30)


def test_the_clock_is_ticking_only_while_sweeps_come_through(party, queued):
    table = party()
    assert not clock.is_ticking()
    tick()
    assert clock.is_ticking()
    table.wait(11)
    assert not clock.is_ticking()


def run_for(table, seconds):
    """As beat and a worker would."""
    for _ in range(seconds):
        table.wait(1)
        tick()
        clock.wake(table.code)


@pytest.mark.parametrize("jumps", [(-3600,), (3600, -3600), (3 * 3600, -3 * 3600)], ids=str)
def test_bots_and_timers_go_on_within_seconds_of_the_clock_being_set(party, queued, jumps):
    table = party("bear-game", people=2, bots=3).start().reach("vote")
    tick()
    for jump in jumps:
        table.wait(jump)
        tasks.check_absences()
        run_for(table, 1)
    run_for(table, 8)
    assert (table.state.phase, len(table.state.poll.ballots), table.match.pause) == ("vote", 3, "")
    assert 15 < seconds_left(table) < 30
    assert clock.is_ticking()
    run_for(table, 30)
    assert table.state.phase != "vote"


def test_a_clock_set_back_keeps_the_time_left_and_still_notices_who_has_gone(party, queued):
    table = party(people=2, turn_seconds=300).start()
    table.wait(20)
    tick()
    table.wait(-3600)
    assert not clock.is_ticking()
    tick()
    assert seconds_left(table) == 280
    run_for(table, 26)
    tasks.check_absences()
    assert table.member(table.host).presence == "away"


def test_a_move_made_during_a_jump_that_no_sweep_saw_does_not_freeze_its_match(party, queued):
    table = party(people=1).start()
    tick()
    table.wait(3600)
    table.move(table.host, "roll")
    table.wait(-3600)
    run_for(table, 2)
    assert table.state.round == 2


def test_the_clock_is_not_ticking_while_matches_stand_overdue(party, queued):
    table = party(people=2).start()
    for _ in range(13):
        table.wait(5)
        tick()
    assert not clock.is_ticking()
