from datetime import UTC, datetime, time, timedelta

import pytest

from games.models import Alert, AlertSettings
from tests.alerts.conftest import minutes, post
from tests.support.alerts import send_due, subscribe
from tests.support.tables import signed_in

HOURS = {"quiet": "on", "quiet_from": "22:00", "quiet_until": "08:00", "zone": "Asia/Shanghai"}


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture
def at_night(table, phone):
    minutes(table, 15 * 60)  # 23:00


@pytest.mark.parametrize(
    ("zone", "evening", "morning"),
    [
        ("Europe/Madrid", "2030-03-30 21:00", "2030-03-31 06:00"),  # nine hours
        ("Europe/Madrid", "2030-10-26 20:00", "2030-10-27 07:00"),  # eleven
        ("America/New_York", "2030-03-10 03:00", "2030-03-10 12:00"),
        ("Asia/Calcutta", "2030-03-30 16:30", "2030-03-31 02:30"),  # as Chrome calls it
    ],
)
def test_quiet_hours_follow_the_readers_clock_over_a_change_of_summer_time(
    table, ben, push_service, traveller, zone, evening, morning
):
    traveller.move_to(utc(evening) - timedelta(seconds=1))
    phone = subscribe(push_service, signed_in(ben), zone)
    for moment, posts, shown in ((None, 1, 1), (utc(evening), 1, 1), (utc(morning) - timedelta(seconds=1), 0, 1)):
        if moment:
            traveller.move_to(moment)
        if posts:
            post(table)
        send_due()
        assert len(phone.shown) == shown
    traveller.move_to(utc(morning))
    send_due()
    assert len(phone.shown) == 2


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ((time(13), time(15)), "2030-01-01 12:00", "2030-01-01 14:00"),
        ((time(13), time(15)), "2030-01-01 14:00", None),
        ((time(13), time(15)), "2030-01-01 11:59", None),
        ((time(22), time(2, 30)), "2030-03-31 00:59", "2030-03-31 01:30"),  # a time that is skipped
        ((time(22), time(2, 30)), "2030-10-27 00:10", "2030-10-27 00:30"),  # and one that comes twice
        ((time(22), time(2, 30)), "2030-10-27 01:10", "2030-10-27 01:30"),
    ],
)
def test_hours_of_the_readers_own(hours, now, end):
    reader = AlertSettings(zone="Europe/Madrid", quiet_from=hours[0], quiet_until=hours[1])
    assert reader.quiet_ends(utc(now)) == (end and utc(end))


def test_the_morning_brings_one_message_with_only_what_is_still_true(table, phone, at_night):
    for kind, details in (
        ("night", {"closes_at": utc("2030-01-02 03:00")}),
        ("closing", {"lasts": timedelta(hours=2)}),
        ("warned", {}),
        ("day", {"number": 3, "closes_at": utc("2030-01-02 12:00")}),
        ("named", {"hourly": True}),
        ("named", {"hourly": True}),
        ("held", {}),
    ):
        post(table, kind, **details)
        send_due()
        minutes(table, 70)
    assert not phone.attempts
    minutes(table, 50)
    send_due()
    assert phone.bodies == [
        "Day 3 has begun. A bot holds your seat until you return. Someone named you in the chat. "
        "You have until Wednesday, 8:00\u202fpm CST."
    ]
    minutes(table, 59)
    post(table, "named", hourly=True)
    send_due()
    assert len(phone.shown) == 1


def test_a_finished_match_has_no_deadline(table, phone):
    post(table, "day", number=3, closes_at=utc("2030-01-02 12:00"))
    post(table, "ended")
    send_due()
    assert phone.bodies == ["The match is over. See how it ended."]


def test_one_that_is_out_of_date_by_morning_is_dropped(table, phone, at_night):
    post(table, lasts=timedelta(hours=9))
    send_due()
    minutes(table, 9 * 60)
    send_due()
    assert not phone.attempts and Alert.objects.get().outcome == "dropped"


def test_a_retry_that_the_night_holds_back_keeps_its_tag(table, phone):
    table.wait(14 * 3600 - 1)
    phone.answers = [(504, {})]
    post(table)
    for wait in (1, 600):
        send_due()
        minutes(table, wait)
    send_due()
    assert [push.status for push in phone.attempts] == [504, 201]
    assert phone.attempts[0].message == phone.attempts[1].message


@pytest.mark.parametrize("change", [{"quiet": ""}, {"quiet_from": "23:30"}, {"zone": "Europe/London"}])
def test_changing_the_hours_frees_what_they_held(table, phone, bens_client, at_night, change):
    post(table)
    send_due()
    assert not phone.shown
    assert bens_client.post("/alerts/", HOURS | change).status_code == 302
    send_due()
    assert phone.shown


def test_a_browser_gives_the_zone_only_until_there_is_one(ben, bens_client, push_service):
    for sent, kept in (("Etc/Unknown", ""), ("Asia/Tokyo", "Asia/Tokyo"), ("Europe/Madrid", "Asia/Tokyo")):
        subscribe(push_service, bens_client, sent)
        assert AlertSettings.of(ben.pk).zone == kept


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"quiet_until": "22:00"}, "must end at another time"),
        ({"quiet_from": "25:00"}, "valid time"),
        ({"zone": "../etc"}, "valid choice"),
    ],
)
def test_bad_hours_are_refused(bens_client, change, words):
    response = bens_client.post("/alerts/", HOURS | change)
    assert response.status_code == 422 and words in response.text
    assert not AlertSettings.objects.exists()
