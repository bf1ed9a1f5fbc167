"""Who is in contact with their table. A closed socket changes nothing; only a long silence makes one absent."""

from collections.abc import Collection

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.models import Heartbeat, Lobby, Member, Place
from games.models.invitations import current_code
from games.models.paces import Pace, absence_at
from games.rules.contract import Refusal
from games.services.match.absence import welcome, welcome_back
from games.services.seats import places
from games.services.seats.lapses import TAKING_PART, has_gone_home, lapse, note_lapses
from games.services.table.store import for_each_table, write_table
from games.services.table.working import WorkingTable

Presence = Member.Presence


def find_member(code: str, user_id: int | None) -> Member | None:
    """The user's place at a table that is not closed, with its lobby. `code` may be one that it had before."""
    if user_id is None:
        return None
    members = Member.objects.select_related("lobby").filter(lobby__code=code, user=user_id)
    member = members.exclude(place=Place.GONE).exclude(lobby__status=Lobby.Status.CLOSED).first()
    if member is None and (current := current_code(code)):
        return find_member(current, user_id)
    return member


def arrive(code: str, user_id: int) -> tuple[int, int]:
    """A person opened the table. Gives their member's id and the table's version."""
    with write_table(code) as table:
        welcome(table, member := table.member(user_id))
    return member.pk, table.lobby.version


def note_return(code: str, user_id: int) -> None:
    """Someone who was out of contact has sent a move. They are back, whatever becomes of it."""
    with write_table(code) as table:
        if table.is_running:
            welcome_back(table, user_id)


def keep_alive(member_ids: Collection[int]) -> None:
    """Note contact with people whose page is open."""
    members = Member.objects.filter(pk__in=member_ids).exclude(place=Place.GONE)
    with transaction.atomic():
        # Waiting for rows that a table is changing could deadlock with it, and the next call will do as well.
        unlocked = members.select_for_update(skip_locked=True).order_by().values("pk")
        Member.objects.filter(pk__in=unlocked).update(last_seen=timezone.now())
    for code, user_id in members.exclude(presence=Presence.ONLINE).values_list("lobby__code", "user"):
        with write_table(code, closed_too=True) as table:
            if member := table.find_member(user_id):
                welcome(table, member)


def notice_silences() -> None:
    now = timezone.now()
    away = Q(presence=Presence.ONLINE, last_seen__lt=now - settings.TABLE_AWAY_AFTER)
    absent = Q(presence=Presence.AWAY, last_seen__lt=now - absence_at(Pace.LIVE).absent_after)
    # Without the list, SQLite walks the whole index.
    _note_lapses_among(Q(away | absent, presence__in=[Presence.ONLINE, Presence.AWAY]))


def notice_long_silences() -> None:
    _note_lapses_among(Q(presence=Presence.OFFLINE, last_seen__lt=timezone.now() - absence_at(Pace.DAYS).absent_after))


def free_forgotten_seats(pace: Pace = Pace.LIVE) -> None:
    now = timezone.now()
    if not Heartbeat.awaits_contact(now):
        gone_home = Member.objects.filter(
            lobby=OuterRef("pk"),
            kind=Member.Kind.PERSON,
            place__in=TAKING_PART,
            last_seen__lt=now - absence_at(pace).gone_home_after,
        )
        between_matches = Lobby.objects.filter(pace=pace, status__in=[Lobby.Status.OPEN, Lobby.Status.FINISHED])
        for_each_table(between_matches.filter(Exists(gone_home)), send_home)


def send_home(table: WorkingTable) -> None:
    """Between matches, whoever has been silent for as long as closes a table has left it, and is not dealt in."""
    for member in [] if table.is_running else table.members:
        takes_part = member.kind == Member.Kind.PERSON and member.place in TAKING_PART
        if takes_part and has_gone_home(table.lobby, member, table.now):
            if Heartbeat.awaits_contact(table.now):
                raise Refusal("reconnecting", "The site has just come back. Give everyone a few seconds to reconnect.")
            places.vacate(table, member)


def _note_lapses_among(silence: Q) -> None:
    now = timezone.now()
    if not Heartbeat.is_outage(now):
        silent = Member.objects.filter(silence, kind=Member.Kind.PERSON).select_related("lobby")
        lapsed = {member.lobby_id for member in silent if lapse(member.lobby, member, now)}
        for_each_table(Lobby.objects.filter(pk__in=lapsed), note_lapses)
