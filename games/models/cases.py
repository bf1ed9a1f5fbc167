import msgspec
from django.conf import settings
from django.db import models

from games.cases.calendar import counts_for_streak
from games.cases.case import Case

TRIES = 3


class DailyCase(models.Model):
    """Kept once it is made, so that a change of bots never alters it."""

    day = models.DateField(primary_key=True)
    case = models.JSONField()

    def __str__(self) -> str:
        return self.day.isoformat()

    def load(self) -> Case:
        return msgspec.convert(self.case, Case)


class CaseAttempt(models.Model):
    """One user's work on one date's case. It changes only under the user's lock."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    accusations = models.JSONField(default=list)  # each a sorted list of seats
    hints = models.PositiveSmallIntegerField(default=0)
    solved_at = models.DateTimeField(null=True)
    utc_offset = models.SmallIntegerField(default=0)  # in minutes, where it was solved

    class Meta:
        constraints = [models.UniqueConstraint(name="one_attempt_a_case", fields=["user", "day"])]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.accusations)

    @property
    def is_over(self) -> bool:
        return self.solved_at is not None or self.tries_left <= 0

    @property
    def counts_for_streak(self) -> bool:
        return self.solved_at is not None and counts_for_streak(self.day, self.solved_at)
