"""When a match next needs Celery. The time is stored with the match; a task is only a reminder of it."""

import logging
from datetime import datetime, timedelta

from celery import current_app
from django.utils import timezone

from games.models import Player
from games.services.table.working import WorkingTable

logger = logging.getLogger(__name__)

# Longer waits are left to the sweep: a worker that dies holding a task strands it for minutes.
QUEUE_AHEAD = timedelta(seconds=1.5)
EARLY = timedelta(milliseconds=10)  # timers and clocks differ by this much
SKIP_REST = timedelta(milliseconds=60)  # between slices, of which saving one takes a part


def automated_players(table: WorkingTable) -> list[Player]:
    """Those who may act now and do not wait for a person to do so."""
    players = table.players
    return [
        players[seat] for seat in table.rules.may_act(table.state) if players[seat].played_by_bot or players[seat].auto
    ]


def plan_wake(table: WorkingTable) -> None:
    match = table.match
    wake_at = None
    if not table.is_running or match.paused_at:
        match.bots_at = None
    elif match.skipping:
        wake_at = timezone.now() + SKIP_REST
        if match.wake_at and match.wake_at > table.now + EARLY:  # or two wakes would put each other off for ever
            wake_at = min(wake_at, match.wake_at)
    else:
        step = table.step
        if match.bots_at is None and not step.is_long and _gives_bots_news(table) and automated_players(table):
            match.bots_at = table.now + timedelta(seconds=step.bot_pace)
        times = (match.deadline(step), match.nudge_at(step), match.reminds_at, match.bots_at)
        wake_at = min((time for time in times if time), default=None)
    if wake_at != match.wake_at:
        match.wake_at = wake_at
        match.wake_queued = wake_at is not None and wake_at <= table.now + QUEUE_AHEAD


def _gives_bots_news(table: WorkingTable) -> bool:
    """Bots that had nothing to do are not asked again until there is some."""
    seats = zip(table.players, table.before.players, strict=True)
    return bool(table.entries) or any((now.held, now.auto) != (was.held, was.auto) for now, was in seats)


def queue_new_wake(table: WorkingTable) -> None:
    """Once the write that planned it is committed."""
    match = table.before.match
    if match and table.match.wake_queued and table.match.wake_at not in (None, match.wake_at):
        queue_task("games.wake", table.lobby.code, at=table.match.wake_at)


def queue_task(name: str, *args: str, at: datetime | None = None) -> None:
    """Only for work that is stored as due, and that beat would find by itself."""
    try:
        current_app.send_task(name, args=args, eta=at)
    except Exception as error:  # each broker has its own errors
        logger.warning("Could not queue %s: %r", name, error)
