"""Changing and deleting an account."""

from allauth.account.models import EmailAddress
from django.db import transaction

from accounts.locks import AccountGone, lock_user, try_lock_user
from accounts.models import User
from accounts.signals import account_deleting, email_changed, profile_changed, revoke_access


@transaction.atomic
def update_profile(user: User, **fields: str) -> None:
    """Save an already cleaned display_name, avatar or language, and announce it if anything differs."""
    changes = {field: value for field, value in fields.items() if getattr(user, field) != value}
    if not changes:
        return
    if not User.objects.filter(pk=user.pk).update(**changes):
        raise AccountGone(user.pk)
    for field, value in changes.items():
        setattr(user, field, value)
    profile_changed.send(User, user=user, fields=set(changes))


def remember_guest(user_id: int, name: str, avatar: str) -> None:
    """A guest is known by what they last chose at a table. Their other tables keep what they chose there."""
    User.objects.filter(pk=user_id, is_guest=True).update(display_name=name, avatar=avatar)


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """Replace the user's one address; blank removes it. Reset links sent to the old one stop working."""
    lock_user(user.pk)
    is_new = not User.objects.filter(pk=user.pk, email=email).exists()
    user.email = email
    user.save(update_fields=["email"])
    if is_new:
        email_changed.send(User, user=user)
    EmailAddress.objects.filter(user=user).delete()
    if email:
        EmailAddress.objects.create(user=user, email=user.email, primary=True)


@transaction.atomic
def delete_account(user: User) -> None:
    """A second call does nothing."""
    if not try_lock_user(user.pk):
        return
    account_deleting.send(User, user=user)
    revoke_access(user)
    user.delete()
