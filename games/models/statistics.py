"""What finished matches leave behind for each person. Pages read these, and never count matches."""

from django.conf import settings as site
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.lobby import game_choices
from games.models.match import ROLE_COLUMN, Match


class Appearance(models.Model):
    """One person in one finished match. It repeats some of the match, so that one index answers each filter."""

    class Result(models.TextChoices):
        WON = "won", _("Won")
        LOST = "lost", _("Lost")
        DRAW = "draw", _("Draw")
        NARRATED = "narrated", _("Narrated")

    user = models.ForeignKey(site.AUTH_USER_MODEL, models.CASCADE, related_name="appearances", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="appearances", db_index=False)
    ended_at = models.DateTimeField()
    game = models.CharField(max_length=16, choices=game_choices)
    house_rules = models.BooleanField()
    variant = models.CharField(max_length=16, blank=True, default="")
    is_public = models.BooleanField()
    result = models.CharField(max_length=8, choices=Result)
    role = models.CharField(max_length=ROLE_COLUMN, blank=True)
    score = models.IntegerField(default=0)
    rating_change = models.IntegerField(null=True)  # in points; None if the match was not rated for this person

    class Meta:
        constraints = [models.UniqueConstraint(name="one_appearance_a_match", fields=["match", "user"])]
        indexes = [
            models.Index(name="history", fields=["user", "ended_at", "match"]),
            models.Index(name="history_by_game", fields=["user", "game", "ended_at", "match"]),
            models.Index(name="history_by_result", fields=["user", "result", "ended_at", "match"]),
            models.Index(name="history_by_role", fields=["user", "role", "ended_at", "match"]),
            models.Index(
                name="history_in_public", fields=["user", "ended_at", "match"], condition=models.Q(is_public=True)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user_id} in {self.match_id}"


class Tally(models.Model):
    """A person's totals in one league: in one role, or in all when `role` is blank."""

    user = models.ForeignKey(site.AUTH_USER_MODEL, models.CASCADE, related_name="tallies", db_index=False)
    game = models.CharField(max_length=16, choices=game_choices)
    house_rules = models.BooleanField()
    variant = models.CharField(max_length=16, blank=True, default="")
    role = models.CharField(max_length=ROLE_COLUMN, blank=True)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    best_score = models.IntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)  # wins in a row, up to the last match
    best_streak = models.PositiveIntegerField(default=0)

    FIGURES = ("played", "won", "best_score", "streak", "best_streak")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_tally", fields=["user", "game", "house_rules", "variant", "role"])
        ]
        indexes = [
            models.Index(
                name=f"leaders_by_{figure}", fields=["game", "house_rules", "variant", "role", f"-{figure}", "id"]
            )
            for figure in ("won", "best_score", "best_streak")
        ]

    def __str__(self) -> str:
        return f"{self.won}/{self.played}"

    def count(self, result: str, score: int) -> None:
        won = result == Appearance.Result.WON
        self.played += 1
        self.won += won
        self.best_score = max(self.best_score, score)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Rating(models.Model):
    """A person's skill in one game, as openskill estimates it. House rules have a rating of their own."""

    user = models.ForeignKey(site.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=16, choices=game_choices)
    house_rules = models.BooleanField(default=False)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField()  # what pages show and rank by
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_rating", fields=["user", "game", "house_rules"])]
        indexes = [models.Index(name="leaders_by_points", fields=["game", "house_rules", "-points", "id"])]

    def __str__(self) -> str:
        return str(self.points)
