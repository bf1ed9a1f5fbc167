"""The parts of the table page that change. `banner`, `stage` and `people` are shared; the rest are one member's."""

import zlib
from typing import Any

from accounts.avatars import AVATARS
from games.definitions.contract import GameDefinition
from games.models import Lobby, Match, Member
from games.presenters.scene import Fragment
from games.presenters.viewer import Viewer, scene_of
from games.registry import DEFINITIONS
from games.rules.contract import NARRATOR, PUBLIC
from games.snapshots.types import MatchSnapshot, MemberSnapshot, TableSnapshot

Place = Member.Place


def banner(table: TableSnapshot) -> Fragment:
    setup, match = table.setup, table.match
    running = match if setup.status == Lobby.Status.PLAYING else None
    players = len(match.roster.seats) if match else len(_placed(table, Place.PLAYER))
    context = {
        "setup": setup,
        "title": _game(table).title,
        "summary": _game(table).presenter.describe(match.settings if match else setup.settings, players),
        "pause": Match.Pause(running.roster.pause).label if running and running.roster.pause else "",
        "skipping": bool(running and running.roster.skipping),
        "commitment": running.commitment if running else setup.next_commitment,
    }
    return Fragment("table/banner.html", context)


def stage(table: TableSnapshot, *, sees_everything: bool, screen: bool) -> Fragment:
    if table.match:
        scene = scene_of(table, NARRATOR if sees_everything else PUBLIC, screen=screen)
        return _game(table).presenter.stage(scene)
    setup, players = table.setup, _placed(table, Place.PLAYER)
    seats_drawn = min(setup.size, max(_game(table).rules.min_players, len(players) + 1))
    context = {
        "setup": setup,
        "players": players,
        "empty_seats": range(seats_drawn - len(players)),
        "watching": len(_placed(table, Place.SPECTATOR)),
        "narrators": _placed(table, Place.NARRATOR),
        "host": _host_number(table),
    }
    return Fragment("lobby/stage.html", context)


def people(table: TableSnapshot, *, for_host: bool) -> Fragment:
    context = {
        "code": table.setup.code,
        "people": _placed(table, Place.NARRATOR) + _placed(table, Place.PLAYER),
        "watchers": _placed(table, Place.SPECTATOR) + _placed(table, Place.SCREEN),
        "banned": [member for member in table.members if member.banned] if for_host else [],
        "host": _host_number(table),
        "for_host": for_host,
        "playing": table.setup.status == Lobby.Status.PLAYING,
    }
    return Fragment("table/people.html", context)


def panel(table: TableSnapshot, viewer: Viewer) -> Fragment:
    if table.match:
        scene = scene_of(table, viewer.seat, is_host=viewer.is_host)
        return _game(table).presenter.panel(scene)
    setup, me, players = table.setup, viewer.member, _placed(table, Place.PLAYER)
    seat_free = len(players) < setup.size
    seats_others = seat_free and (viewer.is_host or me.place == Place.NARRATOR)
    odds_depend_on = (setup.settings, [member.kind for member in players], viewer.is_host)
    context = {
        "setup": setup,
        "me": me,
        "is_host": viewer.is_host,
        "avatars": AVATARS.items(),
        "seat_free": seat_free,
        "may_seat_deviceless": seats_others and _game(table).rules.wants_narrator(setup.settings),
        "narrator_missing": _narrator_missing(table),
        "summary": _game(table).presenter.describe(setup.settings, len(players)),
        "odds_key": f"{zlib.crc32(repr(odds_depend_on).encode()):x}",
    }
    return Fragment("lobby/panel.html", context)


def tools(table: TableSnapshot, viewer: Viewer) -> Fragment:
    """What can be done about the match rather than in it."""
    setup, match, own_seat = table.setup, table.match, viewer.own_seat
    running = match if setup.status == Lobby.Status.PLAYING else None
    context = {
        "code": setup.code,
        "game": setup.game,
        "status": setup.status,
        "me": viewer.member,
        "is_host": viewer.is_host,
        "may_pause": bool(running) and (viewer.is_host or viewer.seat == NARRATOR),
        "paused": bool(running and running.roster.pause),
        "held": bool(running and own_seat and own_seat.held),
        "may_skip": bool(running and (viewer.is_host or own_seat) and _may_skip(running)),
        "match_id": match.public_id if match and not running else "",
    }
    return Fragment("table/tools.html", context if match else context | _awaited(table))


def composer(table: TableSnapshot, viewer: Viewer) -> Fragment:
    voice = viewer.voice
    context = {
        "code": table.setup.code,
        "me": viewer.member.name,
        "channel": voice.speaks or "",
        "muted": viewer.member.muted and not voice.unmutable,
    }
    return Fragment("table/composer.html", context)


def _awaited(table: TableSnapshot) -> dict[str, Any]:
    """What a lobby is still waiting for."""
    players = _placed(table, Place.PLAYER)
    guests = [member for member in players if member.kind == Member.Kind.PERSON and member.user_id != table.host_id]
    return {
        "players_missing": max(0, _game(table).rules.min_players - len(players)),
        "narrator_missing": _narrator_missing(table),
        "unready": sum(not member.ready for member in guests),
    }


def _narrator_missing(table: TableSnapshot) -> bool:
    return _game(table).rules.wants_narrator(table.setup.settings) and not _placed(table, Place.NARRATOR)


def _may_skip(match: MatchSnapshot) -> bool:
    return not match.roster.skipping and match.roster.lineup.only_bots_among(match.rules.in_play(match.state))


def _game(table: TableSnapshot) -> GameDefinition:
    return DEFINITIONS[table.setup.game]


def _placed(table: TableSnapshot, place: str) -> list[MemberSnapshot]:
    return [member for member in table.members if member.place == place]


def _host_number(table: TableSnapshot) -> int | None:
    return next((member.number for member in table.members if member.user_id and member.user_id == table.host_id), None)
