import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from accounts.urls import account_patterns
from tests.accounts.conftest import PASSWORD, sign_in, signed_in_as

PROFILE = {"display_name": "Ána 🦊", "avatar": "duck", "language": "es"}


def language_of(client, browser):
    page = client.get("/accounts/password/reset/", headers={"Accept-Language": browser})
    assert f'<html lang="{page["Content-Language"]}"' in page.text
    return page["Content-Language"]


def test_settings_are_saved_and_announced_once(client, guest, heard):
    for _ in range(2):
        assert client.post("/accounts/settings/", PROFILE).status_code == 302
    assert User.objects.values(*PROFILE).get() == PROFILE
    assert heard["profile_changed"] == [{"user": guest.pk, "fields": {"display_name", "avatar", "language"}}]


@pytest.mark.parametrize(("field", "value"), [("display_name", "\u200b"), ("avatar", "dragon"), ("language", "xx")])
def test_a_bad_setting_saves_nothing(client, guest, field, value):
    assert list(client.post("/accounts/settings/", {**PROFILE, field: value}).context["form"].errors) == [field]
    assert User.objects.get().display_name == "Brave Fern"


def test_a_players_language_wins_on_every_device_until_it_is_cleared(client, ann):
    phone = Client()
    phone.force_login(ann)
    client.force_login(ann)
    client.post("/accounts/language/", {"language": "es"})
    assert language_of(client, "en") == language_of(phone, "en") == "es"
    client.post("/accounts/settings/", {**PROFILE, "language": ""})
    assert language_of(client, "en") == language_of(phone, "en") == "en"


def test_a_visitors_language_holds_and_follows_them_into_an_account(client, ann):
    assert language_of(client, "es") == "es"
    assert client.post("/accounts/language/", {"language": "en", "next": "/rules/"}).url == "/rules/"
    assert language_of(client, "es") == "en"
    sign_in(client)
    assert User.objects.get().language == "en"


def test_the_language_switch_checks_its_input(client, db):
    assert client.post("/accounts/language/", {"language": "xx"}).status_code == 400
    assert client.post("/accounts/language/", {"language": "es", "next": "//example.com"}).url == "/"


def test_changing_email_needs_the_password_and_a_free_address(client, ann):
    User.objects.create_user("bo", "Bo@example.com")
    client.force_login(ann)
    assert "Incorrect password" in client.post("/accounts/email/", {"email": "a@example.com", "password": "x"}).text
    assert "already uses" in client.post("/accounts/email/", {"email": "bo@example.com", "password": PASSWORD}).text
    client.post("/accounts/email/", {"email": "New@example.com", "password": PASSWORD})
    assert sign_in(Client(), "new@example.com").status_code == 302
    assert sign_in(Client(), "ann@example.com").status_code == 200


def test_deleting_an_account_needs_the_password(client, ann, heard, committed):
    client.force_login(ann)
    assert "Incorrect password" in client.post("/accounts/delete/", {"password": "wrong"}).text
    with committed():
        client.post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert signed_in_as(client) is None
    assert heard["account_deleting"] == [{"user": ann.pk}]
    assert heard["access_revoked"] == [{"user": ann.pk, "session_key": None}]


def test_a_guest_is_deleted_by_post_alone(client, guest):
    client.get("/accounts/delete/")
    assert User.objects.exists()
    client.post("/accounts/delete/")
    assert not User.objects.exists()


@pytest.mark.parametrize("who", [None, "guest", "ann"])
def test_no_page_fails_on_junk(client, db, request, who):
    user = who and request.getfixturevalue(who)
    fields = ["login", "username", "email", "password", "password1", "oldpassword", "next", *PROFILE]
    for pattern in account_patterns:
        if not pattern.name or pattern.pattern.regex.groups:
            continue
        for junk in ("\x00", "9" * 5000, "//[\r\n"):
            if user and User.objects.filter(pk=user.pk).exists():
                client.force_login(user)
            for send in (client.get, client.post):
                assert send(reverse(pattern.name), dict.fromkeys(fields, junk)).status_code < 500
