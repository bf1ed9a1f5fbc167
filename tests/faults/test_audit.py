"""The audit passes an honest match, and reports each kind of damage that is planted in one."""

import pytest
from django.db.models import F
from django.test import Client

from games.models import Alert, AlertSettings, ChatMessage, LedgerEntry, Lobby, Match, Wallet
from games.rules.chance import commitment
from games.services.economy import shop
from games.services.economy.ledger import book
from games.services.seats import presence
from tests.faults import news
from tests.faults.__main__ import summarize
from tests.faults.audit import audit
from tests.faults.over_days import pushes_to
from tests.faults.players import lines_in
from tests.faults.trial import Outcome
from tests.support.alerts import send_due, subscribe
from tests.support.days import run_for, run_to_close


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
        "pushes": {},
    }
    return table


@pytest.fixture
def over_days(party, push_service):
    """Plays a match out, each step of which is sent before the next, unless it is `overtaken`."""

    def play(game="bear-game", overtaken=(), **settings):
        table, browsers = party(game, people=5, pace="days", **settings), []
        for user in table.users:
            (client := Client()).force_login(user)
            browsers.append(subscribe(push_service, client))
        AlertSettings.objects.update(quiet=False)
        browsers[0].answers = [(503, {})]
        table.start()
        while table.lobby.status == Lobby.Status.PLAYING:
            if len(news.owed(table.code)) not in overtaken:
                send_due()
                run_for(table, seconds=10)
                send_due()
            for user in table.users:
                presence.arrive(table.code, user.pk)
            if game == "bear-game" and not table.step.hushed:
                voter, *_, target = table.state.living
                table.move(table.user_in(voter), "vote", target=target)
            run_to_close(table)
        send_due()
        table.seats = [pushes_to(browser, len(browser.attempts)) for browser in browsers]
        table.pushes = {"awaited": len(news.owed(table.code)), "seats": table.seats}
        table.evidence = {
            "moves": [],
            "feeds": [],
            "messages": {},
            "purchases": {},
            "pushes": {table.code: table.pushes},
        }
        return table

    return play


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


@pytest.mark.parametrize("rules", [{}, {"game": "bear-rush", "preset": "stampede"}], ids=str)
def test_any_step_or_end_that_did_not_arrive_is_found_though_its_row_says_sent(over_days, rules):
    table = over_days(**rules)
    assert found(table) == {}
    steps = [push for push in table.seats[0] if push["arrived"] and news.HEADLINE.search(push["body"])]
    assert len(steps) == table.pushes["awaited"] >= 3
    for push in steps:
        push["arrived"] = False
        assert found(table) == {"lost": 1}
        push["arrived"] = True


def test_a_message_that_was_never_written_down_is_found(over_days, monkeypatch):
    monkeypatch.setattr("games.services.match.news.tell_of_end", lambda table, abandoned: None)
    table = over_days()
    table.pushes["awaited"] = 0
    assert found(table) == {"lost": 5}


def test_news_may_be_overtaken_only_if_nobody_waited_for_it(over_days):
    table = over_days(overtaken=[2])
    assert found(table) == {"lost": 4}  # those who were alive at nightfall
    table.pushes["awaited"] = 1
    assert found(table) == {}


def test_news_that_came_only_after_the_wait_for_it_is_lost(over_days):
    table = over_days()
    table.seats[1][0]["in_time"] = False
    assert found(table) == {"lost": 1}


def test_a_repeat_under_another_tag_is_found(over_days):
    table = over_days()
    refused, repeat, *_ = table.seats[0]
    assert (refused["arrived"], refused["body"]) == (False, repeat["body"])
    repeat["tag"] = "another"
    assert found(table) == {"doubled": 1}


@pytest.mark.parametrize("outcome", ["", "failed"])
def test_an_alert_left_waiting_or_given_up_is_found(over_days, outcome):
    table = over_days()
    Alert.objects.filter(pk=Alert.objects.earliest("pk").pk).update(outcome=outcome)
    assert found(table) == {"lost": 1}


@pytest.mark.parametrize("flaw", [{"findings": {"lost": ["A move"]}}, {"counts": {"errors": 1}}, {"resumes": [10.1]}])
def test_any_flaw_fails_the_run(flaw):
    sound = {"findings": {"lost": []}, "counts": {"faults": 1}, "resumes": [9.9]}
    assert summarize([Outcome(**sound)], 10)["ok"]
    assert not summarize([Outcome(**sound), Outcome(**sound | flaw)], 10)["ok"]
