"""Playing without signing up."""

from django.conf import settings
from django.contrib.auth import login
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import limits
from accounts.avatars import AVATARS, random_avatar
from accounts.locks import lock_user, try_lock_user
from accounts.models import LAST_SEEN_PRECISION, User
from accounts.names import clean_name, random_name
from accounts.signals import guest_merging, revoke_access


def ensure_user(request: HttpRequest, name: str | None = None, avatar: str | None = None) -> User:
    """The signed-in user, unchanged, or else a new guest, signed in.

    Raises ValidationError for a bad name or avatar, and LimitReached when the address has made too many guests.
    """
    if request.user.is_authenticated:
        return request.user
    if avatar and avatar not in AVATARS:
        raise ValidationError(_("Choose one of the avatars shown."), code="invalid_avatar")
    guest = User(
        is_guest=True,
        display_name=random_name() if name is None else clean_name(name),
        avatar=avatar or random_avatar(),
    )
    limits.check("guest", limits.client_address(request))
    guest.set_unusable_password()
    guest.save()
    # Signing in rotates the CSRF secret, which would break the forms in the visitor's other tabs. A guest has no
    # credentials that an earlier secret could put at risk.
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


@transaction.atomic
def merge_guest(guest: User, user: User) -> None:
    """Hand everything of the guest's to `user` and delete the guest. A second call does nothing."""
    lock_user(user.pk)
    if not try_lock_user(guest.pk, is_guest=True):
        return
    User.objects.filter(pk=user.pk, listing=User.Listing.UNCHOSEN).update(listing=guest.listing)
    guest_merging.send(User, guest=guest, user=user)
    revoke_access(guest)
    guest.delete()


def stale_guests() -> QuerySet[User]:
    """Guests whose session has run out, so that nobody can be them again. Remove each with `delete_account`."""
    cutoff = timezone.now() - settings.GUEST_LIFETIME - LAST_SEEN_PRECISION
    return User.objects.filter(is_guest=True, last_seen__lt=cutoff)
