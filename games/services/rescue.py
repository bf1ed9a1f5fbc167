"""What site staff can do for a match that will not move, or a table that must go. The state may not even load."""

import logging
from datetime import timedelta
from functools import partial

from django.db import DatabaseError, transaction
from django.db.models import F, Q
from django.utils import timezone

from games.live.updates import Reread, announce
from games.models import Lobby, Match
from games.rules.contract import Refusal
from games.services import clock, hosting, results
from games.services.editing import editing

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
        with editing(match.lobby.code) as table:  # this also puts the wake back to when it was really due
            if table.lobby.match_id == match.pk:
                table.match.failures = 0
    except Exception as error:
        logger.warning("Match %s could not be retried: %r", match.pk, error)
        return False
    clock.wake(match.lobby.code)
    return not Match.objects.filter(stuck(), pk=match.pk).exists()


def abandon(match: Match) -> None:
    """End a running match with no result, and send its table back to the lobby."""
    try:
        with editing(match.lobby.code if match.lobby else "") as table:
            if table.is_running and table.lobby.match_id == match.pk:
                results.abandon(table)
    except DatabaseError:
        raise
    except Exception as error:  # its table is gone, or whatever a damaged state raises
        logger.warning("Match %s is abandoned unread: %r", match.pk, error)
        _cut_loose(match.pk)


def close_table(lobby: Lobby) -> None:
    try:
        _shut(lobby.code)
    except DatabaseError:
        raise
    except Refusal:
        pass  # closed already
    except Exception as error:
        if lobby.match_id is None:
            raise
        logger.warning("Table %s is closed with its match unread: %r", lobby.pk, error)
        _cut_loose(lobby.match_id)
        _shut(lobby.code)


def _shut(code: str) -> None:
    with editing(code) as table:
        hosting.shut(table)


@transaction.atomic
def _cut_loose(match_id: int) -> None:
    """What `results.abandon` does, under the table's lock but without reading the state."""
    lobby = Lobby.objects.select_for_update(no_key=True).filter(match=match_id).first()
    Match.objects.filter(pk=match_id, status=Match.Status.RUNNING).update(
        status=Match.Status.ABANDONED,
        ended_at=timezone.now(),
        frozen_marks=None,
        paused_at=None,
        pause="",
        skipping=False,
        bots_at=None,
        wake_at=None,
        wake_queued=False,
    )
    if lobby:
        Lobby.objects.filter(pk=lobby.pk).update(
            match=None, acting_host=None, status=Lobby.Status.OPEN, version=F("version") + 1
        )
        transaction.on_commit(partial(announce, lobby.code, Reread(lobby.version + 1)), robust=True)
