"""Keeps a user from being merged, banned or deleted in the middle of a write that gives them something."""

from accounts.models import User


class AccountGone(Exception):
    """Another request has merged, banned or deleted the user since this one began. `PlayerMiddleware` answers it."""

    def __init__(self, user_id: int) -> None:
        super().__init__(user_id)
        self.user_id = user_id


def lock_user(user_id: int) -> None:
    """Call this in a transaction, before locking any table or wallet. Raises AccountGone."""
    if not try_lock_user(user_id, is_active=True):
        raise AccountGone(user_id)


def try_lock_user(user_id: int, **conditions: bool) -> bool:
    # A full lock would deadlock with a match that is starting or ending with this user in it.
    return User.objects.select_for_update(no_key=True).filter(pk=user_id, **conditions).exists()
