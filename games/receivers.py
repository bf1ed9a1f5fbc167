"""How the games hear of changes to accounts."""

from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import User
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


@receiver(signals.profile_changed)
def profile_changed(user: User, fields: Collection[str] = account_changes.SHOWN_FIELDS, **kwargs: Any) -> None:
    account_changes.show_profile(user, fields)


@receiver(signals.access_revoked)
def access_revoked(user: User, session_key: str | None, **kwargs: Any) -> None:
    account_changes.close_sockets(user, session_key)
