"""From a posted row to a browser's screen. The clock starts at 08:00 on Tuesday 1 January 2030, for Ben."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts.profiles import update_profile
from games import tasks
from games.models import Alert, Contact
from games.services.alerts import delivery, outbox, posting, wording
from games.services.kept import keepers
from games.services.lobby import hosting, membership
from games.services.seats import invitations
from games.services.table.store import write_table
from tests.alerts.conftest import minutes, post
from tests.support.alerts import SITE, send_due, subscribe
from tests.support.push_service import PushService
from tests.support.tables import signed_in

NIGHT = "Night has fallen. Make your choice."
DUSK = datetime(2030, 1, 1, 12, tzinfo=UTC)


def outcomes():
    return list(Alert.objects.order_by("pk").values_list("outcome", flat=True))


def test_a_push_is_encrypted_signed_and_sent_once(table, phone, settings):
    settings.SITE_URL = SITE
    post(table, "day", number=2, closes_at=DUSK, lasts=timedelta(hours=12))
    assert Alert.objects.count() == 1  # the others cannot be reached
    assert not phone.attempts
    send_due()
    minutes(table, 5)
    send_due()
    [push] = phone.attempts
    assert push.message["title"] == "The Bear Game"
    assert push.message["body"] == "Day 2 has begun. You have until Tuesday, 8:00\u202fpm CST."
    assert push.message["url"] == f"{SITE}/t/{table.code}/"
    assert (push.headers["ttl"], push.headers["topic"]) == (str(12 * 3600), push.message["tag"])
    assert push.claims["sub"] == SITE


def test_every_kind_has_words_of_its_own(table, phone):
    for kind in set(Alert.Kind) - {"reminder", "moved"}:
        post(table, kind, number=3)
        send_due()
    assert len(set(phone.bodies)) == len(Alert.Kind) - 2
    assert not any("None" in body or "%" in body for body in phone.bodies)


def test_a_family_tables_news_takes_its_wording(table, phone, monkeypatch):
    monkeypatch.setitem(wording._LINES, Alert.Kind.NIGHT, "Nobody was killed in the night.")  # no real line is harsh
    hosting.configure(table.code, table.host.pk, {}, family=True)
    post(table)
    send_due()
    assert (phone.bodies, phone.shown[0]["lang"]) == (["Nobody was carried off in the night."], "en")


def test_the_words_are_in_the_readers_language_or_else_their_browsers(table, ben, bens_client, push_service):
    phone = subscribe(push_service, bens_client, headers={"Accept-Language": "es"})
    post(table, "day", number=2, closes_at=DUSK)
    send_due()
    update_profile(ben, language="en")
    post(table)
    send_due()
    assert [message["lang"] for message in phone.shown] == ["es", "en"]
    assert "martes, 20:00 CST" in phone.bodies[0] and phone.bodies[1] == NIGHT


def test_a_move_that_is_undone_tells_nobody(table, phone):
    with transaction.atomic():
        post(table)
        transaction.set_rollback(True)
    send_due()
    assert not phone.attempts


def test_a_link_leads_a_member_on_after_the_code_changes(table, phone, bens_client):
    post(table)
    send_due()
    code = invitations.change_code(table.code, table.host.pk)
    assert bens_client.get(phone.shown[0]["url"]).url == f"/t/{code}/"


def test_a_courier_that_dies_before_sending_loses_nothing(table, phone, push_service):
    post(table)
    assert outbox.claim(push_service.host)
    send_due()
    assert not phone.attempts
    minutes(table, 1)
    send_due()
    assert phone.bodies == [NIGHT]


def test_a_courier_that_dies_after_sending_shows_nothing_twice(table, phone, monkeypatch):
    post(table)
    with monkeypatch.context() as dying:
        dying.setattr(outbox, "settle", lambda alerts, outcome: None)
        send_due()
    minutes(table, 1)
    post(table, "named")
    send_due()
    assert len(phone.received) == 3
    assert phone.bodies == [NIGHT, "Someone named you in the chat."]


def test_a_courier_that_outlasts_its_claim_cannot_undo_the_next_ones_work(table, phone, push_service):
    post(table)
    slow = outbox.claim(push_service.host)
    minutes(table, 1)
    send_due()
    phone.answers = [(503, {})]
    delivery.deliver(slow)
    assert Alert.objects.values_list("outcome", "due_at").get() == ("sent", None)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_ended(table, phone, status):
    phone.answers = [(status, {})]
    post(table)
    send_due()
    post(table)
    assert not Contact.objects.exists() and not Alert.objects.exists()


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_busy_service_is_tried_again_up_to_a_limit(table, phone, settings, status):
    phone.answers = [(status, {})] * 20
    post(table)
    for count, wait in enumerate(settings.ALERT_RETRIES, 1):
        send_due()
        table.wait(wait.total_seconds() - 1)
        send_due()
        assert len(phone.attempts) == count
        table.wait(1)
    send_due()
    assert outcomes() == ["failed"] and Contact.objects.exists()
    assert len({push.message["tag"] for push in phone.attempts}) == 1


@pytest.mark.parametrize(("asked", "seconds"), [("900", 900), ("Tue, 01 Jan 2030 00:15:00 GMT", 900), ("soon", 10)])
def test_retry_after_is_honoured(table, phone, asked, seconds):
    phone.answers = [(429, {"Retry-After": asked})]
    post(table)
    send_due()
    table.wait(seconds - 1)
    send_due()
    assert not phone.shown
    table.wait(1)
    send_due()
    assert phone.bodies == [NIGHT]


@pytest.mark.parametrize("answer", [(400, {}), (403, {}), (429, {"Retry-After": "9" * 13})])
def test_a_message_that_can_never_arrive_is_given_up(table, phone, answer):
    phone.answers = [answer]
    post(table)
    send_due()
    assert outcomes() == ["failed"] and Contact.objects.exists()


def test_a_service_that_does_not_answer_is_tried_again(table, phone, settings):
    settings.PUSH_TIMEOUT = 0.2
    phone.answering.clear()
    post(table)
    send_due()
    assert outcomes() == [""]
    settings.PUSH_TIMEOUT = 10
    phone.answering.set()
    minutes(table, 1)
    send_due()
    assert outcomes() == ["sent"] and phone.bodies == [NIGHT]


def test_a_message_that_breaks_holds_up_no_other(table, phone, push_service, monkeypatch):
    other = subscribe(push_service, signed_in(table.users[2]))
    monkeypatch.delitem(wording._LINES, "named")
    post(table, "named", [table.users[1]])
    post(table, "night", [table.users[2]])
    send_due()
    assert other.bodies == [NIGHT] and outcomes() == ["", "sent"]


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_not_followed(table, phone, push_service, status):
    phone.answers = [(status, {"Location": push_service.new_browser().endpoint})]
    post(table)
    send_due()
    assert push_service.connections == 1 and outcomes() == ["failed"]


def test_the_host_is_checked_again_on_sending(table, phone, push_service, settings):
    settings.PUSH_HOSTS = []
    post(table)
    send_due()
    assert push_service.connections == 0 and not Contact.objects.exists()


def test_a_service_with_an_untrusted_certificate_gets_nothing(table, bens_client, push_service, settings, tmp_path):
    with PushService(tmp_path) as impostor:
        settings.PUSH_HOSTS = [impostor.host]
        phone = subscribe(impostor, bens_client)
        post(table)
        send_due()
    assert impostor.connections == 1 and not phone.attempts


def test_leading_and_being_named_share_one_alert_an_hour(table, phone, party, push_service):
    other = subscribe(push_service, signed_in(table.users[2]))
    post(table, "named", [table.users[1]], hourly=True)
    send_due()
    minutes(table, 59)
    post(table, "leading", hourly=True)
    send_due()
    assert (len(phone.shown), len(other.shown)) == (1, 1)
    post(table)
    send_due()
    post(party(people=table.users[:2]), "named", hourly=True)
    send_due()
    minutes(table, 1)
    post(table, "leading", hourly=True)
    send_due()
    assert (len(phone.shown), len(other.shown)) == (4, 2)


def test_only_what_is_named_and_unsent_is_withdrawn(table, phone, push_service):
    other = subscribe(push_service, signed_in(table.users[2]))
    post(table, "closing")
    post(table, "night")
    posting.withdraw(table.lobby, ["closing"], [table.users[1].pk])
    send_due()
    assert phone.bodies == [NIGHT] and "Time is running out" in other.bodies[0]
    posting.withdraw(table.lobby, ["closing", "night"])
    assert outcomes() == ["sent"] * 3


@pytest.mark.parametrize("way", ["leaves", "is removed", "is banned"])
def test_someone_who_has_gone_from_the_table_is_told_no_more(table, ben, phone, way):
    post(table)
    if way == "leaves":
        membership.leave(table.code, ben.pk)
    else:
        hosting.remove(table.code, table.host.pk, table.member(ben).number, ban=way == "is banned")
    post(table, "ended")
    send_due()
    assert not phone.attempts and outcomes() == ["dropped"] * 2


def test_the_end_is_told_even_if_the_table_has_gone_to_rest(table, phone):
    keepers.keep(table.code, table.host.pk, "Fridays")
    post(table, "abandoned")
    with write_table(table.code) as locked:
        keepers.rest(locked)
    send_due()
    assert [(message["title"], message["body"]) for message in phone.shown] == [("Fridays", "The match was abandoned.")]


def test_looking_for_work_is_one_query_by_an_index(table, phone, django_assert_num_queries):
    post(table)
    send_due()
    with django_assert_num_queries(1) as queries:
        tasks.send_alerts()
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")  # which it prefers for a table of one row
        cursor.execute(f"{connection.ops.explain_query_prefix()} {queries[0]['sql']}")
        assert "alerts_due" in str(cursor.fetchall())


def test_old_rows_and_the_subscriptions_of_ended_sessions_are_deleted(table, phone):
    post(table, lasts=timedelta(hours=1))
    post(table, lasts=timedelta(hours=2))
    minutes(table, 25 * 60 + 1)
    tasks.delete_leftovers()
    assert Alert.objects.get().expires_at > timezone.now() - timedelta(days=1) and Contact.objects.exists()
    minutes(table, 90 * 24 * 60)
    tasks.delete_leftovers()
    assert not Contact.objects.exists()
