"""The daily case on the site, on a fake clock. Every date has the short case, whose bears are seats 2 and 5."""

import re
import threading
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test import Client
from msgspec.structs import replace

from accounts.guests import merge_guest
from accounts.models import User
from games import tasks
from games.cases.case import FIRST_CASE
from games.cases.proof import hints_of
from games.models import CaseAttempt, DailyCase, Wallet
from games.services.daily import cases
from games.services.kept import keepers
from tests.support.tables import person, signed_in

RIGHT, WRONG = [2, 5], ([0, 1], [3, 4], [0, 5])
TODAY = "/daily/2030-01-01/"


@pytest.fixture(autouse=True)
def made(db, traveller, monkeypatch):
    days = []
    monkeypatch.setattr(cases, "made_for", lambda day: days.append(day) or replace(FIRST_CASE, date=day))
    return days


def accuse(client, seats, address=TODAY):
    return client.post(address, {"bears": seats}, follow=True)


def honey():
    return Wallet.objects.exclude(user=None).get().honey


def streak(client):
    return client.get("/").context["daily"]["streak"]


class Traveller:
    def __init__(self, traveller, user=None):
        self.traveller, self.client = traveller, signed_in(user or person("Ann"))
        self.client.post("/daily/first/", {"bears": RIGHT})

    def at(self, zone, *local):
        self.traveller.move_to(datetime(*local, tzinfo=ZoneInfo(zone)).astimezone(UTC))
        self.client.cookies["beargames_zone"] = zone
        return self

    def opens(self):
        return self.client.get("/daily/").context["address"]

    def solves(self, address=None):
        assert accuse(self.client, RIGHT, address or self.opens()).context["solved"]
        return streak(self.client)


def test_a_newcomer_meets_the_short_case_and_then_todays(client):
    assert "Your first case" in client.get("/daily/").text
    assert "so at least one of them is a bear" in accuse(client, [3, 5], "/daily/first/").context["misses"][0][1]
    assert "Your first case" in client.get("/daily/").text
    assert accuse(client, RIGHT, "/daily/first/").context["solved"] and not User.objects.exists()
    assert client.get("/daily/").context["address"] == TODAY


def test_solving_needs_no_account_and_pays_once(client):
    accuse(client, WRONG[0])
    page = accuse(client, RIGHT)
    assert "Hare and Wolf are bears." in page.text and "The proof" in page.text and "+5 honey" in page.text
    assert page.context["share_line"] == "Bear Games daily case 2030-01-01 ❌🐻 http://testserver/daily/"
    accuse(client, RIGHT)
    assert (User.objects.get().is_guest, honey()) == (True, 105)


def test_two_tabs_share_three_tries_and_a_repeat_costs_none():
    user = person("Ann")
    one, other = signed_in(user), signed_in(user)
    left = [
        accuse(tab, seats).context["tries_left"]
        for tab, seats in zip((one, other, other), (WRONG[0], [1, 0], WRONG[1]), strict=True)
    ]
    assert left == [2, 2, 1]
    assert "They got away" in accuse(one, WRONG[2]).text
    assert not accuse(other, RIGHT).context["solved"] and not Wallet.objects.exists()


@pytest.mark.races
def test_tabs_that_post_together_earn_one_reward_from_three_tries(transactional_db):
    user = person("Ann")
    cases.open_case(date(2030, 1, 1))
    for guesses in ([RIGHT] * 4, [*WRONG, [1, 3]]):
        CaseAttempt.objects.all().delete()
        together = threading.Barrier(len(guesses))

        def post(client, seats, together=together):
            together.wait()
            client.post(TODAY, {"bears": seats})
            connection.close()

        threads = [threading.Thread(target=post, args=(signed_in(user), seats)) for seats in guesses]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert (len(CaseAttempt.objects.get().accusations), honey()) == (1 if RIGHT in guesses else 3, 105)


def test_no_page_depends_on_the_answer_before_the_last_try(client):
    def page_if(answer):
        DailyCase.objects.update(case=DailyCase.objects.get().case | {"answer": answer})
        return re.sub(r'value="\w{32,}"', "", client.get(TODAY).text)

    for hint in range(1, 9):
        client.post(TODAY, {"hint": hint})
    for seats in WRONG[:2]:
        accuse(client, seats)
    assert page_if([1, 3]) == page_if(RIGHT)
    assert len(client.get(TODAY).context["steps"]) == len(hints_of(FIRST_CASE)) and "Hare is a bear" not in page_if(
        RIGHT
    )
    accuse(client, WRONG[2])
    assert page_if([1, 3]) != page_if(RIGHT)


def test_a_hint_asked_for_twice_is_one(client):
    for hint in (1, 1, 3):
        page = client.post(TODAY, {"hint": hint}, follow=True)
    assert [step.conclusion for step in page.context["steps"]] == ["Duck is no bear."]


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"bears": [2]}, "Mark exactly 2 players as bears. You have marked 1."),
        ({"bears": [2, 2]}, "You have marked 1."),
        ({"bears": [2, 6]}, "Choose a player"),
        ({"bears": ["x", 2]}, "Choose a player"),
        ({"hint": "x"}, "no such hint"),
    ],
)
def test_a_bad_accusation_is_explained_and_costs_nothing(client, fields, says):
    response = client.post(TODAY, fields)
    assert (response.status_code, says in response.text, User.objects.exists()) == (409, True, False)


@pytest.mark.parametrize(
    ("day", "says"),
    [("2030-01-02", "not begun"), ("9999-12-31", "not begun"), ("2029-11-01", "28 days"), ("2029-02-30", "not a date")],
)
def test_a_date_that_is_not_open_is_refused_even_if_its_case_is_made(client, traveller, day, says):
    traveller.move_to(datetime(2030, 1, 1, 9, 59, tzinfo=UTC))
    tasks.make_cases()
    for response in (client.get(f"/daily/{day}/"), accuse(client, RIGHT, f"/daily/{day}/")):
        assert (response.status_code, says in response.text) == (404, True)
    traveller.shift(timedelta(minutes=1))
    assert client.get("/daily/2030-01-02/").status_code == 200


def test_cases_are_made_ahead_and_only_once(client, made):
    tasks.make_cases()
    tasks.make_cases()
    client.get(TODAY)
    assert made == [date(2029, 12, 30) + timedelta(days) for days in range(4)]


def test_today_is_the_visitors_own(traveller):
    ann = Traveller(traveller)
    assert ann.at("Pacific/Kiritimati", 2030, 1, 3, 0, 30).opens() == "/daily/2030-01-03/"
    for zone, day in (("Pacific/Pago_Pago", 1), ("../junk", 2)):
        ann.client.cookies["beargames_zone"] = zone
        assert ann.opens() == f"/daily/2030-01-0{day}/"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_a_streak_survives_midnight_in_mid_solve(traveller, zone):
    ann = Traveller(traveller)
    ann.at(zone, 2030, 1, 4, 12).solves()
    begun = ann.at(zone, 2030, 1, 5, 23, 59).opens()
    assert ann.at(zone, 2030, 1, 6, 0, 3).solves(begun) == 2
    assert ann.solves() == 3


@pytest.mark.parametrize(("month", "first"), [(3, 28), (10, 25)])
def test_a_streak_survives_summer_time(traveller, month, first):
    traveller.move_to(datetime(2030, month, 1, tzinfo=UTC))
    ann, clocks = Traveller(traveller), [(0, 5), (23, 55), (23, 55), (0, 5)]
    assert [ann.at("Europe/Madrid", 2030, month, first + n, *at).solves() for n, at in enumerate(clocks)] == [
        1,
        2,
        3,
        4,
    ]


def test_a_streak_survives_a_flight_either_way(traveller):
    ann = Traveller(traveller)
    ann.at("America/Los_Angeles", 2030, 1, 5, 8).solves()
    assert streak(ann.at("Pacific/Auckland", 2030, 1, 7, 23).client) == 1, "the 6th passed in the air"
    assert ann.solves() == 2
    ann.at("Pacific/Auckland", 2030, 1, 8, 1).solves()
    assert streak(ann.at("America/Los_Angeles", 2030, 1, 7, 18).client) == 3, "it is the 7th again"
    assert ann.at("America/Los_Angeles", 2030, 1, 9, 23).solves() == 4


def test_a_missed_day_ends_a_streak_and_catching_up_does_not_mend_it(traveller):
    ann = Traveller(traveller)
    ann.at("UTC", 2030, 1, 1, 12).solves()
    assert streak(ann.at("UTC", 2030, 1, 3, 15).client) == 0
    assert (ann.solves("/daily/2030-01-02/"), ann.solves(), honey()) == (0, 1, 115)


def test_a_guest_who_signs_in_brings_the_streak_and_is_not_paid_twice(traveller):
    account, guest = person("Ann"), person("Guest", is_guest=True)
    at_home, away = Traveller(traveller, account), Traveller(traveller, guest)
    for day, solvers in ((1, [at_home]), (2, [at_home, away]), (3, [away])):
        for solver in solvers:
            solver.at("UTC", 2030, 1, day, 12).solves()
    accuse(at_home.client, WRONG[0], "/daily/2030-01-03/")
    for client, seats in zip((at_home.client, away.client), WRONG, strict=False):
        accuse(client, seats, "/daily/2029-12-31/")
    merge_guest(guest, account)
    assert (streak(at_home.client), honey()) == (3, 115)
    assert at_home.client.get("/daily/2029-12-31/").context["tries_left"] == 1


def test_a_kept_table_shows_which_regulars_have_solved_todays(party):
    table = party(people=3)
    keepers.keep(table.code, table.host.pk, "Fridays")
    ann, ben, cy = map(signed_in, table.users)
    accuse(ben, RIGHT)
    accuse(cy, WRONG[0])
    accuse(ann, RIGHT, "/daily/2029-12-31/")
    accuse(Client(), RIGHT)
    assert [member.name for member in ann.get(f"/t/{table.code}/night/").context["solvers"]] == ["Ben"]
    assert "1 has solved" in ann.get(f"/t/{table.code}/night/summary/").text
