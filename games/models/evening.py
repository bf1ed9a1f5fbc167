from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.codes import new_token
from games.models.lobby import Lobby
from games.models.match import Player


class Evening(models.Model):
    """A run of matches at one table, with one score. It begins with its first result, and outlives its table."""

    public_id = models.CharField(max_length=20, unique=True, default=new_token, editable=False)
    lobby = models.ForeignKey(Lobby, models.SET_NULL, null=True, related_name="evenings", verbose_name=_("table"))
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)  # when its latest match ended
    ended_at = models.DateTimeField(_("ended"), null=True)
    awards = models.JSONField(default=list)  # see services.awards
    awards_due = models.BooleanField(default=False)  # from its end until they are worked out

    class Meta:
        indexes = [models.Index(name="evenings_owed_awards", fields=["id"], condition=models.Q(awards_due=True))]
        constraints = [
            models.UniqueConstraint(name="one_evening_at_a_time", fields=["lobby"], condition=models.Q(ended_at=None))
        ]

    def __str__(self) -> str:
        return self.public_id

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.public_id])

    @property
    def is_a_familys(self) -> bool:
        """Whether its table is a family table. Once that is deleted, whether it was one for any of these matches."""
        return self.lobby.family if self.lobby else self.points.filter(player__match__family=True).exists()


class Points(models.Model):
    """What one seat of a finished match adds to its evening."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="points")
    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    # Whose they are. Not the user, since a seat can move to another; and not a key, since members go with their table.
    member_number = models.PositiveIntegerField()
    amount = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return str(self.amount)
