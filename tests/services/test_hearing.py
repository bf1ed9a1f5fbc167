"""A line of chat, from the message box to the bots' reply and the match's record."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.records.check import verify
from games.records.format import read
from games.services.lobby import hosting
from games.services.match import chat
from tests.support.matches import finish
from tests.support.tables import refused, signed_in


@pytest.fixture
def table(party):
    return party("bear-game", people=3, bots=4).start().reach("discussion")


def on_record(table, seat=0):
    return [(said.kind, said.target) for said in table.state.today.statements if said.seat == seat]


def test_the_author_alone_sees_what_was_heard_and_takes_it_back(table):
    ann, ben, _ = table.users
    table.say(ann, "BENN is sus!!")
    assert on_record(table) == [("accuse", 1)]
    assert ["Take back" in "".join(table.page(user).values()) for user in (ann, ben)] == [True, False]
    table.move(ann, "take_back", value=1)
    assert on_record(table) == []


@pytest.mark.parametrize("later", ["Cy, what are you?", "brb, kettle", "Ben is sus"])
def test_what_was_heard_is_shown_only_while_its_line_is_the_authors_latest(table, later):
    ann, ben, cy = table.users
    table.say(ann, "Ben is sus")
    table.say(ben, "no")
    assert "is a bear" in table.page(ann)["understood"]
    table.say(ann, later)
    if table.state.today.questions:
        table.move(cy, "answer_role")
    assert table.page(ann)["understood"] == ""


def test_nothing_goes_on_the_record_in_a_pause_whether_typed_or_tapped(table):
    ann, ben, _ = table.users
    hosting.set_paused(table.code, ann.pk, True)
    state, logged = table.state, table.match.log_length
    table.say(ann, "@Ben is a bear")
    with refused(table, "paused"):
        table.move(ann, "accuse", target=1)
    assert (table.state, table.match.log_length) == (state, logged)
    assert "@Ben is a bear" in table.page(ben)["chat"]
    assert "in a pause" in table.page(ann)["composer"]


def test_any_line_counts_as_having_spoken(table):
    table.say(table.host, "brb, kettle")
    assert (on_record(table), table.state.today.chatted) == ([], (0,))


def test_a_line_that_is_refused_or_sent_twice_is_not_heard_again(table):
    ann, ben, _ = table.users
    hosting.set_muted(table.code, ann.pk, table.member(ben).number, True)
    with refused(table, "muted"):
        table.say(ben, "Ann is a bear")
    chat.say(table.code, ann.pk, "vote Ben", "table", "once")
    table.move(ann, "take_back", value=1)
    chat.say(table.code, ann.pk, "vote Ben", "table", "once")
    assert on_record(table) == []


def test_a_line_is_read_before_the_table_is_locked(table, monkeypatch):
    depths, read = [len(connection.atomic_blocks)], chat._read
    monkeypatch.setattr(chat, "_read", lambda *a: depths.append(len(connection.atomic_blocks)) or read(*a))
    table.say(table.host, "vote Ben")
    assert depths == [depths[0]] * 2


@pytest.mark.parametrize("question", ["{}, who do you suspect?", "¿de quién sospechas, {}?"])
def test_a_bot_answers_within_a_few_seconds(table, question):
    asked_at = timezone.now()
    table.say(table.host, question.format(table.match.players.get(seat=5).name))
    table.wake_until(lambda: table.state.today.questions[0].answered, most=20)
    assert timezone.now() - asked_at <= timedelta(seconds=4)


@pytest.mark.parametrize("line", ["{} is a bear", "im the guru, its {}"])
def test_a_bot_that_a_person_accuses_speaks_next(table, monkeypatch, line):
    monkeypatch.setattr("random.shuffle", lambda players: None)  # by the draw, it would come last
    table.say(table.host, line.format(table.match.players.get(seat=6).name))
    table.wake_until(lambda: len(table.state.today.statements) > 1, most=20)
    assert [said.seat for said in table.state.today.statements] == [0, 6]


def test_the_record_has_what_was_heard_and_not_the_words_and_verifies_without_a_reader(table, monkeypatch):
    table.say(table.host, "soy el gurú y Ben es un oso, zanahoria")
    match = finish(table.code)
    text = signed_in(table.host).get(f"/matches/{match.public_id}/record.json").content
    assert b"zanahoria" not in text
    record = read(text)
    heard = [entry.command for entry in record.log if entry.command and entry.command.kind == "heard"]
    assert [(command.option, command.seats) for command in heard] == [("claim_guru", (1,))]
    monkeypatch.setattr("games.hearing.bear_game.reader.readings", None)
    assert verify(record) == record.log[-1].step
