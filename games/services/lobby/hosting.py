"""The host's powers. The table page and the host admin both come through here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec
from django.utils.translation import gettext_noop

from accounts.names import name_key
from games.bots.contract import Level
from games.models import Lobby, Match, Member, Place
from games.models.call_links import clean_call_link
from games.models.lobby import MAX_SEATS
from games.models.powers import Power
from games.rules.contract import NARRATOR, Dusk, Refusal
from games.services.evening import scoring
from games.services.kept import keepers
from games.services.lobby import family_tables
from games.services.lobby.match_start import start_match
from games.services.match import abandonment, absence, results
from games.services.match.pauses import restart_clock, stop_clock
from games.services.seats import lapses, places
from games.services.table.log import notice
from games.services.table.store import using, write_table
from games.services.table.working import WorkingTable


@contextmanager
def _using_on(number: int, power: Power, code: str, user_id: int) -> Iterator[tuple[WorkingTable, Member]]:
    with using(power, code, user_id) as table:
        member = table.numbered(number)
        table.require(user_id, power, on=member)
        yield table, member


@contextmanager
def _removing(number: int, code: str, user_id: int) -> Iterator[tuple[WorkingTable, Member]]:
    """Whoever hosts tonight, the keeper has a say over those who are away."""
    with write_table(code) as table:
        if not table.lobby.is_kept_by(user_id):
            table.require(user_id, Power.REMOVE)
        member = table.numbered(number)
        is_away = member.place == Place.GONE and not table.player_of(member)
        if not (is_away and table.lobby.is_kept_by(user_id)):
            table.require(user_id, Power.REMOVE, on=member)
        yield table, member


def configure(code: str, user_id: int, settings: Mapping[str, Any], **options: Any) -> None:
    """Change the named game settings, and any of the table's options that `reconfigure` takes."""
    with using(Power.CONFIGURE, code, user_id) as table:
        reconfigure(table, settings, **options)


def reconfigure(
    table: WorkingTable,
    settings: Mapping[str, Any],
    *,
    family: bool | None = None,
    is_public: bool | None = None,
    living_room: bool | None = None,
    size: int | None = None,
    on_call: bool | None = None,
    call_link: str | None = None,
) -> None:
    lobby, game = table.lobby, table.lobby.rules
    if table.is_running:
        raise Refusal("rules_frozen", "The rules are frozen while a game is being played.")
    try:
        chosen = game.load_settings({**lobby.settings, **settings})
    except msgspec.ValidationError:
        raise Refusal("bad_settings", "That is not a choice that this game offers.") from None
    if problems := game.check_settings(chosen, None):
        raise problems[0]
    if family is not None:
        family_tables.switch(table, lobby.in_charge_id or 0, family)
    if lobby.family and (problems := family_tables.check_options(is_public=is_public, call_link=call_link)):
        raise problems[0]
    if size is not None:
        if problems := check_size(lobby, size):
            raise problems[0]
        lobby.size = size
    lobby.is_public = lobby.is_public if is_public is None else is_public
    lobby.living_room = lobby.living_room if living_room is None else living_room
    if on_call not in (None, lobby.on_call):
        lobby.on_call = not lobby.on_call
        for member in table.members:
            member.hand_raised_at = None
    lobby.call_link = lobby.call_link if call_link is None else clean_call_link(call_link)
    had_narrator = game.wants_narrator(lobby.game_settings())
    lobby.settings, lobby.format = msgspec.to_builtins(chosen), game.version
    lapses.follow_pace(table)
    if problems := check_room(lobby.living_room, game.dusk(chosen)):
        raise problems[0]
    if game.wants_narrator(chosen) != had_narrator:
        _reseat_narrator(table, wanted=not had_narrator)


def check_size(lobby: Lobby, size: int) -> list[Refusal]:
    least = max(lobby.rules.min_players, lobby.seated)
    if least <= size <= MAX_SEATS:
        return []
    message = gettext_noop("This table needs from %(least)s to %(most)s seats.")
    return [Refusal("bad_size", message, field="size", least=least, most=MAX_SEATS)]


def check_room(living_room: bool, dusk: Dusk | None) -> list[Refusal]:
    message = gettext_noop("A game over days is played on each person's own screen, and not in living room mode.")
    return [Refusal("days_in_a_room", message, field="pace")] if living_room and dusk else []


def add_bots(code: str, user_id: int, count: int = 1, level: str = Level.HARD) -> None:
    with using(Power.CONFIGURE, code, user_id) as table:
        for _ in range(count):
            name, avatar = places.free_name(table), places.unused_avatar(table)
            places.add_member(table, name, Place.PLAYER, kind=Member.Kind.BOT, avatar=avatar, bot_level=Level(level))


def add_deviceless(code: str, user_id: int, name: str) -> None:
    with using(Power.SEAT_DEVICELESS, code, user_id) as table:
        if not table.lobby.rules.wants_narrator(table.lobby.game_settings()):
            raise Refusal("needs_narrator", "Players with no device need a person as narrator.")
        away = table.look_up(place=Place.GONE, kind=Member.Kind.DEVICELESS, name_key=name_key(name))
        known = next(iter(away), None)
        places.check_choice(table, name, known)
        if known:  # with their points
            places.set_name(table, known, name)
            places.make_room(table, Place.PLAYER)
            places.move(table, known, Place.PLAYER)
        else:
            avatar = places.unused_avatar(table)
            places.add_member(table, name, Place.PLAYER, kind=Member.Kind.DEVICELESS, avatar=avatar)


def remove(code: str, user_id: int, number: int, *, ban: bool = False) -> None:
    """From the table, and from the list of who is coming."""
    with _removing(number, code, user_id) as (table, member):
        if table.lobby.is_kept_by(member.user_id):
            raise Refusal("the_keeper", "The person who keeps this table cannot be removed from it.")
        if table.is_running and member.kind == Member.Kind.BOT:
            raise Refusal("bot_seated", "A bot keeps its seat until the game ends.")
        if table.is_running and member.place == Place.NARRATOR:
            _require_no_need_of_narrator(table)
        if player := table.player_of(member):
            table.change(player, held=True, removed=True, auto=False)
        if player or member.place == Place.NARRATOR:
            notice(table, "removed", member)
        banned = member.banned or (ban and bool(member.user_id))
        table.change(member, place=Place.GONE, ready=False, removed=True, banned=banned, coming_at=None)
        if member.user_id and member.user_id == table.lobby.host_id:  # they were the last to leave
            table.lobby.host_id = user_id


def lift_ban(code: str, user_id: int, number: int) -> None:
    with _removing(number, code, user_id) as (table, member):
        table.change(member, banned=False)


def set_muted(code: str, user_id: int, number: int, muted: bool) -> None:
    with _using_on(number, Power.MUTE, code, user_id) as (table, member):
        if member.muted != muted:
            table.change(member, muted=muted)
            notice(table, "muted" if muted else "unmuted", member)


def hand_over(code: str, user_id: int, number: int) -> None:
    with _using_on(number, Power.HAND_OVER, code, user_id) as (table, member):
        if not member.is_present:
            raise Refusal("cannot_host", "Only a person who is at the table can host.")
        if table.is_running and member.place == Place.SPECTATOR:  # who could abandon it with no vote
            raise Refusal("cannot_host", "During a match, only someone who takes part in it can host.")
        if table.lobby.keeper_id == user_id:
            keepers.step_down(table)
        if table.lobby.guardian_id == user_id:
            table.lobby.guardian_id = member.user_id
        table.lobby.host_id = member.user_id
        notice(table, "new_host", member)


def start(code: str, user_id: int) -> None:
    """Start the first match or a rematch. A second tap finds it running and does nothing."""
    with using(Power.START, code, user_id) as table:
        if not table.is_running:
            start_match(table)


def use_preset(code: str, user_id: int, preset: str, *, start: bool = False) -> None:
    with using(Power.CONFIGURE, code, user_id) as table:
        odds = table.lobby.definition.odds
        odds.check_preset(preset, table.lobby.game_settings())
        reconfigure(table, odds.preset_settings(preset, table.lobby.seated))
        if start:
            start_match(table)


def set_paused(code: str, user_id: int, paused: bool) -> None:
    """Resuming a game that waits for its narrator has the site narrate the rest."""
    with using(Power.PAUSE, code, user_id) as table:
        table.require_running()
        if paused:
            stop_clock(table, Match.Pause.HOST)
        elif table.match.pause != Match.Pause.NARRATOR or table.viewer(user_id) == NARRATOR:
            restart_clock(table)
        else:
            _require_no_need_of_narrator(table)
            absence.let_the_site_narrate(table)


def back_to_lobby(code: str, user_id: int) -> None:
    """Put away the result, or abandon the match that is running."""
    with using(Power.END, code, user_id) as table:
        abandonment.require_no_vote(table, user_id)
        _clear(table, Lobby.Status.OPEN)


def close(code: str, user_id: int) -> None:
    with using(Power.END, code, user_id) as table:
        table.require(user_id, Power.KEEP)
        abandonment.require_no_vote(table, user_id)
        close_locked(table)


def close_locked(table: WorkingTable) -> None:
    _clear(table, Lobby.Status.CLOSED)
    keepers.release(table)
    table.lobby.closed_at = table.now
    scoring.put_evening_away(table)
    for member in table.members:
        table.change(member, place=Place.GONE, presence=Member.Presence.ABSENT)


def _clear(table: WorkingTable, status: str) -> None:
    if table.is_running:
        results.abandon(table)
    table.lobby.status = status


def _require_no_need_of_narrator(table: WorkingTable) -> None:
    if absence.needs_its_narrator(table):
        raise Refusal("narrator_needed", "Players with no device cannot go on without the narrator.")


def _reseat_narrator(table: WorkingTable, *, wanted: bool) -> None:
    """A host who asks for a person as narrator usually means themselves; they can still give the place up."""
    host = table.find_member(table.lobby.in_charge_id)
    if wanted and host and host.is_present:
        table.change(host, place=Place.NARRATOR, ready=False)
    elif not wanted:
        places.unseat_narrator(table)
