"""What site staff can do for a match that will not move, or a table that must go. The state may not even load."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Lobby, Match
from games.rules.contract import Refusal
from games.services.lobby import hosting
from games.services.match import clock, results
from games.services.table.store import write_table

logger = logging.getLogger(__name__)

OVERDUE = timedelta(minutes=1)


def stuck() -> Q:
    """Matches whose last wake raised, or whose next is long overdue."""
    ailing = Q(failures__gt=0) | Q(wake_at__lt=timezone.now() - OVERDUE)
    return Q(status=Match.Status.RUNNING, paused_at=None) & ailing


def retry(match: Match) -> bool:
    """Run what is due now, without waiting for a worker. True if the match is no longer stuck."""
    if match.lobby is None:
        return False
    try:
        with write_table(match.lobby.code) as table:  # this also puts the wake back to when it was really due
            if table.lobby.match_id == match.pk:
                table.match.failures = 0
    except Exception as error:
        logger.warning("Match %s could not be retried: %r", match.pk, error)
        return False
    clock.wake(match.lobby.code)
    return not Match.objects.filter(stuck(), pk=match.pk).exists()


@transaction.atomic
def abandon(match: Match) -> None:
    """End a running match with no result, and send its table back to the lobby."""
    if match.lobby:
        with write_table(match.lobby.code, closed_too=True) as table:
            if table.is_running and table.lobby.match_id == match.pk:
                results.abandon(table)
    # Still running only if its table is gone, or has moved on without it.
    for orphan in Match.objects.select_for_update(no_key=True).filter(pk=match.pk, status=Match.Status.RUNNING):
        orphan.end(Match.Status.ABANDONED, timezone.now())
        orphan.save()


def close_table(lobby: Lobby) -> None:
    with suppress(Refusal), write_table(lobby.code) as table:  # refused if it is closed already
        hosting.close_locked(table)
