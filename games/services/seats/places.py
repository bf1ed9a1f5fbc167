"""Putting members in their places, with the checks that every way of joining shares."""

import itertools
import secrets
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_noop

from accounts.avatars import AVATARS
from accounts.names import MAX_NAME_LENGTH, look_alike, name_key
from accounts.suggestions import is_listed, is_suggested, suggested_names
from games.models import Member, Place
from games.rules.contract import Refusal
from games.services.match.absence import set_held
from games.services.seats import regulars
from games.services.table.working import WorkingTable


def add_member(table: WorkingTable, name: str, place: str, **fields: Any) -> Member:
    check_name(table, name)
    make_room(table, place, for_bot=fields.get("kind") == Member.Kind.BOT)
    member = Member(lobby=table.lobby, name=name, name_key=name_key(name), place=place, last_seen=table.now, **fields)
    table.add(member)
    settle_avatar(table, member)
    return member


def move(table: WorkingTable, member: Member, place: str) -> None:
    table.change(member, place=place, ready=False, queued_at=None)
    settle_avatar(table, member)


def set_name(table: WorkingTable, member: Member, name: str) -> None:
    check_name(table, name, but=member)
    table.change(member, name=name, name_key=name_key(name))


def vacate(table: WorkingTable, member: Member) -> None:
    """In a running match the seat stays, and a bot holds it."""
    if player := table.player_of(member):
        set_held(table, player, True)
    table.change(member, place=Place.GONE, ready=False)


def give_up(table: WorkingTable, member: Member) -> None:
    """For good: no running match keeps their seat for them."""
    player = table.player_of(member)
    vacate(table, member)
    if player:
        table.change(player, removed=True, auto=False)


def is_name_free(table: WorkingTable, name: str, but: Member | None = None) -> bool:
    return not (_is_name_in_use(table, name, but) or _is_a_regulars_name(table, name, but))


def check_choice(table: WorkingTable, name: str, chooser: Member | None = None) -> None:
    """For a name that a person sent. At a family table only the site adds a number, as some numbers are rude."""
    if table.lobby.family and not (is_listed(name) or (chooser and chooser.name == name)):
        raise _not_listed()


def _not_listed() -> Refusal:
    return Refusal("family_table", "At a family table, choose one of the names on offer.", field="name")


def check_name(table: WorkingTable, name: str, but: Member | None = None) -> None:
    if table.lobby.family and not (is_suggested(name) or (but and but.name == name)):
        raise _not_listed()
    if _is_name_in_use(table, name, but):
        raise Refusal("name_taken", "Someone at this table already has that name.", field="name")
    if _is_a_regulars_name(table, name, but):
        raise Refusal("name_taken", "A regular of this table has that name.", field="name")


def nearest_name(table: WorkingTable, name: str, but: Member | None = None) -> str:
    """For someone who has a right to `name`, and must get in though another has it too: "Ann 2"."""
    if table.lobby.family:
        may_stay = is_listed(name) or (but and but.name == name)
        return name if may_stay and is_name_free(table, name, but) else free_name(table)
    numbered = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 1].rstrip()} {n}" for n in itertools.count(2))
    return next(choice for choice in itertools.chain([name], numbered) if is_name_free(table, choice, but))


def take_name(table: WorkingTable, member: Member, name: str) -> None:
    set_name(table, member, nearest_name(table, name, but=member))


def tell_namesakes_apart(table: WorkingTable) -> None:
    """An ordinary table frees a leaver's name. Once it lasts, each is a regular, and needs a name of their own."""
    for member in reversed(regulars.among(table.lobby, table.look_up(place=Place.GONE))):
        others = [other for other in table.members if other is not member]
        shared = _is_name_in_use(table, member.name, member) or regulars.called(table.lobby, others, member.name)
        if shared and not table.player_of(member):
            name, member.name = member.name, ""  # or it would count as theirs already
            take_name(table, member, name)


def namesakes(table: WorkingTable, name: str) -> list[Member]:
    """Among all who ever came. Only their names are read, since no stored key tells which look alike."""
    names = table.lobby.members.exclude(kind=Member.Kind.BOT).values_list("pk", "name")
    return table.look_up(pk__in=[pk for pk, other in names if look_alike(name, other)])


def _is_name_in_use(table: WorkingTable, name: str, but: Member | None) -> bool:
    if but and but.name == name and (but.place != Place.GONE or table.player_of(but)):
        return False  # theirs already, even beside a look-alike that an earlier version let in
    taken = {m.name for m in table.members if m is not but and m.place != Place.GONE}
    if table.is_running:  # a seat keeps its name while its person is gone
        taken |= {p.name for p in table.players if but is None or p.member_id != but.pk}
    return any(look_alike(name, other) for other in taken)


def _is_a_regulars_name(table: WorkingTable, name: str, but: Member | None) -> bool:
    """Stored tables may have two regulars of one name. It is then the name of both."""
    holders = regulars.among(table.lobby, namesakes(table, name)) if table.lobby.lasts else []
    return bool(holders) and but not in holders


def make_room(table: WorkingTable, place: str, *, for_bot: bool = False) -> None:
    if place in (Place.SPECTATOR, Place.SCREEN):
        if len(table.placed(Place.SPECTATOR) + table.placed(Place.SCREEN)) >= settings.TABLE_MAX_WATCHERS:
            message = gettext_noop("This table already has %(most)s people watching.")
            raise Refusal("too_many_watchers", message, most=settings.TABLE_MAX_WATCHERS)
    elif table.is_running:
        raise Refusal("started", "The game has started. You can watch, and take a seat for the next one.")
    elif place == Place.PLAYER:
        if not (_has_free_seat(table) if for_bot else free_a_seat(table)):
            raise Refusal("full", "This table is full: all %(size)s seats are taken.", size=table.lobby.size)
    elif not table.lobby.rules.wants_narrator(table.lobby.game_settings()):
        raise Refusal("site_narrates", "The site narrates at this table.")
    elif table.placed(Place.NARRATOR):
        raise Refusal("narrator_taken", "This table already has a narrator.")


def free_a_seat(table: WorkingTable) -> bool:
    """People come before bots: at a full table, the bot that came last gets up."""
    bots = [player for player in table.placed(Place.PLAYER) if player.kind == Member.Kind.BOT]
    if bots and not _has_free_seat(table):
        vacate(table, bots[-1])
    return _has_free_seat(table)


def seat_the_queue(table: WorkingTable) -> None:
    """The spectators who asked to be dealt in, in the order that they asked."""
    for *_, member in sorted((m.queued_at, m.number, m) for m in table.placed(Place.SPECTATOR) if m.queued_at):
        if free_a_seat(table):
            move(table, member, Place.PLAYER)


def unseat_narrator(table: WorkingTable) -> None:
    """They play if there can be a seat for them."""
    for narrator in table.placed(Place.NARRATOR):
        move(table, narrator, Place.PLAYER if free_a_seat(table) else Place.SPECTATOR)


def _has_free_seat(table: WorkingTable) -> bool:
    return len(table.placed(Place.PLAYER)) < table.lobby.size


def free_name(table: WorkingTable) -> str:
    names = suggested_names(beside=[member.name for member in _on_show(table)])
    return next(name for name in names if is_name_free(table, name))


def unused_avatar(table: WorkingTable) -> str:
    """For a bot, which takes a spectator's only when there is no other."""
    spare = _spare_avatars(table)
    return secrets.choice(spare) if spare else free_avatar({member.avatar for member in table.placed(Place.PLAYER)})


def free_avatar(taken: set[str]) -> str:
    return secrets.choice([avatar for avatar in AVATARS if avatar not in taken] or list(AVATARS))


def held_avatars(members: Iterable[Member], but: Member | None = None) -> set[str]:
    """Those that no other player can have. A bot gives its own up to whoever wants it."""
    return {m.avatar for m in members if m != but and m.place == Place.PLAYER and m.kind != Member.Kind.BOT}


def check_avatar(table: WorkingTable, avatar: str, but: Member | None = None) -> None:
    if avatar in held_avatars(table.members, but):
        raise Refusal("avatar_taken", "Another player at this table has that avatar. Choose another.", field="avatar")


def settle_avatar(table: WorkingTable, member: Member) -> None:
    """No two players look the same, and nor does anyone else while there are avatars to go round."""
    if member.place == Place.PLAYER:
        _settle_among_players(table, member)
    shown = {player.avatar for player in table.placed(Place.PLAYER)}
    others = table.placed(Place.NARRATOR) + table.placed(Place.SPECTATOR)
    for other in sorted(others, key=lambda other: other is member):
        if other.avatar in shown and (spare := _spare_avatars(table)):
            table.change(other, avatar=spare[0])
        shown.add(other.avatar)


def _settle_among_players(table: WorkingTable, member: Member) -> None:
    """This one, or a bot, takes the first avatar that is free."""
    players = table.placed(Place.PLAYER)
    twins = [player for player in players if player is not member and player.avatar == member.avatar]
    for giving_way in [member] if member.avatar in held_avatars(twins) else twins:
        taken = {player.avatar for player in players}
        table.change(
            giving_way, avatar=next(avatar for avatar in [*_spare_avatars(table), *AVATARS] if avatar not in taken)
        )


def _spare_avatars(table: WorkingTable) -> list[str]:
    shown = {member.avatar for member in _on_show(table)}
    return [avatar for avatar in AVATARS if avatar not in shown]


def _on_show(table: WorkingTable) -> list[Member]:
    """Those whom others see by name and face. A running match goes on showing a player who has left."""
    return [m for m in table.members if m.place not in (Place.GONE, Place.SCREEN) or table.player_of(m)]
