"""The audit passes an honest match, and reports each kind of damage that is planted in one."""

import pytest
from django.db.models import F

from games.models import ChatMessage, LedgerEntry, Match, Wallet
from games.rules.chance import commitment
from games.services.economy import shop
from games.services.economy.ledger import book
from tests.faults.__main__ import summarize
from tests.faults.audit import audit
from tests.faults.players import lines_in
from tests.faults.trial import Outcome


@pytest.fixture
def race(party):
    """A race under way, in which the host has bought a die, played it and spoken."""
    table = party(people=1).start()
    shop.buy_dice(table.host.pk, 1, "note-1")
    table.move(table.host, "custom", value=6, id="move-1")
    table.say(table.host, "note-2")
    banner = f"playing:{commitment(table.match.secret)}"
    move = {"match": banner, "seat": 0, "step": 1, "kind": "custom", "value": 6, "accepted": True}
    table.evidence = {
        "moves": [move | {"id": "move-1", "answers": [None, None]}],
        "feeds": [{"match": banner, "lines": lines_in(table.page(table.host)["log"])}],
        "messages": {"note-2": True, "note-3": False},
        "purchases": {"note-1": True},
    }
    return table


def found(table):
    return {kind: len(texts) for kind, texts in audit(**table.evidence).items() if texts}


def test_a_match_is_stuck_until_it_has_finished(race):
    assert found(race) == {"stuck": 1}
    assert found(race.finish()) == {}


def test_a_lost_move_is_missed_by_its_sender_and_by_a_page(race):
    race.finish().match.log.filter(number=1).delete()
    assert found(race) == {"lost": 2, "diverged": 2, "unbalanced": 1}


def test_a_doubled_move_is_found(race):
    entry = race.finish().match.log.get(number=1)
    entry.pk, entry.number = None, race.match.log_length
    entry.save()
    assert found(race)["doubled"] == 1


@pytest.mark.parametrize(
    ("answers", "finding"), [([], "lost"), (["late"], "untrue"), ([None, "late"], "untrue")], ids=str
)
def test_a_missing_or_wrong_answer_is_found(race, answers, finding):
    race.finish().evidence["moves"][0]["answers"] = answers
    assert found(race) == {finding: 1}


def test_moves_stored_out_of_the_order_of_their_taps_are_found(race):
    race.wake_until(lambda: 0 in race.step.awaited)
    moves = race.evidence["moves"]
    moves.append({"match": moves[0]["match"], "seat": 0, "step": race.step.number, "kind": "roll", "accepted": True})
    race.move(race.host, "roll")
    assert found(race) == {"stuck": 1}
    moves.reverse()
    assert found(race) == {"stuck": 1, "doubled": 1}


def test_a_line_pushed_twice_is_found(race):
    lines = race.finish().evidence["feeds"][0]["lines"]
    lines.append(lines[-1])
    assert found(race) == {"doubled": 1}


def test_lost_and_doubled_messages_and_purchases_are_found(race):
    race.finish().evidence["purchases"]["note-4"] = True
    race.say(race.host, "note-2")
    assert found(race) == {"lost": 1, "doubled": 1}
    ChatMessage.objects.all().delete()
    assert found(race) == {"lost": 2}


def test_a_state_that_its_log_does_not_give_is_found(race):
    Match.objects.update(state=race.finish().match.state | {"bear": 1})
    assert found(race) == {"diverged": 1}


def test_a_second_payout_and_unbooked_honey_are_found(race):
    book(Wallet.objects.get(), LedgerEntry.Reason.PAYOUT, "again", honey=5, match=race.finish().match)
    Wallet.objects.update(honey=F("honey") + 1)
    assert found(race) == {"unbalanced": 2}


@pytest.mark.parametrize("flaw", [{"findings": {"lost": ["A move"]}}, {"counts": {"errors": 1}}, {"resumes": [10.1]}])
def test_any_flaw_fails_the_run(flaw):
    sound = {"findings": {"lost": []}, "counts": {"faults": 1}, "resumes": [9.9]}
    assert summarize([Outcome(**sound)], 10)["ok"]
    assert not summarize([Outcome(**sound), Outcome(**sound | flaw)], 10)["ok"]
