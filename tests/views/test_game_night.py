"""Planning a game night, answering it, and its calendar file. The clock starts on 1 January 2030."""

import io
from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from dateutil import rrule, tz
from django.test import Client

from accounts.guests import merge_guest
from accounts.models import User
from accounts.profiles import delete_account
from games.models import GameNight
from games.presenters.game_night import next_night
from games.services.kept import keepers
from games.services.lobby import hosting
from games.services.seats import invitations
from tests.support.tables import every_row, person, signed_in

FRIDAYS = {"day": "2030-03-22", "time": "20:00", "zone": "Europe/Madrid", "weekly": "1"}


@pytest.fixture
def table(party):
    table = party()
    keepers.keep(table.code, table.host.pk, "Bears; <b>beer</b>, & más")
    assert plan(table).status_code == 204
    return table


def plan(table, **changes):
    return signed_in(table.host).post(f"/t/{table.code}/plan-night/", FRIDAYS | changes)


def answer(table, browser, **fields):
    return browser.post(f"/t/{table.code}/night/", {"on": 1} | fields)


def coming(table):
    return [member.name for member in next_night(table.lobby).coming]


def calendar_event(table):
    return icalendar.Calendar.from_ical(Client().get(f"/t/{table.code}/night.ics").content).events[0]


@pytest.mark.parametrize(
    ("zone", "hours"),
    [
        ("Europe/Madrid", [19, 19, 18, 18]),
        ("Australia/Sydney", [9, 9, 9, 10]),
        ("Asia/Calcutta", [14, 14, 14, 14]),
    ],
)
def test_summer_time_shifts_neither_the_page_nor_the_calendar(table, traveller, client, zone, hours):
    plan(table, zone=zone)
    file, event = client.get(f"/t/{table.code}/night.ics"), calendar_event(table)
    # By the rules in the file itself, as a calendar that has never heard of the zone would.
    own_rules = tz.tzical(io.StringIO(icalendar.Calendar.from_ical(file.content).timezones[0].to_ical().decode())).get()
    weeks = rrule.rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start.replace(tzinfo=own_rules))[:60]
    for week, start in enumerate(start.astimezone(UTC) for start in weeks):
        traveller.move_to(start - timedelta(days=6))
        shown = next_night(table.lobby).start
        assert (shown.astimezone(UTC), shown.hour) == (start, 20)
        assert week > 3 or start.hour == hours[week]
    assert (str(event["summary"]), str(event["url"])) == (table.lobby.name, f"http://testserver/t/{table.code}/")
    assert file["Content-Type"] == "text/calendar; charset=utf-8"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"day": "2029-12-31"}, "in the past"),
        ({"day": "2030-01-01", "time": "00:30"}, "in the past"),
        ({"day": "0001-01-01", "zone": "Pacific/Kiritimati"}, "in the past"),
        ({"day": "9999-12-31", "zone": "Pacific/Niue"}, "at most 180 days ahead"),
        ({"day": "2030-03-31", "time": "02:30"}, "skip that time"),
        ({"day": "2030-02-30"}, "year-month-day"),
        ({"time": "25:00"}, "hours:minutes"),
        ({"zone": "Mars/Olympus"}, "Choose a time zone"),
        ({"zone": "localtime"}, "Choose a time zone"),
    ],
)
def test_a_bad_date_is_explained_and_changes_nothing(table, changes, words):
    host, fields = signed_in(table.host), FRIDAYS | changes
    table.wait(60)
    before = every_row()
    refusal = host.post(f"/t/{table.code}/plan-night/", fields)
    admin = host.post(f"/host/games/lobby/{table.lobby.pk}/night/", fields | {"do": "plan"})
    assert (refusal.status_code, words in refusal.text, words in admin.text) == (409, True, True)
    assert f'value="{fields["day"]}"' in admin.text
    assert every_row() == before


def test_a_single_night_is_on_for_three_hours_and_then_over(table, traveller, client):
    plan(table, weekly="0", zone="UTC")
    assert "rrule" not in calendar_event(table)
    traveller.move_to(datetime(2030, 3, 22, 22, 59, tzinfo=UTC))
    assert "Game night is on" in client.get(f"/t/{table.code}/night/").text
    assert plan(table, weekly="0", zone="UTC").status_code == 204
    table.wait(60)
    before = every_row()
    for over in (client.get(f"/t/{table.code}/night.ics"), answer(table, client, name="Zed")):
        assert (over.status_code >= 400, "No game night is planned." in over.text) == (True, True)
    assert every_row() == before


def test_a_newcomer_says_that_they_are_coming_and_takes_no_seat(table, client):
    assert "Enter a name." in answer(table, client).text
    assert "already has that name" in answer(table, client, name="ann").text
    for _ in range(2):
        assert answer(table, client, name="Zed").status_code == 302
    assert (coming(table), table.lobby.seated) == (["Zed"], 2)
    assert "You are coming." in client.get(f"/t/{table.code}/").text
    answer(table, client, on=0)
    assert coming(table) == []


def test_answers_belong_to_one_night(table, traveller):
    ben, first = signed_in(table.users[1]), next_night(table.lobby).start
    answer(table, ben, night=first.isoformat())
    plan(table)
    assert (coming(table), calendar_event(table)["sequence"]) == (["Ben"], 0)
    traveller.move_to(first + timedelta(hours=4))
    assert "has moved or is over" in answer(table, ben, night=first.isoformat()).text
    assert coming(table) == []
    answer(table, ben)
    uid = calendar_event(table)["uid"]
    plan(table, day="2030-03-30")
    assert (coming(table), calendar_event(table)["uid"], calendar_event(table)["sequence"]) == ([], uid, 1)


def test_answers_stay_for_the_same_day_and_guests_read_of_the_move(table, traveller, client):
    ben = signed_in(table.users[1])
    answer(table, ben)
    pages = [(client, ""), (client, "night/"), (ben, "night/summary/")]

    def told():
        return ["Moved" in browser.get(f"/t/{table.code}/{path}").text for browser, path in pages]

    assert told() == [False] * 3
    plan(table, time="20:15")
    assert (coming(table), told()) == (["Ben"], [True] * 3)
    plan(table, time="20:15", weekly="0")
    plan(table, time="20:15")
    assert (coming(table), told()) == (["Ben"], [True] * 3)
    assert 'datetime="2030-03-22T20:00:00+01:00"' in client.get(f"/t/{table.code}/").text
    traveller.move_to(datetime(2030, 3, 23, tzinfo=UTC))
    assert (coming(table), told()) == ([], [False] * 3)


@pytest.mark.parametrize(("choice", "names"), [({"answers": "keep"}, ["Ben"]), ({"answers": "drop"}, []), ({}, [])])
def test_a_program_may_say_what_another_day_does_to_the_answers(table, choice, names):
    ben = signed_in(table.users[1])
    answer(table, ben)
    assert plan(table, day="2030-03-23", **choice).status_code == 204
    assert coming(table) == names
    assert ("Please answer again." in ben.get(f"/t/{table.code}/night/").text) == (not names)


def test_answers_to_a_night_that_is_on_are_not_for_the_next(table, traveller):
    answer(table, signed_in(table.users[1]))
    traveller.move_to(datetime(2030, 3, 22, 21, tzinfo=UTC))
    assert plan(table, day="2030-03-30", answers="ask").status_code == 204
    assert (coming(table), "Moved" in Client().get(f"/t/{table.code}/").text) == ([], False)


def test_someone_banned_from_the_site_is_not_coming_and_takes_no_room(table, settings):
    settings.TABLE_MAX_COMING = 1
    answer(table, signed_in(table.users[1]))
    User.objects.filter(pk=table.users[1].pk).update(is_active=False)
    answer(table, signed_in(table.host))
    assert coming(table) == ["Ann"]


@pytest.mark.parametrize("zone", ["America/Argentina/Ushuaia", "Asia/Calcutta", "Etc/GMT+5", "Japan"])
def test_the_list_of_zones_is_short_and_any_other_is_taken(table, zone):
    assert plan(table, zone=zone).status_code == 204
    page = signed_in(table.host).get(f"/host/games/lobby/{table.lobby.pk}/night/").text
    assert (page.count("<option") < 60, f'<option value="{zone}" selected>' in page) == (True, True)


@pytest.mark.parametrize("temporary", [False, True])
def test_only_a_link_that_lasts_is_promised(party, settings, client, temporary):
    settings.ADDRESS_IS_TEMPORARY = temporary
    table = party()
    host, address = signed_in(table.host), f"/host/games/lobby/{table.lobby.pk}/night/"
    pages = [host.get(address), host.post(address, {"do": "keep", "on": 1, "name": "Fridays"}, follow=True)]
    plan(table)
    pages += [client.post(f"/t/{table.code}/night/", {"on": 1, "name": "Zed"}, follow=True)]
    pages += [client.get(f"/t/{table.code}/")]
    assert ["link stops working" in page.text for page in pages] == [temporary] * 4
    text = "".join(page.text for page in pages)
    assert [words in text for words in ("180 days", "same link")] == [not temporary] * 2
    assert ("testserver" in calendar_event(table).to_ical().decode()) == (not temporary)


def test_an_answer_follows_its_person(table, client):
    answer(table, client, name="Zed")
    merge_guest(User.objects.get(display_name="Zed"), table.users[1])
    assert coming(table) == ["Ben"]
    delete_account(table.users[1])
    assert coming(table) == []


def test_the_list_has_a_limit(table, settings):
    settings.TABLE_MAX_COMING = 1
    answer(table, signed_in(table.host))
    assert "the list holds no more" in answer(table, signed_in(table.users[1])).text
    assert coming(table) == ["Ann"]


def test_the_banned_and_the_locked_out_see_nothing_of_it(table):
    ben = signed_in(table.users[1])
    answer(table, ben)
    hosting.remove(table.code, table.host.pk, 2, ban=True)
    invitations.set_locked(table.code, table.host.pk, True)
    for browser in (ben, signed_in(person("Cy")), Client()):
        for path in ("", "night/", "night.ics"):
            assert "2030-03-22" not in browser.get(f"/t/{table.code}/{path}", follow=True).text
        answer(table, browser, name="Zed")
    assert coming(table) == []


def test_the_host_admin_keeps_plans_and_lets_go(party):
    table = party()
    host, address = signed_in(table.host), f"/host/games/lobby/{table.lobby.pk}/night/"
    assert host.get(f"/t/{table.code}/night/").url == address
    assert "needs a name" in host.post(address, {"do": "keep", "on": 1}).text
    host.post(address, {"do": "keep", "on": 1, "name": "<b>Fridays</b>"})
    page = host.post(address, FRIDAYS | {"do": "plan"}, follow=True).text
    assert ('datetime="2030-03-22T20:00:00+01:00"' in page, "<b>Fridays" in page) == (True, False)
    signed_in(table.users[1]).post(address, {"do": "stop-keeping"})
    host.post(address, {"do": "cancel"})
    assert (table.lobby.keeper, GameNight.objects.exists()) == (table.host, False)
    host.post(address, {"do": "stop-keeping"})
    assert (table.lobby.keeper, table.lobby.name) == (None, "<b>Fridays</b>")
