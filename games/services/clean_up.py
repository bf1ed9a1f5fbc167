"""Closing tables that everyone has left, and deleting what nobody can reach any more."""

import logging

from django.conf import settings
from django.core.management import call_command
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.guests import stale_guests
from accounts.profiles import delete_account
from games.models import Lobby, Member
from games.services import evenings, hosting, notebooks, outages
from games.services.writes import write_table

logger = logging.getLogger(__name__)


def close_deserted_tables() -> None:
    if outages.is_under_way(timezone.now()):
        return
    for lobby_id, code in _deserted().values_list("pk", "code"):
        try:
            with write_table(code, closed_too=True) as table:
                if _deserted().filter(pk=lobby_id).exists():
                    hosting.close_locked(table)
        except Exception:  # one broken table must not hold up the others
            logger.exception("Table %s could not be closed", lobby_id)


def delete_leftovers() -> None:
    evenings.put_away_old_evenings()
    Lobby.objects.filter(closed_at__lt=timezone.now() - settings.TABLE_DELETE_AFTER).delete()
    notebooks.delete_finished_notes()
    for guest in stale_guests():
        delete_account(guest)
    call_command("clearsessions")


def _deserted() -> QuerySet[Lobby]:
    cutoff = timezone.now() - settings.TABLE_CLOSE_AFTER
    people = Member.objects.filter(lobby=OuterRef("pk"), kind=Member.Kind.PERSON).exclude(place=Member.Place.SCREEN)
    unclosed = Lobby.objects.filter(status__in=[Lobby.Status.OPEN, Lobby.Status.PLAYING, Lobby.Status.FINISHED])
    return unclosed.filter(~Exists(people.filter(last_seen__gt=cutoff)), created_at__lt=cutoff)
