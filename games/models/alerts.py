"""Telling people of a table while its tab is closed: where they can be reached, and each message to them."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models

from games.models.lobby import Lobby

MAIL = "mail"
MAX_ADDRESS_LENGTH = 2000


class Contact(models.Model):
    """One way to reach a user: a browser's push subscription, or a confirmed email address."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    service = models.CharField(max_length=255)  # MAIL, or a push service as PUSH_HOSTS names it
    address = models.CharField(max_length=MAX_ADDRESS_LENGTH, unique=True)
    language = models.CharField(max_length=8)  # the browser's, for a user who has chosen none
    # A subscription lasts only as long as its browser is signed in.
    session_key = models.CharField(max_length=40, blank=True, db_index=True)
    p256dh = models.CharField(max_length=88, blank=True)
    auth = models.CharField(max_length=24, blank=True)

    def __str__(self) -> str:
        return f"#{self.pk}"


class AlertSettings(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    zone = models.CharField(max_length=64, blank=True)  # blank until a browser or the user names one
    quiet = models.BooleanField(default=True)
    quiet_from = models.TimeField(default=time(22))
    quiet_until = models.TimeField(default=time(8))

    def __str__(self) -> str:
        return f"#{self.pk}"

    @classmethod
    def of(cls, user_id: int) -> "AlertSettings":
        return cls.objects.filter(user=user_id).first() or cls(user_id=user_id)

    @property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    def quiet_ends(self, now: datetime) -> datetime | None:
        """None outside quiet hours. They follow the clock on the reader's wall."""
        local, start, end = now.astimezone(self.tzinfo), self.quiet_from, self.quiet_until
        within = start <= local.time() < end if start <= end else not end <= local.time() < start
        if not (self.quiet and within):
            return None
        day = local.date() + timedelta(days=local.time() >= end)
        # When the clocks go back, a time comes twice.
        ends = (datetime.combine(day, end.replace(fold=fold), self.tzinfo).astimezone(UTC) for fold in (0, 1))
        return next(moment for moment in ends if moment > now)


class Alert(models.Model):
    """One piece of news for one contact. It has no words of its own, so it cannot hold a secret."""

    class Kind(models.TextChoices):
        STARTED = "started"
        DAY = "day"
        ROUND = "round"
        NIGHT = "night"
        ENDED = "ended"
        ABANDONED = "abandoned"
        LEADING = "leading"
        NAMED = "named"
        CLOSING = "closing"
        WARNED = "warned"
        HELD = "held"
        RESUMED = "resumed"
        SEAT_ASKED = "seat_asked"
        END_PROPOSED = "end_proposed"
        REMINDER = "reminder"  # of a game night
        MOVED = "moved"  # likewise

    class Outcome(models.TextChoices):
        SENT = "sent"
        DROPPED = "dropped"  # out of date, or no longer this reader's
        FAILED = "failed"

    # With no constraint, a subscription that ends during a move cannot fail that move's commit.
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="+", db_constraint=False)
    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    number = models.PositiveIntegerField(null=True)
    closes_at = models.DateTimeField(null=True)  # for a game night, its start
    hourly = models.BooleanField(default=False)
    posted_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    # When to look at it next, or None once it has an outcome. A claim, a failure and quiet hours all put it off.
    due_at = models.DateTimeField(null=True)
    # Names the message that carries it, from the first attempt on, so that a repeat replaces it.
    tag = models.CharField(max_length=32, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True)
    settled_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(name="alerts_due", fields=["due_at"], condition=models.Q(due_at__isnull=False))]

    def __str__(self) -> str:
        return f"#{self.pk} {self.kind}"


GAME_NIGHT_KINDS = (Alert.Kind.REMINDER, Alert.Kind.MOVED)
LAST_KINDS = (Alert.Kind.ENDED, Alert.Kind.ABANDONED)


class PushKey(models.Model):
    """The one key that signs the site's pushes. Every subscription is bound to it, so it belongs in the backups."""

    pem = models.TextField()

    def __str__(self) -> str:
        return f"#{self.pk}"
