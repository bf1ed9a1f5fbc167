"""Seats that change browser. The Member row stays, and its user changes."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.lobby import Member, Place
from games.models.match import Match
from games.models.paces import Pace, absence_at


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
    # For a regular who is away. The keeper answers it, and may not come for weeks.
    for_record = models.BooleanField(default=False)
    declined = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @classmethod
    def current(cls, lobby_id: int) -> "models.QuerySet[SeatRequest]":
        """A table's requests that have not expired, declined ones too. One for a record ends if its regular comes."""
        now = timezone.now()
        recent = models.Q(declined=True, created_at__gt=now - settings.SEAT_REQUEST_LIFETIME)
        for pace in Pace:
            asked_since = now - absence_at(pace).request_lasts
            recent |= models.Q(for_record=False, member__lobby__pace=pace, created_at__gt=asked_since)
        still_away = models.Q(member__place=Place.GONE, member__last_seen__lte=models.F("created_at"))
        lasting = models.Q(for_record=True, declined=False, created_at__gt=now - settings.RECORD_REQUEST_LIFETIME)
        requests = cls.objects.filter(recent | (lasting & still_away), member__lobby=lobby_id, user__is_active=True)
        return requests.select_related("member")
