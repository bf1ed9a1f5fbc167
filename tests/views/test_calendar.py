"""A game night's calendar file, as a calendar that knows no zone by its name would read it."""

import io
import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil import tz
from django.test import Client

from games.services.kept import keepers
from tests.support.tables import signed_in

YEARLY = ["Europe/Madrid", "Europe/Dublin", "America/New_York", "Australia/Sydney", "Australia/Lord_Howe"]
YEARLY += ["America/Santiago", "Asia/Jerusalem", "America/Nuuk"]  # on no month's first, second or last Sunday
STEADY = ["Asia/Calcutta", "America/Sao_Paulo"]
IRREGULAR = ["Africa/Casablanca", "Africa/Cairo"]


@pytest.fixture
def table(party):
    table = party()
    keepers.keep(table.code, table.host.pk, "Fridays")
    return table


def planned(table, day="2030-03-22", at="20:00", zone="UTC", weekly=0):
    fields = {"day": day, "time": at, "zone": zone, "weekly": weekly}
    assert signed_in(table.host).post(f"/t/{table.code}/plan-night/", fields).status_code == 204
    return Client().get(f"/t/{table.code}/night.ics").text


def offsets_that_differ(text, name, since, years):
    """Each Friday night, and the hours before and after each change of the clocks."""
    real = ZoneInfo(name)
    read = tz.tzical(io.StringIO(re.search("BEGIN:VTIMEZONE.*END:VTIMEZONE", text, re.S)[0])).get()
    nights = [datetime.combine(since + timedelta(days=n), time(20)) for n in range(years * 365)]
    times = nights[::7]
    for night in nights:
        if real.utcoffset(night) != real.utcoffset(night + timedelta(days=1)):
            times += [night + timedelta(hours=hour, minutes=10) for hour in range(24)]
    exist = [at for at in times if at.replace(tzinfo=real).astimezone(UTC).astimezone(real).replace(tzinfo=None) == at]
    return [at for at in exist if at.replace(tzinfo=read).utcoffset() != real.utcoffset(at)]


@pytest.mark.parametrize("zone", YEARLY + STEADY + IRREGULAR)
def test_the_file_has_its_zones_rules(table, zone):
    text = planned(table, zone=zone, weekly=1)
    assert offsets_that_differ(text, zone, datetime(2030, 3, 22), 10) == []
    assert "RDATE" not in text
    parts = [text.count(part) for part in ("BEGIN:STANDARD", "BEGIN:DAYLIGHT", "RRULE:FREQ=YEARLY")]
    assert zone in IRREGULAR or parts == ([1, 1, 2] if zone in YEARLY else [1, 0, 0])


def test_a_moved_night_keeps_its_uid_and_a_new_one_has_its_own(table, traveller):
    def uid(**night):
        return re.search(r"UID:(\w+)", planned(table, **night))[1]

    first = uid()
    assert uid(day="2030-03-23") == first
    traveller.move_to(datetime(2030, 3, 23, 20, 5, tzinfo=UTC))
    assert uid(day="2030-03-23", at="20:30") == first  # running late
    traveller.move_to(datetime(2030, 3, 23, 22, tzinfo=UTC))
    second = uid(day="2030-03-30")  # planned while the first is still on
    traveller.move_to(datetime(2030, 4, 1, tzinfo=UTC))
    third = uid(day="2030-04-06", weekly=1)
    assert len({first, second, third}) == 3
    traveller.move_to(datetime(2030, 4, 13, 21, tzinfo=UTC))
    assert uid(day="2030-04-19", weekly=1) == third  # or the old series would stay beside it
