import html
import re
import socket
from inspect import signature

import pytest
from allauth.account.adapter import DefaultAccountAdapter
from django.test import Client

from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.conftest import PASSWORD, sign_in, sign_up, signed_in_as

NEW_PASSWORD = {"password1": "salmon-in-the-stream", "password2": "salmon-in-the-stream"}


def reset_link(client, mailoutbox):
    client.post("/accounts/password/reset/", {"email": "ANN@example.com"})
    return re.search(r"http://testserver(\S+)", mailoutbox[-1].body)[1]


def test_a_username_and_password_are_enough(client, db):
    sign_up(client)
    user = User.objects.get()
    assert (user.display_name, user.is_guest, signed_in_as(client)) == ("bo", False, user.pk)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"username": "Ann"}, "username"),
        ({"username": "a\x00"}, "username"),
        ({"username": "narrator"}, "display_name"),
        ({"display_name": "x" * 25}, "display_name"),
        ({"email": "ANN@example.com"}, "email"),
        ({"email": "x" * 250 + "@example.com"}, "email"),
        ({"password1": "password", "password2": "password"}, "password1"),
        ({"password2": "another"}, "password2"),
    ],
)
def test_a_bad_sign_up_is_refused_beside_the_field(client, ann, fields, field):
    assert list(sign_up(client, **fields).context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_a_party_signs_up_from_one_address(db):
    assert {sign_up(Client(), username=f"friend{number}").status_code for number in range(24)} == {302}


@pytest.mark.parametrize("login", ["ann", " ANN ", "Ann@Example.com"])
def test_signing_in_by_username_or_email(client, ann, login):
    sign_in(client, login)
    assert signed_in_as(client) == ann.pk


def test_signing_in_never_leaves_the_site(client, ann):
    assert sign_in(client, query_params={"next": "https://example.com/"}).url == "/"


def test_five_wrong_passwords_lock_the_name_for_five_minutes(client, ann, time_machine):
    time_machine.move_to(ann.date_joined)
    for number in range(5):
        elsewhere = {"REMOTE_ADDR": f"192.0.2.{number}", "HTTP_HOST": f"testserver:800{number}"}
        assert "not correct" in sign_in(client, password="wrong", **elsewhere).text
    assert "Too many failed" in sign_in(client).text
    time_machine.shift(301)
    assert sign_in(client).status_code == 302


def test_signing_out_revokes_that_session_alone(client, ann, heard, committed):
    phone = Client()
    phone.force_login(ann)
    client.force_login(ann)
    session_key = client.session.session_key
    with committed():
        client.post("/accounts/logout/")
    assert heard["access_revoked"] == [{"user": ann.pk, "session_key": session_key}]
    assert (signed_in_as(client), signed_in_as(phone)) == (None, ann.pk)


def test_a_new_password_signs_out_other_devices(client, ann, heard, committed):
    phone = Client()
    phone.force_login(ann)
    client.force_login(ann)
    with committed():
        assert client.post("/accounts/password/change/", {"oldpassword": "wrong", **NEW_PASSWORD}).status_code == 200
        client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW_PASSWORD})
    assert heard["access_revoked"] == [{"user": ann.pk, "session_key": None}]
    assert (signed_in_as(client), signed_in_as(phone)) == (ann.pk, None)


def test_a_reset_link_works_once_and_brings_the_guest_along(client, guest, ann, mailoutbox, heard):
    link = reset_link(client, mailoutbox)
    client.post(client.get(link).url, NEW_PASSWORD)
    assert signed_in_as(client) == ann.pk
    assert heard["guest_merging"] == [{"guest": guest.pk, "user": ann.pk}]
    assert sign_in(Client(), password=NEW_PASSWORD["password1"]).status_code == 302
    assert "has been used" in Client().get(link).text


@pytest.mark.parametrize("key", ["1-x", "zzzzzzzzzzzzz-set-password", "1-zzzzzzzzzzzzzzzzzzzz-a"])
def test_a_broken_reset_link_says_so(client, ann, key):
    assert "is incomplete" in client.get(f"/accounts/password/reset/key/{key}/").text


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, db, mailoutbox, settings):
    page = client.post("/accounts/password/reset/", {"email": "nobody@example.com"}, follow=True)
    assert "on its way" in page.text
    assert not mailoutbox
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert "no mail server" in client.get("/accounts/password/reset/done/").text


def test_reset_mails_are_limited(client, ann, mailoutbox):
    responses = [client.post("/accounts/password/reset/", {"email": ann.email}) for _ in range(6)]
    assert len(mailoutbox) == 5
    assert responses[-1].status_code == 429
    assert "Too many tries" in responses[-1].text


@pytest.mark.parametrize("email", ["ann@example.com", "nobody@example.com"])
def test_a_dead_mail_server_is_reported_whatever_the_address(client, ann, settings, email):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as never_listens:
        never_listens.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = never_listens.getsockname()
        response = client.post("/accounts/password/reset/", {"email": email})
    assert response.status_code == 503
    assert "could not send the mail" in response.text


def test_a_banned_guest_is_told_why_until_the_ban_is_lifted(client, guest, heard, committed):
    with committed():
        guest.ban("<b>Spam</b>")
    assert heard["access_revoked"] == [{"user": guest.pk, "session_key": None}]
    response = client.get("/accounts/settings/")
    assert response.status_code == 403
    assert "&lt;b&gt;Spam" in response.text
    assert client.get("/accounts/login/").status_code == 200
    guest.lift_ban()
    assert signed_in_as(client) == guest.pk


def test_a_bans_reason_is_shown_only_with_the_right_password(client, ann):
    ann.ban("Spam")
    assert "Spam" not in sign_in(client, password="wrong").text
    assert "Spam" in sign_in(client).text
    assert signed_in_as(client) is None


def test_the_ban_page_switches_language_and_signs_out(client, guest):
    guest.ban("Spam")
    page = client.post("/accounts/language/", {"language": "es", "next": "/store/"}, follow=True)
    assert (page.status_code, page.headers["Content-Language"]) == (403, "es")
    assert 'action="/accounts/logout/"' in page.text
    assert client.post("/accounts/logout/", follow=True).status_code == 200


def links_to(page, path):
    return {html.unescape(link) for link in re.findall(rf'(?:href|action)="({path}(?:\?[^"]*)?)"', page.text)}


def test_every_step_of_a_reset_leads_back_to_the_invitation(client, ann, party, mailoutbox):
    invitation = f"/t/{party(people=1).code}/"

    def follow(page, path):
        (link,) = links_to(page, path)
        assert "next=" in link
        return link

    page = client.get(invitation)
    follow(page, "/accounts/signup/")
    login = min(links_to(page, "/accounts/login/"))
    page = client.post(login, {"login": "ann", "password": "wrong"})
    page = client.post(follow(page, "/accounts/password/reset/"), {"email": ann.email}, follow=True)
    assert "on its way" in page.text
    assert follow(page, "/accounts/login/") == login

    laptop, link = Client(), re.search(r"http://testserver(\S+)", mailoutbox[-1].body)[1]
    assert laptop.post(laptop.get(link).url, NEW_PASSWORD).url == invitation
    follow(client.get(link), "/accounts/password/reset/")


@pytest.mark.parametrize("elsewhere", ["https://example.com/", "//example.com/", "http://[", "javascript:alert(1)"])
def test_a_reset_link_never_leads_off_the_site(client, ann, mailoutbox, elsewhere):
    client.post("/accounts/password/reset/", {"email": ann.email, "next": elsewhere})
    assert "next" not in mailoutbox[0].body


def test_switching_language_after_a_refusal_goes_to_the_forms_page(client, db):
    page = client.post("/play/", {"game": "chess"}, headers={"Referer": "http://testserver/rules/"})
    assert 'name="next" value="/rules/"' in page.text


def test_allauth_still_has_the_private_method_that_the_adapter_overrides():
    def parameters(adapter):
        return [(each.name, each.kind) for each in signature(adapter._get_login_attempts_cache_key).parameters.values()]

    assert parameters(DefaultAccountAdapter) == parameters(AccountAdapter)
