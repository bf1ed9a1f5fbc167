"""Every form of the site is safe to submit twice."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.conf import settings as site_settings
from django.db import connection, connections, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import tasks
from games.models import FormReceipt, Lobby
from tests.live.test_sockets import Guest
from tests.support.client import FormValues
from tests.support.servers import eventually
from tests.support.tables import person
from tests.views.test_bad_input import FORM, PASSWORD, Site, addresses

pytestmark = pytest.mark.django_db

POSTED_FORM = re.compile(r'<form[^>]* method="post".*?</form>', re.DOTALL | re.IGNORECASE)


class Browser(Client):
    def __init__(self, user=None):
        super().__init__(enforce_csrf_checks=True)
        if user:
            self.force_login(user)
        self.form = self.keys_on("/")

    def keys_on(self, path):
        values = FormValues(self.get(path).text).values
        return {name: values[name] for name in ("csrfmiddlewaretoken", "once")}

    def press(self, path, **fields):
        return self.post(path, urlencode(self.form | fields), FORM)

    def press_and_miss_the_answer(self, path, **fields):
        cookies = deepcopy(self.cookies)
        response = self.press(path, **fields)
        self.cookies = cookies
        return response

    @property
    def user_id(self):
        return self.get("/").wsgi_request.user.pk


def answer(response):
    return response.status_code, response.get("Location"), response.get("HX-Redirect"), response.content


def is_taken_and_acts_once(browser, path, fields, page):
    fields |= {name: value for name, value in FormValues(page).values.items() if name and value}
    first = browser.press_and_miss_the_answer(path, **fields)
    if first.status_code >= 400:
        return False
    with CaptureQueriesContext(connection) as queries:
        assert answer(browser.press(path, **fields)) == answer(first), path
    assert all(re.search("SAVEPOINT|games_formreceipt", query["sql"]) for query in queries), path
    return True


@pytest.mark.parametrize("role", ["stranger", "host", "staff"])
def test_every_form_has_a_key_and_every_address_acts_once_on_it(party, role):
    site = Site(party)
    browser = Browser(site.users[role])
    cookies, repeated = deepcopy(browser.cookies), set()
    for route, arguments, table in addresses(site, role):
        path = "/" + route % arguments
        if role == "stranger" and route.startswith("admin/"):
            continue
        with transaction.atomic():
            browser.cookies = deepcopy(cookies)
            page = browser.get(path).getvalue().decode(errors="replace")
            assert all(FormValues(form).values.get("once") for form in POSTED_FORM.findall(page)), path
            if route not in repeated and is_taken_and_acts_once(browser, path, site.fields(table), page):
                repeated.add(route)
            transaction.set_rollback(True)
    assert (
        repeated
        >= {
            "stranger": {"play/", "tables/new/", "t/%(code)s/", "store/", "accounts/signup/", "accounts/login/"},
            "host": {"t/%(code)s/add-bot/", "t/%(code)s/start/", "accounts/delete/", "host/games/lobby/add/"},
            "staff": {"admin/accounts/user/%(object_id)s/change/", "admin/auth/group/add/"},
        }[role]
    )


def test_no_template_posts_a_form_without_the_tag_that_gives_it_a_key():
    forms = [
        (template.name, form)
        for template in Path(site_settings.TEMPLATES[0]["DIRS"][0]).rglob("*.*")
        for form in POSTED_FORM.findall(template.read_text())
    ]
    assert len(forms) > 15
    assert [name for name, form in forms if "{% csrf_token %}" not in form] == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("form", ["join", "play"])
def test_a_newcomers_presses_at_once_make_one_guest_with_one_seat(party, form):
    table = party(people=1)
    path, fields = (f"/t/{table.code}/", {"name": "Zed"}) if form == "join" else ("/play/", {"game": "bear-rush"})
    browsers = [Browser() for _ in range(4)]
    for copy in browsers:
        copy.cookies, copy.form = deepcopy(browsers[0].cookies), browsers[0].form

    def press(browser):
        try:
            return browser.press(path, **fields)["Location"]
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as threads:
        (address,) = set(threads.map(press, browsers))
    guest = User.objects.get(is_guest=True)
    assert Lobby.objects.get(members__user=guest).get_absolute_url() == address
    assert {browser.user_id for browser in browsers} == {guest.pk}


def test_a_press_that_the_browser_hung_up_on_still_leads_to_its_race(server):
    newcomer, races = Guest(server), "Lobby.objects.count()"
    ((name, token),) = newcomer.http.cookies.items()
    before = server.run(races)
    receipts = server.run("FormReceipt.objects.count()")
    body = urlencode({"game": "bear-rush", "once": "key"})
    headers = f"Host: 127.0.0.1\r\nCookie: {name}={token}\r\nX-CSRFToken: {token}\r\nContent-Length: {len(body)}"
    with socket.create_connection(("127.0.0.1", server.port)) as link:
        link.sendall(f"POST /play/ HTTP/1.1\r\n{headers}\r\nContent-Type: {FORM}\r\n\r\n{body}".encode())
        eventually(lambda: server.run("FormReceipt.objects.count()") > receipts)
    race = newcomer.post("/play/", game="bear-rush", once="key").headers["location"]
    assert 'id="roll"' in newcomer.http.get(race).text
    assert server.run(races) == before + 1


def test_a_newcomer_who_changes_their_mind_between_presses_is_still_one_guest(party):
    table, browser = party(people=1), Browser()
    browser.press_and_miss_the_answer(f"/t/{table.code}/", name="Zed", place="player")
    browser.press_and_miss_the_answer(f"/t/{table.code}/", name="Zed", place="spectator")
    assert browser.press(f"/t/{table.code}/", name="Zeddy", place="player").status_code == 302
    assert browser.user_id == User.objects.get(is_guest=True).pk
    assert table.lobby.members.count() == 2


def test_the_key_makes_nobody_else_that_guest():
    first, other = Browser(), Browser()
    race = first.press("/play/", game="bear-rush").url
    assert other.post("/play/", first.form | {"game": "bear-rush"}).status_code == 403
    assert other.user_id is None
    assert other.press("/play/", game="bear-rush", once=first.form["once"]).url != race
    assert other.user_id != first.user_id


def test_only_the_password_again_gets_the_session_that_it_opened():
    ann = person("Ann", username="ann")
    ann.set_password(PASSWORD)
    ann.save()
    browser = Browser()
    browser.press_and_miss_the_answer("/accounts/login/", login="ann", password=PASSWORD)
    assert browser.press("/accounts/delete/", password=PASSWORD).url.startswith("/accounts/login/")
    assert browser.user_id is None
    assert PASSWORD not in str(list(FormReceipt.objects.values()))

    # The second press comes from the old page, when signing in has already changed the CSRF cookie.
    assert [browser.press("/accounts/login/", login="ann", password=PASSWORD)["Location"] for _ in range(2)] == [
        "/",
        "/",
    ]
    assert browser.user_id == ann.pk


def test_each_key_counts_and_so_does_each_request_without_one(party):
    table = party(people=1)
    browser = Browser(table.host)
    for key in ("a", "a", "b", "c", "", ""):
        assert browser.press(f"/t/{table.code}/add-bot/", once=key).status_code == 204
    assert table.lobby.seated == 1 + 5


def test_a_refusal_is_tried_afresh(party):
    table = party("bear-game", people=1)
    browser = Browser(table.host)
    assert browser.press(f"/t/{table.code}/start/").status_code == 409
    for name in ("Ben", "Cy", "Dee", "Eli"):
        table.join(person(name))
    assert browser.press(f"/t/{table.code}/start/").status_code == 204


def test_a_request_whose_process_died_is_not_run_again_but_explained(party):
    table = party(people=1)
    browser = Browser(table.host)
    browser.press(f"/t/{table.code}/add-bot/")
    FormReceipt.objects.update(status=None)
    table.wait(21)
    again = browser.press(f"/t/{table.code}/add-bot/")
    assert (again.status_code, table.lobby.seated) == (409, 2)
    assert "already sent, and has had no answer" in again.text


def test_a_key_lapses_and_its_receipt_is_deleted(traveller):
    browser = Browser()
    browser.press_and_miss_the_answer("/store/")
    traveller.shift(601)
    browser.press("/store/")
    assert browser.user_id == User.objects.latest("pk").pk != User.objects.earliest("pk").pk
    traveller.shift(601)
    tasks.delete_leftovers()
    assert not FormReceipt.objects.exists()
