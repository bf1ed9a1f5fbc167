"""Closing tables that everyone has left, and deleting what nobody can reach any more."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.guests import stale_guests
from accounts.models import LAST_SEEN_PRECISION
from games.models import Lobby, Member
from games.services import account_changes, evenings, hosting, keeping, notebook_upkeep, outages
from games.services.table import LockedTable
from games.services.writes import write_table

logger = logging.getLogger(__name__)


def close_deserted_tables() -> None:
    """A kept table only rests."""
    if not outages.is_under_way(timezone.now()):
        _put_away(_deserted(settings.TABLE_CLOSE_AFTER).filter(resting=False), _close_or_rest)


def delete_leftovers() -> None:
    now = timezone.now()
    evenings.put_away_old_evenings()
    _put_away(_deserted(settings.TABLE_KEPT_FOR).filter(resting=True), hosting.close_locked)
    Lobby.objects.filter(closed_at__lt=now - settings.TABLE_DELETE_AFTER).delete()
    notebook_upkeep.delete_finished_notes()
    lasting = Q(lobby__keeper__isnull=False) | Q(lobby__awaits_keeper=True)
    at_a_kept_table = Exists(Member.objects.filter(lasting, user=OuterRef("pk")))
    still_signed_in = now - settings.TABLE_KEPT_FOR - LAST_SEEN_PRECISION
    for guest in stale_guests().exclude(at_a_kept_table, last_seen__gte=still_signed_in):
        account_changes.retire_guest(guest)
    call_command("clearsessions")


def _close_or_rest(table: LockedTable) -> None:
    if table.lobby.lasts:
        keeping.rest(table)
    else:
        hosting.close_locked(table)


def _put_away(tables: QuerySet[Lobby], end: Callable[[LockedTable], None]) -> None:
    for lobby_id, code in tables.values_list("pk", "code"):
        try:
            with write_table(code, closed_too=True) as table:
                if tables.filter(pk=lobby_id).exists():
                    end(table)
        except Exception:  # one broken table must not hold up the others
            logger.exception("Table %s could not be closed", lobby_id)


def _deserted(silence: timedelta) -> QuerySet[Lobby]:
    cutoff = timezone.now() - silence
    people = Member.objects.filter(lobby=OuterRef("pk"), kind=Member.Kind.PERSON).exclude(place=Member.Place.SCREEN)
    unclosed = Lobby.objects.filter(status__in=[Lobby.Status.OPEN, Lobby.Status.PLAYING, Lobby.Status.FINISHED])
    return unclosed.filter(~Exists(people.filter(last_seen__gt=cutoff)), created_at__lt=cutoff)
