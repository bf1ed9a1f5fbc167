"""How the games hear of changes to accounts."""

from collections.abc import Collection
from typing import Any

from allauth.account.signals import password_changed
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import signals
from accounts.models import User
from games.services.alerts import contacts
from games.services.upkeep import account_changes


@receiver(signals.guest_merging)
def guest_merging(guest: User, user: User, **kwargs: Any) -> None:
    account_changes.move_guest_to_account(guest, user)


@receiver(signals.account_deleting)
def account_deleting(user: User, **kwargs: Any) -> None:
    account_changes.forget_account(user)


@receiver(signals.user_banned)
def user_banned(user: User, **kwargs: Any) -> None:
    account_changes.leave_every_table(user)
    contacts.end_all(user.pk)


@receiver(signals.email_changed)
def email_changed(user: User, **kwargs: Any) -> None:
    contacts.mailbox(user.pk).delete()


@receiver([user_logged_in, password_changed])
def session_renewed(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if former_key := request.COOKIES.get(settings.SESSION_COOKIE_NAME, "").replace("\0", ""):
        if request.session.session_key is None:
            request.session.save()
        contacts.follow_session(user.pk, former_key, request.session.session_key or "")


@receiver(user_logged_out)
def signed_out(request: HttpRequest, **kwargs: Any) -> None:
    if request.session.session_key:
        contacts.end_browser(request.session.session_key)


@receiver(signals.profile_changed)
def profile_changed(user: User, fields: Collection[str] = account_changes.SHOWN_FIELDS, **kwargs: Any) -> None:
    account_changes.show_profile(user, fields)


@receiver(signals.access_revoked)
def access_revoked(user: User, session_key: str | None, **kwargs: Any) -> None:
    account_changes.close_sockets(user, session_key)
