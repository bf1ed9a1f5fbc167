"""Closing tables that everyone has left, and deleting what nobody can reach any more."""

from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.guests import stale_guests
from accounts.models import LAST_SEEN_PRECISION
from games.models import Heartbeat, Lobby, Member, Place
from games.models.paces import Pace, absence_at
from games.services.evening import evenings
from games.services.kept import keepers
from games.services.lobby import hosting
from games.services.match import notebooks
from games.services.seats import presence
from games.services.table.store import for_each_table
from games.services.table.working import WorkingTable
from games.services.upkeep import account_changes


def close_deserted_tables(pace: Pace = Pace.LIVE) -> None:
    """A kept table only rests."""
    if not Heartbeat.awaits_contact(timezone.now()):
        for_each_table(_deserted(absence_at(pace).gone_home_after).filter(pace=pace, resting=False), _close_or_rest)


def mind_tables_over_days() -> None:
    """They may be thousands, and their times are in days, so they are looked at seldom."""
    presence.notice_long_silences()
    close_deserted_tables(Pace.DAYS)
    presence.free_forgotten_seats(Pace.DAYS)


def delete_leftovers() -> None:
    now = timezone.now()
    mind_tables_over_days()
    evenings.put_away_old_evenings()
    for_each_table(_deserted(settings.TABLE_KEPT_FOR).filter(resting=True), hosting.close_locked)
    Lobby.objects.filter(closed_at__lt=now - settings.TABLE_DELETE_AFTER).delete()
    notebooks.delete_finished_notes()
    lasting = Q(lobby__keeper__isnull=False) | Q(lobby__awaits_keeper=True)
    at_a_kept_table = Exists(Member.objects.filter(lasting, user=OuterRef("pk")))
    still_signed_in = now - settings.TABLE_KEPT_FOR - LAST_SEEN_PRECISION
    for guest in stale_guests().exclude(at_a_kept_table, last_seen__gte=still_signed_in):
        account_changes.retire_guest(guest)
    call_command("clearsessions")


def _close_or_rest(table: WorkingTable) -> None:
    if table.lobby.lasts:
        keepers.rest(table)
    else:
        hosting.close_locked(table)


def _deserted(silence: timedelta) -> QuerySet[Lobby]:
    cutoff = timezone.now() - silence
    people = Member.objects.filter(lobby=OuterRef("pk"), kind=Member.Kind.PERSON).exclude(place=Place.SCREEN)
    unclosed = Lobby.objects.filter(status__in=[Lobby.Status.OPEN, Lobby.Status.PLAYING, Lobby.Status.FINISHED])
    # A match that an outage cut short waits for its players as long as if they had only just gone.
    lately = Q(last_seen__gt=cutoff) | Q(excused_at__gt=cutoff, lobby__status=Lobby.Status.PLAYING)
    return unclosed.filter(~Exists(people.filter(lately)), created_at__lt=cutoff)
