"""Changing and deleting an account."""

from allauth.account.models import EmailAddress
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
def change_email(user: User, email: str) -> None:
    """Replace the user's one address; blank removes it. Reset links sent to the old one stop working."""
    user.email = email
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).delete()
    if email:
        EmailAddress.objects.create(user=user, email=user.email, primary=True)


@transaction.atomic
def delete_account(user: User) -> None:
    account_deleting.send(User, user=user)
    revoke_access(user)
    user.delete()
