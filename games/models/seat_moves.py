"""Seats that change browser. The Member row stays, and its user changes."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.lobby import Member
from games.models.match import Match


def new_check_number() -> int:
    return 1000 + secrets.randbelow(9000)


class SeatMove(models.Model):
    """A member's place left one user for another."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="moves")
    former_user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # The one that was running, if the member had played or narrated in it: the former user knows what they knew.
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"#{self.pk}"


class SeatRequest(models.Model):
    """Someone says that a member's place is theirs, and waits for the host's answer."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Shown to both, so that the host can tell their friend's request from a stranger's.
    check_number = models.PositiveSmallIntegerField(default=new_check_number)
    declined = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @classmethod
    def current(cls, lobby_id: int) -> "models.QuerySet[SeatRequest]":
        """A table's requests that have not expired, declined ones too."""
        since = timezone.now() - settings.SEAT_REQUEST_LIFETIME
        return cls.objects.filter(member__lobby=lobby_id, created_at__gt=since).select_related("member")
