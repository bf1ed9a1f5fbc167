"""How other apps hear of changes to accounts. Every signal's sender is the User class."""

from copy import copy
from functools import partial
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest

# guest, user. Inside the transaction, before the guest's row is deleted: move what the guest owns.
guest_merging = Signal()
# user. Inside the transaction, before the row is deleted: detach what must outlive the user.
account_deleting = Signal()
# user. Inside the transaction, with the ban saved: take the user out of whatever they are in.
user_banned = Signal()
# user, fields. After a new display name, avatar or language is saved. `fields` is the set of those that changed.
profile_changed = Signal()
# user. Inside the transaction, with another email address saved, or none.
email_changed = Signal()
# user, session_key (None for every session). After the commit: close that user's or that session's sockets.
access_revoked = Signal()


def revoke_access(user: AbstractBaseUser, session_key: str | None = None) -> None:
    # Deleting a user clears its pk, so receivers get a copy. A receiver's failure must not undo a sign-out or a ban.
    send = partial(access_revoked.send_robust, user.__class__, user=copy(user), session_key=session_key)
    transaction.on_commit(send)


def revoke_signed_out_session(request: HttpRequest, user: AbstractBaseUser | None, **kwargs: Any) -> None:
    if user and request.session.session_key:
        revoke_access(user, request.session.session_key)
