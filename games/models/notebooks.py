"""What one person notes during one match. Until it is over nobody else sees any of it, and the marks never."""

import msgspec
from django.conf import settings
from django.db import models
from msgspec import Struct

from games.models.lobby import NAME_COLUMN
from games.models.match import Match
from games.rules.contract import PUBLIC
from games.rules.guessing import Guess

MARKS = ("trusted", "suspected")


class Notes(Struct, frozen=True):
    """A notebook as plain data."""

    user_id: int = 0
    name: str = ""
    avatar: str = ""
    seat: int = PUBLIC
    guesses: tuple[Guess, ...] = ()
    looked_in: int | None = None
    marks: dict[int, str] = {}


BLANK = Notes()


class Notebook(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="notebooks", db_index=False)
    # None once a guest has expired. A finished match goes on showing their guesses.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=NAME_COLUMN)
    avatar = models.CharField(max_length=16)
    seat = models.SmallIntegerField(default=PUBLIC)
    guesses = models.JSONField(default=list)  # oldest first
    looked_in = models.PositiveIntegerField(null=True)  # the round in which they chose to see the secrets
    marks = models.JSONField(default=dict)  # one of MARKS, by seat

    class Meta:
        constraints = [models.UniqueConstraint(name="one_notebook_a_person", fields=["match", "user"])]

    def __str__(self) -> str:
        return f"#{self.pk}"

    def load(self) -> Notes:
        guesses = msgspec.convert(self.guesses, tuple[Guess, ...])
        marks = {int(seat): mark for seat, mark in self.marks.items()}
        return Notes(self.user_id or 0, self.name, self.avatar, self.seat, guesses, self.looked_in, marks)
