from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.avatars import AVATARS
from accounts.guests import ensure_user, merge_guest, stale_guests
from accounts.limits import LimitReached
from accounts.models import User
from accounts.signals import guest_merging
from tests.accounts.conftest import PASSWORD, sign_in, sign_up, signed_in_as


@pytest.fixture
def visit(rf, db):
    def new_request(**meta):
        request = rf.post("/", **meta)
        request.session, request.user = SessionStore(), AnonymousUser()
        return request

    return new_request


def test_a_visitor_becomes_one_guest_and_keeps_their_open_forms(visit):
    request = visit(CSRF_COOKIE="secret")
    guest = ensure_user(request)
    assert guest.is_guest and guest.avatar in AVATARS and not guest.has_usable_password()
    assert ensure_user(request, "Other") == guest == get_user(request)
    assert request.META["CSRF_COOKIE"] == "secret"


def test_a_guest_may_choose_a_name_and_avatar(visit):
    guest = ensure_user(visit(), " Ann ", "frog")
    assert (guest.display_name, guest.avatar) == ("Ann", "frog")


@pytest.mark.parametrize("choice", [{"name": ""}, {"name": "Narrator"}, {"avatar": "dragon"}])
def test_a_bad_choice_makes_no_guest(visit, choice):
    with pytest.raises(ValidationError):
        ensure_user(visit(), **choice)
    assert not User.objects.exists()


def test_a_party_gets_in_and_a_flood_does_not(visit, settings, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    assert len({ensure_user(visit()).public_id for _ in range(24)}) == 24
    settings.RATE_LIMITS = {"guest": (24, settings.RATE_LIMITS["guest"][1])}
    with pytest.raises(LimitReached):
        ensure_user(visit())
    assert ensure_user(visit(REMOTE_ADDR="192.0.2.1")).is_guest


def test_signing_up_keeps_the_guests_row(client, guest, heard):
    assert 'value="Brave Fern"' in client.get("/accounts/signup/").text
    assert sign_up(client, display_name="Bo", next="/t/ABCD/").url == "/t/ABCD/"
    user = User.objects.get()
    assert (user.pk, user.public_id, user.avatar) == (guest.pk, guest.public_id, "owl")
    assert (user.username, user.display_name, user.is_guest) == ("bo", "Bo", False)
    assert user.check_password(PASSWORD)
    assert signed_in_as(client) == guest.pk
    assert heard["profile_changed"] == [{"user": guest.pk, "fields": {"display_name"}}]
    assert not heard["guest_merging"]


def test_a_sign_up_that_loses_a_race_changes_nothing(client, guest, monkeypatch):
    def other_tab_wins(user, password):
        User.objects.filter(pk=guest.pk).update(is_guest=False, username="first")

    monkeypatch.setattr(User, "set_password", other_tab_wins)
    assert "created a moment ago" in sign_up(client).text
    assert User.objects.get().username == "first"


def test_signing_in_merges_the_guest_once(client, guest, ann, heard, committed):
    with committed():
        sign_in(client)
    assert signed_in_as(client) == ann.pk
    assert list(User.objects.all()) == [ann]
    assert heard["access_revoked"] == [{"user": guest.pk, "session_key": None}]
    merge_guest(guest, ann)
    assert heard["guest_merging"] == [{"guest": guest.pk, "user": ann.pk}]
    assert not heard["account_deleting"]


def test_a_failed_merge_is_undone(client, guest, ann):
    def fail(user, **kwargs):
        User.objects.filter(pk=user.pk).update(display_name="Half done")
        raise RuntimeError

    guest_merging.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            merge_guest(guest, ann)
    finally:
        guest_merging.disconnect(fail)
    assert {user.display_name for user in User.objects.all()} == {"Ann", "Brave Fern"}


def test_failed_attempts_leave_the_guest_signed_in(client, guest, ann):
    assert "not correct" in sign_in(client, password="wrong").text
    assert "already exists" in sign_up(client, username="ANN").text
    ann.ban("Spam")
    assert sign_in(client).status_code == 403
    assert signed_in_as(client) == guest.pk


@pytest.mark.parametrize("page", ["/accounts/password/change/", "/accounts/email/"])
def test_a_guest_has_no_password_or_email_page(client, guest, page):
    assert client.get(page).url == f"/accounts/login/?next={page}"


def test_only_a_guest_is_warned_before_signing_out(client, guest, ann):
    assert "lost for good" in client.get("/accounts/logout/").text
    client.force_login(ann)
    assert "lost for good" not in client.get("/accounts/logout/").text


def test_a_guest_is_stale_only_once_their_session_has_ended(client, guest, ann, time_machine):
    time_machine.move_to(timezone.now())
    for _ in range(2):
        time_machine.shift(timedelta(days=89))
        assert not stale_guests()
        assert signed_in_as(client) == guest.pk
    time_machine.shift(timedelta(days=91))
    assert list(stale_guests()) == [guest]
    assert signed_in_as(client) is None


def test_visits_write_at_most_once_an_hour(guest, time_machine, django_assert_num_queries):
    time_machine.move_to(timezone.now() + timedelta(minutes=61))
    with django_assert_num_queries(1):
        assert [guest.mark_seen(), guest.mark_seen()] == [True, False]
