from django.db import models

from games.models.lobby import game_choices

FIRM_GAMES = 400  # which give a chance to within 5 points
MOST_FAILURES = 3


class Simulation(models.Model):
    """The games played so far of one `Experiment`. It is a cache: any row may be deleted."""

    game = models.CharField(max_length=16, choices=game_choices)
    key = models.CharField(max_length=64)
    settings = models.JSONField()  # with `players`, a table that has this experiment
    players = models.PositiveSmallIntegerField()
    games = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict)
    failures = models.PositiveSmallIntegerField(default=0)  # batches in a row
    wanted_at = models.DateTimeField(db_index=True)  # when a page last waited for it
    running = models.BooleanField(default=False)
    leased_at = models.DateTimeField(null=True)  # when its runner last showed that it was alive

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_simulation_an_experiment", fields=["game", "key"]),
            models.UniqueConstraint(
                name="one_simulation_running", fields=["running"], condition=models.Q(running=True)
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def is_over(self) -> bool:
        return self.games >= FIRM_GAMES or self.failures >= MOST_FAILURES
