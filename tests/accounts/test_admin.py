import re

import pytest
from django.contrib.auth.models import Permission
from django.core.management import call_command

from accounts.models import User
from tests.accounts.conftest import PASSWORD, sign_in

USERS = "/admin/accounts/user/"


@pytest.fixture
def moderator(client, db):
    user = User.objects.create_user("mod", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(content_type__app_label="accounts"))
    client.force_login(user)
    return user


def act(client, action, *users, **fields):
    data = {"action": action, "_selected_action": [user.pk for user in users], **fields}
    return client.post(USERS, data, follow=True)


def test_the_first_staff_account_comes_from_the_command_line(client, guest, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", username="admin", email="Admin@example.com", verbosity=0)
    assert client.get("/admin/", follow=True).request["PATH_INFO"] == "/accounts/login/"
    sign_in(client, "admin")
    for page in (USERS, f"{USERS}add/", f"{USERS}{User.objects.get().pk}/change/", f"{USERS}?q=admin"):
        assert client.get(page).status_code == 200
    assert client.post("/accounts/settings/", {"display_name": "admin", "avatar": "owl"}).status_code == 302


def test_the_admin_has_no_unlimited_password_form(client, admin_user, ann):
    response = client.post("/admin/login/", {"username": "admin", "password": "password"})
    assert response.url.startswith("/accounts/login/")
    client.force_login(ann)
    assert client.get(USERS, follow=True).status_code == 403


def test_a_ban_needs_a_reason_and_can_be_lifted(client, moderator, ann):
    assert "Give a reason" in act(client, "ban", ann).text
    act(client, "ban", ann, reason="Spam")
    assert User.objects.get(is_active=False, ban_reason="Spam") == ann
    act(client, "lift_ban", ann)
    assert not User.objects.filter(is_active=False)


def test_staff_cannot_gain_powers_or_touch_other_staff(client, moderator, admin_user, ann):
    assert "Banned 0 users" in act(client, "ban", moderator, admin_user, reason="Coup").text
    assert client.post(f"{USERS}{admin_user.pk}/password/").status_code == 403
    assert act(client, "delete_selected", admin_user, post="yes").status_code == 403
    edit = {"username": "ann", "display_name": "Ann", "avatar": "fox", "is_superuser": "on", "is_staff": "on"}
    assert client.post(f"{USERS}{ann.pk}/change/", edit).status_code == 302
    ann.refresh_from_db()
    assert not ann.is_superuser and not ann.is_staff


def test_renames_and_deletions_are_announced(client, moderator, ann, heard):
    edit = {"username": "ann", "avatar": ann.avatar}
    assert "reserved" in client.post(f"{USERS}{ann.pk}/change/", {**edit, "display_name": "Narrator"}).text
    client.post(f"{USERS}{ann.pk}/change/", {**edit, "display_name": "Polite"})
    act(client, "delete_selected", ann, post="yes")
    assert heard["profile_changed"] == [{"user": ann.pk, "fields": {"display_name"}}]
    assert heard["account_deleting"] == [{"user": ann.pk}]


def test_a_users_page_left_open_does_not_bring_an_old_name_back(client, moderator, ann):
    address = f"{USERS}{ann.pk}/change/"
    shown = dict(re.findall(r'name="(initial-\w+)" value="([^"]*)"', client.get(address).text))
    User.objects.filter(pk=ann.pk).update(display_name="Annie")
    client.post(address, {**shown, "display_name": "Ann", "avatar": ann.avatar, "username": "anna"})
    ann.refresh_from_db()
    assert (ann.username, ann.display_name) == ("anna", "Annie")
