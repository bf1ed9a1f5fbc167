"""Forgotten passwords on a site with no mail server."""

import pytest
from django.contrib.auth.management.commands import changepassword
from django.contrib.auth.models import Permission
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.accounts.conftest import sign_in


@pytest.fixture(autouse=True)
def no_mail_server(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"


def test_a_site_at_home_prints_the_link(client, ann, capsys):
    page = client.post("/accounts/password/reset/", {"email": ann.email}, follow=True)
    assert "printed in the server's console" in page.text
    assert "/reset/key/" in capsys.readouterr().out


@pytest.mark.parametrize(("setting", "value"), [("SITE_URL", "https://games.example.org"), ("PROXY_COUNT", 1)])
def test_a_public_site_prints_nothing_and_names_who_can_help(client, ann, settings, capsys, setting, value):
    setattr(settings, setting, value)
    pages = [client.post("/accounts/password/reset/", {"email": ann.email}, follow=True)]
    assert capsys.readouterr().out == ""
    pages += [client.get("/accounts/password/reset/"), client.get("/accounts/password/reset/done/")]
    for page in pages:
        assert "Ask whoever runs it" in page.text
        assert 'name="email"' not in page.text
    assert "forgotten password" not in client.get("/accounts/signup/").text


def test_with_a_mail_server_it_mails_a_link_to_its_public_address(client, ann, settings, mailoutbox):
    settings.SITE_URL = "https://games.example.org"
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    client.post("/accounts/password/reset/", {"email": ann.email})
    assert "https://games.example.org/accounts/password/reset/key/" in mailoutbox[0].body


def test_staff_and_the_operator_can_each_set_a_password(client, ann, monkeypatch):
    staff = User.objects.create_user("sam", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="change_user"))
    client.force_login(staff)
    assert 'href="../password/"' in client.get(f"/admin/accounts/user/{ann.pk}/change/").text
    chosen = dict.fromkeys(["password1", "password2"], "set-by-the-staff")
    client.post(f"/admin/accounts/user/{ann.pk}/password/", chosen | {"usable_password": "true"})
    assert sign_in(Client(), password="set-by-the-staff").status_code == 302

    monkeypatch.setattr(changepassword.getpass, "getpass", lambda prompt: "set-by-the-operator")
    call_command("changepassword", "ann")
    assert sign_in(Client(), password="set-by-the-operator").status_code == 302
