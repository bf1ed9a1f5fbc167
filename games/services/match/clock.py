"""Runs what is due: the bear, bots and timers. Everything is checked again under the lock, so repeats do nothing."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from config.ops.metrics import TIMER_LATENESS
from config.ops.unavailable import DATABASE_AWAY
from games.models import Heartbeat, Lobby, Match
from games.models.paces import Pace
from games.rules.contract import NUDGE, SITE, TIMEOUT, Command
from games.services.match import bot_visits, news, outages
from games.services.match.absence import count_misses, keeps_nobody_waiting
from games.services.match.bot_moves import play_bots_out, play_one_bot, play_visits
from games.services.table.log import apply_command
from games.services.table.schedule import EARLY, QUEUE_AHEAD, queue_task
from games.services.table.store import write_table
from games.services.table.working import WorkingTable

logger = logging.getLogger(__name__)

PRESUMED_LOST = timedelta(seconds=1)
RETRY_BROKEN = timedelta(seconds=15)
STOPPED = timedelta(seconds=10)
STALLED = timedelta(seconds=30)
# Thousands of tables may share a dusk. Theirs can wait a minute, and a live table's timers cannot.
MOST_DAYS_WAKES_A_SWEEP = 10


def wake(code: str) -> None:
    try:
        with write_table(code, closed_too=True) as table:
            if table.is_running and _is_due(table, table.match.wake_at):
                _run(table)
    except DATABASE_AWAY as error:
        logger.warning("The database failed during a wake, which the sweep will repeat: %r", error)
    except Exception:
        broken = Match.objects.filter(lobby__code=code, status=Match.Status.RUNNING)
        logger.exception("Match %s could not move on", broken.values_list("pk", flat=True).first())
        with transaction.atomic():
            Lobby.objects.filter(code=code).update(version=F("version") + 1)
            broken.update(failures=F("failures") + 1, wake_at=timezone.now() + RETRY_BROKEN, wake_queued=False)


def sweep() -> None:
    """Queue the wakes that are coming up, and again those whose task was lost."""
    now = timezone.now()
    Heartbeat.beat(Heartbeat.SWEEP, now)
    if not outages.recover(now):
        return
    due = Match.objects.filter(
        Q(wake_queued=False) | Q(wake_at__lt=now - PRESUMED_LOST),
        status=Match.Status.RUNNING,
        wake_at__lte=now + QUEUE_AHEAD,
    )
    wakes = due.order_by("wake_at").values_list("lobby__code", "wake_at")
    for code, wake_at in (*wakes.filter(pace=Pace.LIVE), *wakes.filter(pace=Pace.DAYS)[:MOST_DAYS_WAKES_A_SWEEP]):
        queue_task("games.wake", code, at=wake_at)


def is_ticking() -> bool:
    """Whether sweeps come through, and matches move when they are due."""
    now = timezone.now()
    swept = Heartbeat.objects.filter(name=Heartbeat.SWEEP, at__range=(now - STOPPED, now + STOPPED))
    overdue = Match.objects.filter(status=Match.Status.RUNNING, pace=Pace.LIVE, wake_at__lt=now - STALLED)
    return swept.exists() and not overdue.exists() and not outages.matches_ahead_of(now).exists()


def _is_due(table: WorkingTable, time: datetime | None) -> bool:
    return time is not None and time <= table.now + EARLY


def _run(table: WorkingTable) -> None:
    match, step = table.match, table.step
    if not step.is_long:
        TIMER_LATENESS.observe(max(0, (table.now - (match.wake_at or table.now)).total_seconds()))
    match.failures = 0
    if match.skipping:
        play_bots_out(table)
    elif (bots_at := match.bots_at) and _is_due(table, bots_at):
        match.bots_at = None
        if step.is_long:
            play_visits(table, bot_visits.visitors(table, since=bots_at))
        else:
            play_one_bot(table)
    elif _is_due(table, match.deadline(step)):
        _time_out(table)
    elif _is_due(table, match.nudge_at(step)):
        apply_command(table, Command(NUDGE, step.number, SITE))
    elif _is_due(table, match.reminds_at):
        news.remind(table)


def _time_out(table: WorkingTable) -> None:
    step = table.step
    if (step.seconds or 0) >= 1 and Heartbeat.is_outage(table.now):
        return  # the next sweep gives the time back
    if keeps_nobody_waiting(table):
        table.match.overtime = True
        return
    count_misses(table)
    apply_command(table, Command(TIMEOUT, step.number, SITE))
