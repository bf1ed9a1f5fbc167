"""What anyone can do at a table: open one, join, change places, and leave."""

import re
from collections.abc import Mapping
from typing import Any

from django.conf import settings as site
from django.db import transaction
from django.utils.translation import gettext_noop

from accounts import limits
from accounts.locks import lock_user
from accounts.models import User
from games.definitions.contract import GameDefinition
from games.models import Lobby, Member, Place
from games.models.invitations import unused_code
from games.registry import DEFINITIONS
from games.rules.contract import Refusal
from games.services.economy.statistics import best_scores
from games.services.lobby import hosting
from games.services.match.absence import welcome
from games.services.seats import invitations, places, regulars, seat_moves
from games.services.table.store import write_table
from games.services.table.working import WorkingTable
from games.snapshots.reading import load_table

_CONTRIBUTION = re.compile(r"[0-9a-f]{8,64}")


def offered_game(key: str) -> GameDefinition:
    if key not in DEFINITIONS:
        raise Refusal("no_such_game", "There is no such game.")
    return DEFINITIONS[key]


def teaching_settings(game: GameDefinition, user_id: int, lesson: str) -> dict[str, Any]:
    """What a one-click table adds for a first match, and for the lesson that was picked, if any."""
    offer = game.quick_play
    if lesson and lesson not in offer.lessons:
        raise Refusal("no_such_lesson", "This game has no such lesson.")
    is_first = not best_scores(game.key, [user_id])
    return {**(offer.first_settings if is_first else {}), **offer.lessons.get(lesson, {})}


@transaction.atomic
def create_table(host: User, game: str, settings: Mapping[str, Any] | None = None, **options: Any) -> Lobby:
    """`options` are those of `hosting.configure`."""
    offered_game(game)
    lock_user(host.pk)
    if Lobby.objects.filter(host=host).exclude(status=Lobby.Status.CLOSED).count() >= site.TABLE_MAX_HOSTED:
        _make_room_to_host(host)
    limits.check("table", host.pk)
    code = unused_code()
    Lobby.objects.create(code=code, game=game, host=host)
    with write_table(code) as table:
        places.add_member(table, host.display_name, Place.PLAYER, user=host, avatar=host.avatar)
        hosting.reconfigure(table, settings or {}, **options)
    return table.lobby


def join(code: str, user: User, name: str, avatar: str, place: str = Place.PLAYER, *, insist: bool = False) -> Member:
    """`name` is already clean. Joining twice changes nothing, and a leaver gets their seat back.

    An `avatar` that another player has is swapped for a free one, or refused if they `insist` on it.
    """
    with invitations.coming_in(code, user.pk) as table:
        if insist and place == Place.PLAYER and not table.is_running:
            places.check_avatar(table, avatar, but=table.find_member(user.pk))
        if table.lobby.family:
            name = _name_at_family_table(table, user, name)
        return _admit(table, user, name, avatar, place)


def join_as_screen(code: str, user: User) -> None:
    with invitations.coming_in(code, user.pk) as table:
        _admit(table, user, places.free_name(table), user.avatar, Place.SCREEN)


def has_kept_place(lobby: Lobby, member: Member) -> bool:
    """Whether the running match is keeping a place for someone who left it."""
    return bool((table := load_table(lobby.code)) and _kept_place(WorkingTable(table), member))


def change_place(code: str, user_id: int, place: str) -> None:
    with write_table(code) as table:
        member = table.member(user_id)
        table.require_between_matches()
        if place != member.place:
            places.make_room(table, place)
            places.move(table, member, place)


def rename(code: str, user_id: int, name: str, avatar: str) -> Member:
    """A blank `avatar` keeps the one that they have."""
    with write_table(code) as table:
        member = table.member(user_id)
        table.require_between_matches()
        places.check_choice(table, name, member)
        places.set_name(table, member, name)
        if avatar and avatar != member.avatar:
            places.check_avatar(table, avatar)
            table.change(member, avatar=avatar)
            places.settle_avatar(table, member)
    return member


def set_ready(code: str, user_id: int, ready: bool) -> None:
    with write_table(code) as table:
        member = table.member(user_id)
        table.require_between_matches()
        member.ready = ready


def set_queued(code: str, user_id: int, queued: bool) -> None:
    """Asking twice keeps one's place in the queue, and does nothing for someone who has been seated meanwhile."""
    with write_table(code) as table:
        member = table.member(user_id)
        if not queued:
            member.queued_at = None
        elif member.place == Place.SPECTATOR:
            member.queued_at = member.queued_at or table.now
        elif member.place != Place.PLAYER:
            raise Refusal("not_watching", "Only someone who is watching can be dealt in.")


def contribute(code: str, user_id: int, value: str) -> None:
    """Keep a browser's random value for the next match's seed."""
    if not _CONTRIBUTION.fullmatch(value):
        raise Refusal("bad_contribution", "A seed value is 8 to 64 hexadecimal digits.")
    with write_table(code) as table:
        table.member(user_id).contribution = value


def leave(code: str, user_id: int) -> None:
    with write_table(code) as table:
        places.vacate(table, table.member(user_id))


def _name_at_family_table(table: WorkingTable, user: User, chosen: str) -> str:
    """A class joins all at once, so two may choose the same name. The second is given another."""
    member = table.find_member(user.pk)
    if member and (member.place not in (Place.GONE, Place.SCREEN) or _kept_place(table, member)):
        chosen = member.name
    if member is None and table.lobby.is_kept_by(user.pk):
        return chosen  # it may be that of a record to take back, and is checked once that is known
    places.check_choice(table, chosen, member)
    return places.nearest_name(table, chosen, but=member)


def _admit(table: WorkingTable, user: User, name: str, avatar: str, place: str) -> Member:
    member = table.find_member(user.pk)
    if member is None and table.lobby.is_kept_by(user.pk):
        member = seat_moves.take_back(table, user.pk, name)
        name = places.nearest_name(table, name, but=member)
    if member and regulars.among(table.lobby, [member]) and (place == Place.SCREEN or name == member.name):
        name = places.nearest_name(table, member.name, but=member)  # a regular always gets in, and as themselves
    if member is None:
        member = places.add_member(table, name, place, user=user, avatar=avatar)
    elif member.banned:
        raise Refusal("banned", "The host has banned you from this table.")
    elif member.place == Place.GONE and (kept := _kept_place(table, member)):
        if not places.is_name_free(table, member.name, but=member):
            places.set_name(table, member, name)
        table.change(member, place=kept)
    elif member.place == Place.GONE or (member.place == Place.SCREEN and place != Place.SCREEN):
        places.set_name(table, member, name)
        places.make_room(table, place)
        member.avatar = avatar
        places.move(table, member, place)
    member.removed = False
    table.needs_reread |= bool(table.lobby.lasts)  # coming back voids a request for their record
    if place != Place.SCREEN:  # a TV alone does not begin an evening
        table.lobby.resting = False
    welcome(table, member)
    return member


def _kept_place(table: WorkingTable, member: Member) -> str | None:
    if table.player_of(member):
        return Place.PLAYER
    return Place.NARRATOR if table.is_running and member.user_id == table.match.narrating_user_id else None


def _make_room_to_host(host: User) -> None:
    """Close the host's oldest table where nothing would be lost, or refuse."""
    others = Member.objects.filter(kind=Member.Kind.PERSON).exclude(user=host).exclude(place=Place.GONE)
    idle = Lobby.objects.filter(host=host, status__in=[Lobby.Status.OPEN, Lobby.Status.FINISHED])
    oldest = idle.filter(keeper=None, awaits_keeper=False).exclude(members__in=others).order_by("created_at").first()
    if oldest is None:
        message = gettext_noop("You already host %(most)s tables. Close one first.")
        raise Refusal("too_many_tables", message, most=site.TABLE_MAX_HOSTED)
    hosting.close(oldest.code, host.pk)
