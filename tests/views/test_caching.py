"""No cache, shared or the browser's own, keeps an answer unless its view says that it may."""

from copy import deepcopy

import pytest
from django.db import transaction
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path

from tests.support.tables import signed_in
from tests.views.test_bad_input import Site, addresses
from tests.views.test_once import Browser

pytestmark = pytest.mark.django_db

urlpatterns = [
    path("lasting/", lambda request: HttpResponse(headers={"Cache-Control": "public, max-age=60"})),
    path("broken/", lambda request: 1 / 0),
    path("", include("config.urls")),
]


def is_private(response):
    return {"private", "no-store"} <= set(response.get("Cache-Control", "").split(", "))


def test_every_route_is_private_for_every_visitor(party):
    site, statuses, kept = Site(party), set(), set()
    for role in ("stranger", "player", "staff"):
        client = signed_in(user) if (user := site.users[role]) else Client()
        cookies = deepcopy(client.cookies)
        for route, arguments, _ in addresses(site, role):
            with transaction.atomic():
                client.cookies = deepcopy(cookies)
                response = client.get("/" + route % arguments)
                transaction.set_rollback(True)
            statuses.add(response.status_code)
            if not is_private(response):
                kept.add(route)
    assert kept == set()
    assert statuses >= {200, 302, 404, 405}


def test_so_are_a_repeated_answer_and_those_that_no_view_gave(client, settings):
    browser = Browser()
    answers = [browser.press("/play/", game="bear-rush") for _ in range(2)]
    answers += [browser.post("/play/"), client.get("/history"), client.get("/", headers={"Host": "other.example"})]
    settings.SECURE_SSL_REDIRECT = True
    answers.append(Client().get("/"))
    assert [answer.status_code for answer in answers if is_private(answer)] == [302, 302, 403, 301, 400, 301]


@pytest.mark.urls(__name__)
def test_a_view_may_say_otherwise_and_a_crash_does_not():
    client = Client(raise_request_exception=False)
    assert client.get("/lasting/")["Cache-Control"] == "public, max-age=60"
    assert is_private(client.get("/broken/"))
