"""Runs the next batch. Its games are played in a process of their own, and no thread of Celery's waits for them."""

import json
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from config.ops.unavailable import DATABASE_AWAY
from games.models import Simulation
from games.models.simulations import FIRM_GAMES
from games.odds.contract import Counts
from games.registry import experiment_for, rules_for
from games.services.lobby.simulations import batch
from games.services.lobby.simulations.waiting import TASK, wanted
from games.services.table.schedule import queue_task
from games.services.table.store import turn_to_write

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)  # a runner that is silent for this long has died
RENEW_SECONDS = 3
MOST_RENEWALS = 100  # a batch that takes longer has hung


class BatchFailed(Exception):
    pass


def start_next_batch() -> None:
    if simulation := claim():
        threading.Thread(target=_run_and_go_on, args=[simulation], name="simulation", daemon=True).start()


def claim() -> Simulation | None:
    """The wanted one with the fewest games, so that each soon has a first figure. None while another runs."""
    now, running = timezone.now(), Simulation.objects.filter(running=True)
    alive = {"leased_at__range": (now - LEASE, now + LEASE)}
    if running.filter(**alive).exists() or not (simulation := wanted(now).order_by("games", "pk").first()):
        return None
    with suppress(IntegrityError), turn_to_write(), transaction.atomic():  # the database lets only one row be running
        running.exclude(**alive).update(running=False)
        unchanged = Simulation.objects.filter(pk=simulation.pk, games=simulation.games, running=False)
        if unchanged.update(running=True, leased_at=now):
            simulation.leased_at = now
            return simulation
    return None


def run_batch(simulation: Simulation) -> None:
    """Adds a batch to a claimed simulation, and lets go of it. A runner that has lost its lease saves nothing."""
    try:
        counts = _play(simulation)
    except BatchFailed as failure:
        logger.warning("A batch of simulation %s failed: %s", simulation.pk, failure)
        _let_go(simulation, failures=F("failures") + 1)
        return
    counts.update(simulation.counts)
    _let_go(simulation, failures=0, counts=dict(counts), games=counts["games"])


def _run_and_go_on(simulation: Simulation) -> None:
    try:
        run_batch(simulation)
        queue_task(TASK)
    except DATABASE_AWAY as error:
        logger.warning("The database failed during a simulation, which a waiting page will resume: %r", error)
    finally:
        connection.close()


def _leased(simulation: Simulation) -> QuerySet[Simulation]:
    return Simulation.objects.filter(pk=simulation.pk, running=True, leased_at=simulation.leased_at)


def _let_go(simulation: Simulation, **changes: object) -> None:
    with turn_to_write():
        _leased(simulation).update(running=False, **changes)


def _renew(simulation: Simulation) -> bool:
    """False once nobody waits for it, or another runner has taken over."""
    now = timezone.now()
    with turn_to_write():
        renewed = (_leased(simulation) & wanted(now)).update(leased_at=now)
    if renewed:
        simulation.leased_at = now
    return bool(renewed)


def _order(simulation: Simulation) -> bytes:
    settings = rules_for(simulation.game).load_settings(simulation.settings)
    experiment = experiment_for(simulation.game, settings, simulation.players)
    if experiment is None or experiment.key != simulation.key:
        raise BatchFailed("another version of the site asked for it")
    return pickle.dumps(experiment.needs_apps) + pickle.dumps((experiment.trial, range(simulation.games, FIRM_GAMES)))


def _give_way(process_id: int) -> None:
    """From here, so that even Python's start-up has the lowest priority."""
    if hasattr(os, "setpriority"):
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, process_id, 19)


def _play(simulation: Simulation) -> Counts:
    order: bytes | None = _order(simulation)
    command, pipe = [sys.executable, "-m", batch.__name__], subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as process:
        try:
            _give_way(process.pid)
            for _ in range(MOST_RENEWALS):
                try:
                    output, errors = process.communicate(order, timeout=RENEW_SECONDS)
                except subprocess.TimeoutExpired:
                    order = None  # it has been sent
                    if not _renew(simulation):
                        return Counter()
                    continue
                if process.returncode:
                    raise BatchFailed(errors.decode(errors="replace") or f"status {process.returncode}")
                return Counter(json.loads(output))
            raise BatchFailed("it did not end")
        finally:
            process.kill()
