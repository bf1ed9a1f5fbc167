"""Moves that are made on a process's own copy of the table. SQLite has none, and must give the same results."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Match, Player
from games.services import recent, store
from tests.support.tables import balance, refused

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def no_celery(monkeypatch):
    monkeypatch.setattr("games.services.writes.queue_wake", lambda code, at: None)


@pytest.fixture
def table(party):
    """One move has been made, so there is a copy."""
    table = party(people=4).start()
    table.move(table.on_turn(), "roll")
    return table


def test_a_move_after_a_move_is_one_round_trip(table):
    mover, step = table.on_turn(), table.step.number
    with CaptureQueriesContext(connection) as queries:
        table.move(mover, "roll", step=step, id="second")
    assert (len(queries) == 1) == (connection.vendor == "postgresql")
    assert (table.step.number, table.match.log.count()) == (step + 1, 3)


def test_a_copy_that_another_process_has_overtaken_writes_nothing_and_the_move_still_counts(party):
    table = party("bear-game", people=5).start().reach("vote")
    ann, ben, cy, *_ = table.users
    table.move(ann, "vote", target=4)
    overtaken = recent.take(table.code)
    table.move(ben, "vote", target=4)
    if overtaken:
        recent.keep(overtaken)
    table.move(cy, "vote", target=4)
    assert [ballot.seat for ballot in table.state.poll.ballots] == [0, 1, 2]
    assert list(table.match.log.values_list("number", flat=True)) == list(range(table.match.log_length))


def test_a_change_that_went_round_the_table_lock_is_noticed(table):
    state = table.match.state
    state["racers"][table.state.turn] |= {"square": 200, "furthest": 200}
    Match.objects.filter(pk=table.match.pk).update(state=state)
    seat = table.state.turn
    table.move(table.on_turn(), "roll")
    assert table.state.racers[seat].square > 200

    mover = table.on_turn()
    Player.objects.filter(user=mover).update(removed=True)
    with refused(table, "no_seat"):
        table.move(mover, "roll")


def test_a_move_that_the_copy_would_refuse_is_tried_on_the_table_itself(table):
    table.wake()
    step = table.step.number
    table.move(table.on_turn(), "roll")
    assert table.step.number == step + 1


def test_a_move_that_needs_a_wallet_takes_the_lock(table):
    mover = table.on_turn()
    store.buy_dice(mover.pk, 1, "tap")
    table.move(mover, "custom", value=6)
    assert balance(mover) == (80, 0)


def test_a_repeat_counts_once(party):
    table = party("bear-game", people=5).start().reach("vote")
    for target, move_id in ((1, "first"), (2, "second"), (1, "first")):
        table.move(table.host, "vote", target=target, id=move_id)
    assert [ballot.target for ballot in table.state.poll.ballots] == [2]
