from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from accounts.avatars import AVATARS, random_avatar
from accounts.names import MAX_NAME_LENGTH
from accounts.signals import revoke_access, user_banned

LAST_SEEN_PRECISION = timedelta(hours=1)


def new_public_id() -> str:
    return get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789")


class User(AbstractUser):
    """A player. A guest is a user with no password, known only by a browser's session."""

    class Listing(models.TextChoices):
        UNCHOSEN = "", _("After a public match")
        ALWAYS = "always", _("Always")
        NEVER = "never", _("Never")

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    public_id = models.CharField(_("public id"), max_length=12, unique=True, default=new_public_id, editable=False)
    display_name = models.CharField(_("display name"), max_length=MAX_NAME_LENGTH)
    avatar = models.CharField(_("avatar"), max_length=16, choices=list(AVATARS.items()), default=random_avatar)
    is_guest = models.BooleanField(_("guest"), default=False)
    # Blank follows the browser.
    language = models.CharField(_("language"), max_length=8, blank=True)
    listing = models.CharField(_("on the leaderboards"), max_length=6, choices=Listing, blank=True, default="")
    last_seen = models.DateTimeField(_("last seen"), default=timezone.now, db_index=True)
    ban_reason = models.CharField(_("reason for the ban"), max_length=200, blank=True)

    def __str__(self) -> str:
        return self.display_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = self.username or f"guest-{self.public_id}"
        self.display_name = self.display_name or self.username[:MAX_NAME_LENGTH]
        self.email = self.email.lower()  # As allauth looks it up.
        # Django holds a new raw password here until it is saved, whichever page or command set it.
        password_changed = not self._state.adding and getattr(self, "_password", None) is not None
        super().save(*args, **kwargs)
        if password_changed:
            revoke_access(self)

    def get_absolute_url(self) -> str:
        return reverse("profile", kwargs={"public_id": self.public_id})

    def get_full_name(self) -> str:
        return self.display_name

    def get_short_name(self) -> str:
        return self.display_name

    @transaction.atomic
    def ban(self, reason: str) -> None:
        self.is_active, self.ban_reason = False, reason
        if User.objects.filter(pk=self.pk).update(is_active=False, ban_reason=reason):
            user_banned.send(User, user=self)
            revoke_access(self)

    def lift_ban(self) -> None:
        self.is_active, self.ban_reason = True, ""
        self.save(update_fields=["is_active", "ban_reason"])

    def mark_seen(self) -> bool:
        """Note a visit, writing at most once in LAST_SEEN_PRECISION. True if it wrote."""
        now = timezone.now()
        if now - self.last_seen < LAST_SEEN_PRECISION:
            return False
        self.last_seen = now
        User.objects.filter(pk=self.pk).update(last_seen=now)
        return True
