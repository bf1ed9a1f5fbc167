"""Races in which everyone moves at once, through the services and their clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Tally
from games.records.check import verify
from games.records.format import read
from games.services.economy import shop
from tests.support.matches import played
from tests.support.tables import balance, person, refused, signed_in


def test_all_bots_choose_in_one_wake_and_the_last_person_ends_the_round(party):
    table = party(people=1, bots=13, pace="together").start()
    table.wake()
    assert table.step.awaited == (0,)
    table.move(table.host, "roll")
    assert len(table.state.moves) == 14
    assert table.match.wake_at - timezone.now() <= timedelta(seconds=2)
    table.wake()
    assert table.state.round == 2


def test_a_round_waits_its_ten_seconds_for_someone_asleep(party):
    table = party(people=3, preset="stampede").start()
    began = timezone.now()
    for user in table.users[:2]:
        table.move(user, "trail", value=2)
    table.wake()
    assert timezone.now() - began == timedelta(seconds=10)
    assert {move.seat: (move.trail, move.timed_out) for move in table.state.moves}[2] == (0, True)


def test_a_die_is_spent_at_the_reveal_and_only_if_it_is_still_the_choice(party):
    table = party(people=3, pace="together").start()
    ann, ben, cy = table.users
    for user in (ann, ben):
        shop.buy_dice(user.pk, 1, "tap")
        table.move(user, "custom", value=6)
    table.move(ben, "roll")
    assert [balance(ann), balance(ben)] == [(80, 1), (80, 1)]
    table.move(cy, "roll")
    assert [balance(ann), balance(ben)] == [(80, 0), (80, 1)]


def test_one_die_cannot_wait_at_two_tables(party):
    ann = person("Ann")
    shop.buy_dice(ann.pk, 1, "tap")
    first, second = (party(people=[ann, person(name)], pace="together").start() for name in ("Ben", "Cy"))
    first.move(ann, "custom", value=6)
    with refused(second, "no_die"):
        second.move(ann, "custom", value=6)


def test_a_stampede_that_is_short_of_racers_does_not_start(party):
    table = party(people=2, preset="stampede")
    with refused(table, "players"):
        table.start()


@pytest.mark.parametrize(("settings", "variant"), [({"preset": "stampede"}, "stampede"), ({"pace": "together"}, "")])
def test_it_has_a_story_a_replay_a_league_and_a_record_that_verifies(db, settings, variant):
    ann = person("Ann")
    match, client = played("bear-rush", [ann], 4, **settings), signed_in(ann)
    address = f"/matches/{match.public_id}/"
    assert ("Who took which trail" in client.get(address).text) == bool(variant)
    assert ("trail-board" in client.get(f"{address}replay/").text) == bool(variant)
    record = read(client.get(f"{address}record.json").content)
    assert verify(record) == record.log[-1].step
    assert list(Tally.objects.filter(user=ann).values_list("variant", "played")) == [(variant, 1)]


def test_from_five_racers_the_lobby_offers_to_move_together(party):
    table = party(people=1, bots=3)
    client = signed_in(table.host)
    odds = f"/t/{table.code}/odds/"
    assert "Move together" not in client.get(odds).text
    table.join(person("Ben"))
    assert "Move together" in client.get(odds).text
    client.post(f"/t/{table.code}/pace/", {"pace": "together"})
    assert "Move together" not in client.get(odds).text
    assert table.start().state.choosing
