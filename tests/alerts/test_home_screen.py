import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.conftest import signed_in_as
from tests.alerts.conftest import minutes

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36"


def manifest(client, agent=IPHONE):
    return client.get("/manifest.webmanifest", headers={"User-Agent": agent})


def start(url):
    app, (path, token) = Client(), url.split("#")
    app.post(path, {"token": token})
    return app


@pytest.fixture
def safari(ben, bens_client):
    User.objects.filter(pk=ben.pk).update(is_guest=True)
    return bens_client


@pytest.mark.parametrize("agent", [IPHONE, IPAD])
def test_the_app_is_the_same_guest_and_the_token_works_once(table, ben, safari, agent):
    response = manifest(safari, agent)
    assert response["Cache-Control"] == "private, no-store"
    url = response.json()["start_url"]
    minutes(table, 59)
    app = start(url)
    assert signed_in_as(app) == signed_in_as(safari) == ben.pk
    assert signed_in_as(start(url)) is None
    assert app.get(url).url == "/#"


@pytest.mark.parametrize("change", [{"is_guest": False}, {"is_active": False}])
def test_it_opens_no_account_and_lifts_no_ban(ben, safari, change):
    url = manifest(safari).json()["start_url"]
    User.objects.filter(pk=ben.pk).update(**change)
    assert not start(url).session.keys()


def test_a_late_or_wrong_token_says_what_to_do(table, safari):
    path, token = manifest(safari).json()["start_url"].split("#")
    minutes(table, 61)
    for wrong in (token, token[:-1], ""):
        response = Client().post(path, {"token": wrong})
        assert response.status_code == 410 and "add it to the home screen again" in response.text


def test_nobody_else_gets_a_token(table, safari):
    account = Client()
    account.force_login(table.host)
    for response in (manifest(safari, ANDROID), manifest(account), manifest(Client())):
        assert response.json()["start_url"] == "/"
