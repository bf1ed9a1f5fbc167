"""Browsers share a host's cookies among all its ports, so the site's have names of their own."""

import runpy

import pytest
from django.test import Client
from playwright.sync_api import expect

from accounts.sockets import signed_in_by
from config.settings import security
from tests.accounts.conftest import sign_in, signed_in_as
from tests.browser import steps

DJANGOS = {"sessionid", "csrftoken", "django_language", "messages"}


def browser_with(**cookies):
    browser = Client()
    browser.cookies.load(cookies)
    return browser


@pytest.fixture
def former_key(client, guest):
    """The guest's session, which a browser of an earlier release holds as `sessionid`."""
    return client.session.session_key


def test_another_sites_cookies_are_neither_believed_nor_touched(ann):
    theirs = dict.fromkeys(DJANGOS, "x" * 32) | {"django_language": "es"}
    browser = browser_with(**theirs)
    home = browser.get("/")
    assert (home.wsgi_request.user.pk, home["Content-Language"]) == (None, "en")
    assert signed_in_by(f"sessionid={theirs['sessionid']}") == (None, "")
    sign_in(browser)
    browser.post("/accounts/language/", {"language": "en"})
    assert "are saved" in browser.post("/accounts/settings/", {"display_name": "A", "avatar": "owl"}, follow=True).text
    browser.post("/accounts/logout/")
    assert {name: browser.cookies[name].value for name in theirs} == theirs
    assert len(browser.cookies.keys() - DJANGOS) == 4


def test_two_sites_on_one_host_share_no_name(monkeypatch):
    def names(secret):
        monkeypatch.setenv("BEARGAMES_SECRET_KEY", secret)
        return {value for name, value in runpy.run_path(security.__file__).items() if name.endswith("_COOKIE_NAME")}

    assert names("one") == names("one")
    assert len(names("one") | names("two") | DJANGOS) == 14


def test_a_guest_of_an_earlier_release_stays_signed_in_and_keeps_their_language(guest, former_key, settings):
    assert signed_in_by(f"sessionid={former_key}") == (guest.pk, former_key)
    settings.SESSION_COOKIE_SECURE = True
    browser = browser_with(sessionid=former_key, django_language="es")
    first = browser.get("/")
    assert (first.wsgi_request.user, first["Content-Language"]) == (guest, "es")
    given = first.cookies[settings.SESSION_COOKIE_NAME]
    assert (given["max-age"], given["httponly"], given["secure"]) == (settings.SESSION_COOKIE_AGE, True, True)

    browser.cookies.load({"sessionid": "x" * 32, "django_language": "en"})  # another site has been visited
    later = browser.get("/")
    assert (later.wsgi_request.user, later["Content-Language"]) == (guest, "es")
    assert signed_in_by(f"sessionid={'x' * 32}; {given.key}={given.value}") == (guest.pk, former_key)


@pytest.mark.parametrize("first", ["nothing", "looks", "signs in"])
def test_the_former_cookie_does_not_undo_signing_out(former_key, ann, first):
    browser = browser_with(sessionid=former_key)
    if first == "looks":
        browser.get("/")
    elif first == "signs in":
        sign_in(browser)
        assert signed_in_as(browser) == ann.pk
    browser.post("/accounts/logout/")
    assert signed_in_as(browser) is signed_in_as(browser_with(sessionid=former_key)) is None


def test_a_page_left_open_across_the_upgrade_plays_on_whatever_another_site_does(server, visit):
    page = steps.host_table(visit(server), name="Ann")
    context = page.context
    cookies = [cookie for cookie in context.cookies() if cookie["name"].endswith(("sessionid", "csrftoken"))]
    context.clear_cookies()
    context.add_cookies([cookie | {"name": cookie["name"].rpartition("_")[2]} for cookie in cookies])
    assert {cookie["name"] for cookie in context.cookies()} == {"sessionid", "csrftoken"}
    steps.say(page, "Still here")
    expect(page.get_by_role("log", name="Chat")).to_contain_text("Still here")

    for name in DJANGOS:
        context.clear_cookies(name=name)
    steps.say(page, "And still")
    expect(page.get_by_role("log", name="Chat")).to_contain_text("And still")
    page.reload()
    expect(page.locator("#table")).to_have_attribute("data-connection", "live")
