"""Changing and deleting an account."""

from django.db import transaction

from accounts.models import User
from accounts.signals import account_deleting, profile_changed, revoke_access


def update_profile(user: User, **fields: str) -> None:
    """Save an already cleaned display_name, avatar or language, and announce it if anything differs."""
    changes = {field: value for field, value in fields.items() if getattr(user, field) != value}
    if not changes:
        return
    for field, value in changes.items():
        setattr(user, field, value)
    user.save(update_fields=list(changes))
    profile_changed.send(User, user=user)


@transaction.atomic
def delete_account(user: User) -> None:
    account_deleting.send(User, user=user)
    revoke_access(user)
    user.delete()
