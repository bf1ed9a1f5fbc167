"""A move with an id has one effect and one private answer, wherever and however often it arrives."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, connections
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games import tasks
from games.models import MoveReceipt, batch
from games.rules.chance import commitment
from games.services.economy import shop
from games.services.lobby import hosting
from games.services.match import play
from games.services.seats import invitations
from tests.live.test_sockets import Guest, wait_for
from tests.support.tables import balance, refused, stored


def post(table, user, **fields):
    client = Client()
    client.force_login(user)
    return client.post(f"/t/{table.code}/move/", {"step": table.step.number} | fields)


def votes(table):
    return [entry.command["target"] for entry in table.match.log.filter(command__kind="vote")]


@pytest.fixture
def voting(party):
    return party("bear-game", people=5).start().reach("vote")


def test_a_vote_that_comes_again_does_not_undo_a_later_one(voting):
    # The second changes nothing when it first comes, so the log has no trace of it.
    for move_id, target in [("a", 1), ("b", 1), ("c", 2), ("a", 1), ("b", 1), ("d", 1), ("c", 2)]:
        voting.move(voting.host, "vote", target=target, id=move_id)
    assert votes(voting) == [1, 2, 1]


def test_an_undo_that_comes_again_takes_back_one_entry(party):
    table = party("bear-game", people=6, narrator="person").start()
    for kind in ("confirm", "advance", "call_vote"):
        table.move(table.host, kind)
    step, ticket = table.step.number, table.state.undoable[-1].ticket
    for _ in range(2):
        table.move(table.host, "undo", step=step, value=ticket, id="a")
    assert table.state.phase == "discussion"
    assert table.match.log.filter(command__kind="undo").count() == 1


def test_two_people_may_choose_the_same_id(voting):
    for user in voting.users[:2]:
        voting.move(user, "vote", target=3, id="1")
    assert votes(voting) == [3, 3]


def test_a_move_that_counted_is_never_later_called_late_and_spends_one_die(party):
    table = party(people=1, end_line=450).start()
    shop.buy_dice(table.host.pk, 2, "key")
    first = post(table, table.host, kind="custom", value=6, step=1, id="A-1")
    table.wake()
    before = stored(table)
    again = post(table, table.host, kind="custom", value=6, step=1, id="A-1")
    assert (first.status_code, first.json()) == (200, {"id": "A-1", "refusal": None, "text": ""})
    assert (again.status_code, again.content) == (200, first.content)
    assert stored(table) == before
    assert balance(table.host)[1] == 1


def test_a_refused_move_stays_refused(voting):
    hosting.set_paused(voting.code, voting.host.pk, True)
    first = post(voting, voting.host, kind="vote", target=1, id="a")
    hosting.set_paused(voting.code, voting.host.pk, False)
    again = post(voting, voting.host, kind="vote", target=1, id="a")
    assert first.json() == {"id": "a", "refusal": "paused", "text": "The game is paused."}
    assert (again.status_code, again["X-Refusal"], again.content) == (409, "paused", first.content)
    assert votes(voting) == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("sent", ["before", "during"])
def test_a_move_has_one_effect_and_one_answer_through_a_change_of_code(voting, sent):
    former = voting.code
    voting.move(voting.users[1], "vote", target=0)  # on PostgreSQL, this leaves a copy of the table
    moves = [play.Move("vote", voting.step.number, target, id=name) for name, target in (("a", 1), ("b", 2))]
    if sent == "during":
        voting.code = invitations.change_code(former, voting.host.pk)
    for move in moves:
        play.make_move(former, voting.host.pk, move)
    voting.code = invitations.change_code(voting.code, voting.host.pk)
    assert post(voting, voting.host, kind="vote", target=1, id="a").json()["refusal"] is None
    play.make_move(former, voting.host.pk, moves[0])
    assert votes(voting) == [0, 1, 2]


def test_a_person_may_use_an_id_again_at_another_table(party):
    first = party(people=1).start()
    second = party(people=first.users).start()
    for table in (first, second):
        table.move(table.host, "roll", id="a")
        assert table.step.number == 2


def test_a_withdrawn_move_never_counts_unless_it_had_already(voting):
    def answer(move_id, target, **fields):
        return post(voting, voting.host, kind="vote", target=target, id=move_id, **fields).json()["refusal"]

    assert [answer("a", 1), answer("a", 1, withdraw=1)] == [None, None]
    assert [answer("b", 2, withdraw=1), answer("c", 3), answer("b", 2)] == ["withdrawn", None, "withdrawn"]
    assert votes(voting) == [1, 3]


def test_an_undo_of_the_latest_entry_needs_no_news_of_it(party):
    table = party("bear-game", people=6, narrator="person").start()
    for kind in ("confirm", "advance"):
        table.move(table.host, kind)
    step = table.step.number
    table.move(table.host, "call_vote")
    for _ in range(2):
        table.move(table.host, "undo", step=step, option="latest", id="a")
    assert table.state.phase == "discussion"


def test_a_move_left_over_from_one_match_is_not_played_in_the_next(party):
    table = party(people=1).start()
    earlier = commitment(table.match.secret)
    table.finish().start()
    with refused(table, "other_match"):
        table.move(table.host, "roll", id="a", match=earlier)
    table.move(table.host, "roll", id="b", match=commitment(table.match.secret))
    assert table.step.number == 2


@pytest.mark.parametrize("phase", ["bears", "healer"])
def test_at_night_every_role_gets_the_same_answer_and_others_get_nothing(party, audience, phase):
    table = party("bear-game", people=5).start().reach(phase)
    gathered = audience(table.code)
    pages = {user: gathered.open(user) for user in table.users}
    bears = table.with_role("bear")
    answers = set()
    for user in table.users:
        others = [page for other, page in pages.items() if other != user and not (user in bears and other in bears)]
        heard = [len(page.frames) for page in others]
        for _ in range(2):
            answer = post(table, user, kind="pick", target=table.state.living[-1], id="a")
            answers.add((answer.status_code, answer.content))
        assert [len(page.frames) for page in others] == heard
    assert answers == {(200, b'{"id":"a","refusal":null,"text":""}')}


def test_an_unreadable_move_is_answered_under_its_id_and_a_move_without_one_as_ever(voting):
    assert post(voting, voting.host, kind="vote", target="x", id="a").json()["refusal"] == "unreadable"
    assert "“id” is missing or wrong" in post(voting, voting.host, kind="vote", target=1, id="a b").text
    assert post(voting, voting.host, kind="vote", target=1).status_code == 204
    assert not MoveReceipt.objects.exists()


def test_a_move_with_an_id_still_takes_two_round_trips(party, monkeypatch):
    table = party(people=1, end_line=450).start()
    batches, run = [], batch.run

    def run_unseen(statements):
        batches.append(statements)
        seen = len(connection.queries_log)
        rows = run(statements)
        while len(connection.queries_log) > seen:
            connection.queries_log.pop()
        return rows

    monkeypatch.setattr(batch, "run", run_unseen)
    with CaptureQueriesContext(connection) as others:
        table.move(table.host, "roll", step=1, id="a")
    assert len(batches) == 2
    assert [query["sql"] for query in others if "SAVEPOINT" not in query["sql"]] == []
    assert MoveReceipt.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_copies_that_arrive_at_once_all_hear_that_it_counted(party):
    table = party(people=1, end_line=450).start()

    def roll(_):
        try:
            table.move(table.host, "roll", step=1, id="a")
        finally:
            connections.close_all()

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(roll, range(6)))
    assert table.match.log.filter(command__kind="roll").count() == 1


def test_receipts_last_a_day_or_as_long_as_the_game(voting):
    voting.move(voting.host, "vote", target=1, id="a")
    voting.wait(25 * 3600)
    tasks.delete_leftovers()
    assert MoveReceipt.objects.count() == 1
    voting.play_out()
    tasks.delete_leftovers()
    assert MoveReceipt.objects.count() == 0


def test_the_socket_answers_only_its_sender_and_a_restarted_server_answers_alike(start_server):
    server = start_server()
    host = Guest(server).host()
    host.post(host.table + "start/")
    moves = [{"kind": "roll", "step": 1, "id": "first"}, {"kind": "roll", "step": 1, "id": "second"}]

    def answers(socket):
        for move in moves:
            socket.send(json.dumps(move))
        return [json.loads(wait_for(socket, '{"id"')) for _ in moves]

    with host.connect() as socket, host.connect() as other_tab:
        before = answers(socket)
        host.post(host.table + "say/", text="That is all", channel="table")
        while "That is all" not in (frame := other_tab.recv(20)):
            assert frame.startswith("<hx-partial")
    assert [(answer["id"], answer["refusal"]) for answer in before] == [("first", None), ("second", "late")]

    server.kill()
    server.start()
    with host.connect() as socket:
        assert answers(socket) == before
    assert [host.post(host.table + "move/", **move).json() for move in moves] == before
