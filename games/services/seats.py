"""Putting members in their places, with the checks that every way of joining shares."""

import secrets
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_noop

from accounts.avatars import AVATARS
from accounts.names import name_key, random_name
from games.models import Member
from games.rules.contract import Refusal
from games.services.absence import set_held
from games.services.table import LockedTable

Place = Member.Place


def add_member(table: LockedTable, name: str, place: str, **fields: Any) -> Member:
    check_name(table, name)
    check_room(table, place)
    number = max((member.number for member in table.members), default=0) + 1
    member = Member(
        lobby=table.lobby, number=number, name=name, name_key=name_key(name), place=place, last_seen=table.now, **fields
    )
    table.add(member)
    return member


def vacate(table: LockedTable, member: Member) -> None:
    """In a running match the seat stays, and a bot holds it."""
    if player := table.player_of(member):
        set_held(table, player, True)
    table.change(member, place=Place.GONE, ready=False)


def is_name_free(table: LockedTable, name: str, but: Member | None = None) -> bool:
    taken = {m.name_key for m in table.members if m is not but and m.place != Place.GONE}
    if table.is_running:  # a seat keeps its name while its person is gone
        taken |= {name_key(p.name) for p in table.players if but is None or p.member_id != but.pk}
    return name_key(name) not in taken


def check_name(table: LockedTable, name: str, but: Member | None = None) -> None:
    if not is_name_free(table, name, but):
        raise Refusal("name_taken", gettext_noop("Someone at this table already has that name."), field="name")


def check_room(table: LockedTable, place: str) -> None:
    if place in (Place.SPECTATOR, Place.SCREEN):
        if len(table.placed(Place.SPECTATOR) + table.placed(Place.SCREEN)) >= settings.TABLE_MAX_WATCHERS:
            message = gettext_noop("This table already has %(most)s people watching.")
            raise Refusal("too_many_watchers", message, most=settings.TABLE_MAX_WATCHERS)
    elif table.is_running:
        raise Refusal("started", gettext_noop("The game has started. You can watch, and take a seat for the next one."))
    elif place == Place.PLAYER:
        if not has_free_seat(table):
            raise Refusal(
                "full", gettext_noop("This table is full: all %(size)s seats are taken."), size=table.lobby.size
            )
    elif not table.lobby.rules.wants_narrator(table.lobby.game_settings()):
        raise Refusal("site_narrates", gettext_noop("The site narrates at this table."))
    elif table.placed(Place.NARRATOR):
        raise Refusal("narrator_taken", gettext_noop("This table already has a narrator."))


def has_free_seat(table: LockedTable) -> bool:
    return len(table.placed(Place.PLAYER)) < table.lobby.size


def free_name(table: LockedTable) -> str:
    while not is_name_free(table, name := random_name()):
        pass
    return name


def free_avatar(taken: set[str]) -> str:
    return secrets.choice([avatar for avatar in AVATARS if avatar not in taken] or list(AVATARS))
