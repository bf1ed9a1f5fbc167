"""Requests that arrive in the same instant, each on its own thread and connection."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connections

from games.models import LedgerEntry
from games.rules.contract import Refusal
from games.services.economy import hats, shop
from games.services.match import clock
from tests.support.tables import balance, person

pytestmark = [pytest.mark.races, pytest.mark.django_db(transaction=True)]


def at_once(*calls):
    """Each call's refusal code, or "ok"."""
    line = threading.Barrier(len(calls))

    def run(call):
        line.wait()
        try:
            call()
        except Refusal as refusal:
            return refusal.code
        finally:
            connections.close_all()
        return "ok"

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_one_of_many_taps_on_roll_counts(party):
    table = party(people=1).start()
    assert sorted(at_once(*[partial(table.move, table.host, "roll", step=1)] * 6)) == ["late"] * 5 + ["ok"]
    assert table.match.log.count() == 2


def test_many_taps_on_buy_buy_one_die_even_for_a_new_wallet():
    ann = person("Ann")
    assert at_once(*[partial(shop.buy_dice, ann.pk, 1, "tap")] * 6) == ["ok"] * 6
    assert balance(ann) == (80, 1)


def test_two_tabs_cannot_both_spend_the_last_honey():
    ann = person("Ann")
    shop.buy_dice(ann.pk, 4, "first")
    assert sorted(at_once(*[partial(shop.buy_dice, ann.pk, 1, tab) for tab in "ab"])) == ["not_enough_honey", "ok"]
    assert balance(ann) == (0, 5)


def test_many_taps_on_a_hat_buy_it_once():
    ann = person("Ann")
    assert at_once(*[partial(hats.buy_hat, ann.pk, "party")] * 4) == ["ok"] * 4
    assert balance(ann) == (70, 0)


def test_two_tabs_cannot_buy_two_hats_with_honey_for_one():
    ann = person("Ann")
    tabs = [partial(hats.buy_hat, ann.pk, hat) for hat in ("straw", "flowers")]
    assert sorted(at_once(*tabs)) == ["not_enough_honey", "ok"]
    wallet = shop.wallet_of(ann.pk)
    assert wallet.hats() == {wallet.hat: 100 - wallet.honey}


def test_two_tables_cannot_both_use_the_last_die(party):
    ann = person("Ann")
    shop.buy_dice(ann.pk, 1, "only")
    tables = [party(people=[ann]).start() for _ in range(2)]
    assert sorted(at_once(*[partial(table.move, ann, "custom", value=6) for table in tables])) == ["no_die", "ok"]
    assert sorted(table.state.racers[0].square for table in tables) == [30, 36]


def test_eight_votes_on_the_deadline_all_count_or_are_refused_and_the_day_resolves_once(party):
    table = party("bear-game", people=8).start().reach("vote")
    step = table.step.number
    for early in table.users[:2]:  # two, so that the last seat's ballot cannot make a tie
        table.move(early, "vote", target=7)
    table.wait(30)
    votes = [
        partial(table.move, user, "vote", step=step, target=6 if user == table.users[7] else 7) for user in table.users
    ]
    answers = at_once(*votes[2:], partial(clock.wake, table.code))
    assert set(answers) <= {"ok", "late"}
    assert len(table.state.poll.ballots) == 2 + answers[:6].count("ok")
    kinds = [event["kind"] for row in table.match.log.all() for event in row.events]
    assert kinds.count("final_words") == 1


def test_two_people_cannot_both_take_the_last_seat_as_the_host_starts(party):
    table = party(people=1, options={"size": 2})
    ben, cy = person("Ben"), person("Cy")
    answers = at_once(partial(table.join, ben), partial(table.join, ben), partial(table.join, cy), table.start)
    assert set(answers) <= {"ok", "full", "started"}
    assert table.match.players.count() == table.lobby.seated <= 2


def test_the_last_wake_delivered_many_times_pays_once(party):
    table = party("bear-game", people=4, bears=1).start().reach("vote")
    (bear,) = table.with_role("bear")
    table.move(next(user for user in table.users if user != bear), "vote", target=table.player(bear).seat)
    table.reach("final_words").wait(20)
    at_once(*[partial(clock.wake, table.code)] * 6)
    assert (table.match.outcome, table.match.failures) == ("humans", 0)
    assert LedgerEntry.objects.filter(reason="payout").count() == 4
