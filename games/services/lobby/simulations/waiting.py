"""Which simulations are wanted. A page that waits for one keeps asking, so a lost task is soon queued again."""

from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

from config.ops.unavailable import after_commit
from games.models import Simulation
from games.models.simulations import FIRM_GAMES, MOST_FAILURES
from games.registry import experiment_for
from games.services.table.schedule import queue_task
from games.services.table.store import turn_to_write

TASK = "games.simulate_odds"
WANTED_FOR = timedelta(seconds=10)  # after a page last asked; they ask every 3 s
NOTED_EVERY = timedelta(seconds=2)  # so that a full table's pages make one write between them
MOST_WANTED = 12
MOST_KEPT = 5000


def ask_for(game: str, settings: Any, players: int) -> Simulation | None:
    """The table's simulation so far, or None if it needs none. While too many are wanted, a new one is not saved."""
    if (experiment := experiment_for(game, settings, players)) is None:
        return None
    now, rows = timezone.now(), Simulation.objects.filter(game=game, key=experiment.key)
    found = rows.first()
    if found and (found.is_over or abs(now - found.wanted_at) < NOTED_EVERY):
        return found
    simulation = found or Simulation(
        game=game, key=experiment.key, settings=msgspec.to_builtins(settings), players=players, wanted_at=now
    )
    if wanted(now).exclude(game=game, key=experiment.key).count() < MOST_WANTED:
        with turn_to_write():
            if found:
                rows.update(wanted_at=now)
            else:
                _make_room()
                Simulation.objects.bulk_create([simulation], ignore_conflicts=True)
    after_commit(queue_task, TASK)
    return simulation


def wanted(now: datetime) -> QuerySet[Simulation]:
    unfinished = Simulation.objects.filter(games__lt=FIRM_GAMES, failures__lt=MOST_FAILURES)
    return unfinished.filter(wanted_at__range=(now - WANTED_FOR, now + WANTED_FOR))


def forgive_failures() -> None:
    Simulation.objects.filter(failures__gt=0).update(failures=0)


def _make_room() -> None:
    if oldest := list(Simulation.objects.order_by("-wanted_at").values_list("pk", flat=True)[MOST_KEPT - 1 :]):
        Simulation.objects.filter(pk__in=oldest, running=False).delete()
