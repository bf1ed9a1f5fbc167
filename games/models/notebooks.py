"""What one person notes during one match. Until it is over nobody else sees any of it, and the marks never."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from msgspec import Struct

from games.models.lobby import NAME_COLUMN
from games.models.match import Match
from games.rules.contract import PUBLIC
from games.rules.guessing import AnyGuessing, Guess, Verdict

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


class GuessScore(Struct, frozen=True):
    user_id: int
    name: str
    avatar: str
    rank: int  # from 1; ties share a rank
    points: int
    verdicts: tuple[Verdict, ...]


def guess_scores(guessing: AnyGuessing | None, state: Any, notebooks: Iterable[Notes]) -> tuple[GuessScore, ...]:
    """For a finished match, best first."""
    if guessing is None:
        return ()
    judged = [(notes, guessing.verdicts(state, notes.seat, notes.guesses, notes.looked_in)) for notes in notebooks]
    totals = [sum(verdict.points for verdict in verdicts) for _, verdicts in judged]
    scores = [
        GuessScore(notes.user_id, notes.name, notes.avatar, 1 + sum(t > total for t in totals), total, tuple(verdicts))
        for (notes, verdicts), total in zip(judged, totals, strict=True)
        if verdicts
    ]
    return tuple(sorted(scores, key=lambda score: (score.rank, score.name)))
