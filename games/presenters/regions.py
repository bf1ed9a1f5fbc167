"""The parts of the table page that change. `banner`, `stage` and `people` are shared; the rest are one person's."""

import zlib
from typing import Any

from django.utils.translation import gettext

from accounts.avatars import AVATARS
from games.models import Lobby, Match, Member
from games.presenters.onlooker import Onlooker, scene_of
from games.presenters.registry import PRESENTERS
from games.presenters.scene import Fragment
from games.presenters.snapshot import Person, Table
from games.rules.contract import NARRATOR, PUBLIC
from games.rules.registry import GAMES

Place = Member.Place


def banner(table: Table) -> Fragment:
    setup, play = table.setup, table.play
    playing = play if setup.status == Lobby.Status.PLAYING else None
    players = len(play.seats) if play else len(_placed(table, Place.PLAYER))
    context = {
        "setup": setup,
        "title": gettext(GAMES[setup.game].title),
        "summary": PRESENTERS[setup.game].describe(play.settings if play else setup.settings, players),
        "pause": Match.Pause(playing.pause).label if playing and playing.pause else "",
        "skipping": bool(playing and playing.skipping),
        "commitment": playing.commitment if playing else setup.next_commitment,
    }
    return Fragment("table/banner.html", context)


def stage(table: Table, *, sees_everything: bool, screen: bool) -> Fragment:
    if table.play:
        scene = scene_of(table, NARRATOR if sees_everything else PUBLIC, screen=screen)
        return PRESENTERS[table.setup.game].stage(scene)
    setup, players = table.setup, _placed(table, Place.PLAYER)
    seats_drawn = min(setup.size, max(GAMES[setup.game].min_players, len(players) + 1))
    context = {
        "setup": setup,
        "players": players,
        "empty_seats": range(seats_drawn - len(players)),
        "watching": len(_placed(table, Place.SPECTATOR)),
        "narrators": _placed(table, Place.NARRATOR),
        "host": _host_number(table),
    }
    return Fragment("lobby/stage.html", context)


def people(table: Table, *, for_host: bool) -> Fragment:
    context = {
        "code": table.setup.code,
        "people": _placed(table, Place.NARRATOR) + _placed(table, Place.PLAYER),
        "watchers": _placed(table, Place.SPECTATOR) + _placed(table, Place.SCREEN),
        "banned": [person for person in table.people if person.banned] if for_host else [],
        "host": _host_number(table),
        "for_host": for_host,
        "playing": table.setup.status == Lobby.Status.PLAYING,
    }
    return Fragment("table/people.html", context)


def panel(table: Table, onlooker: Onlooker) -> Fragment:
    if table.play:
        scene = scene_of(table, onlooker.viewer, holder=onlooker.holder, is_host=onlooker.is_host)
        return PRESENTERS[table.setup.game].panel(scene)
    setup, me, players = table.setup, onlooker.person, _placed(table, Place.PLAYER)
    seat_free = len(players) < setup.size
    seats_others = seat_free and (onlooker.is_host or me.place == Place.NARRATOR)
    odds_depend_on = (setup.settings, [person.kind for person in players], onlooker.is_host)
    context = {
        "setup": setup,
        "me": me,
        "is_host": onlooker.is_host,
        "avatars": AVATARS.items(),
        "seat_free": seat_free,
        "may_seat_deviceless": seats_others and GAMES[setup.game].wants_narrator(setup.settings),
        "narrator_missing": _narrator_missing(table),
        "summary": PRESENTERS[setup.game].describe(setup.settings, len(players)),
        "odds_key": f"{zlib.crc32(repr(odds_depend_on).encode()):x}",
    }
    return Fragment("lobby/panel.html", context)


def tools(table: Table, onlooker: Onlooker) -> Fragment:
    """What can be done about the match rather than in it."""
    setup, play, holder = table.setup, table.play, onlooker.holder
    playing = play if setup.status == Lobby.Status.PLAYING else None
    context = {
        "code": setup.code,
        "game": setup.game,
        "status": setup.status,
        "me": onlooker.person,
        "is_host": onlooker.is_host,
        "may_pause": bool(playing) and (onlooker.is_host or onlooker.viewer == NARRATOR),
        "paused": bool(playing and playing.pause),
        "held": bool(playing and holder and holder.held),
        "may_skip": bool(playing) and (onlooker.is_host or holder is not None) and _only_bots_left(table),
        "match_id": play.public_id if play and not playing else "",
    }
    return Fragment("table/tools.html", context if play else context | _awaited(table))


def composer(table: Table, onlooker: Onlooker) -> Fragment:
    voice = onlooker.voice
    context = {
        "code": table.setup.code,
        "me": onlooker.person.name,
        "channel": voice.speaks or "",
        "muted": onlooker.person.muted and not voice.unmutable,
    }
    return Fragment("table/composer.html", context)


def _awaited(table: Table) -> dict[str, Any]:
    """What a lobby is still waiting for."""
    players = _placed(table, Place.PLAYER)
    guests = [person for person in players if person.kind == Member.Kind.PERSON and person.user_id != table.host_id]
    return {
        "players_missing": max(0, GAMES[table.setup.game].min_players - len(players)),
        "narrator_missing": _narrator_missing(table),
        "unready": sum(not person.ready for person in guests),
    }


def _narrator_missing(table: Table) -> bool:
    return GAMES[table.setup.game].wants_narrator(table.setup.settings) and not _placed(table, Place.NARRATOR)


def _only_bots_left(table: Table) -> bool:
    play = table.play
    if play is None or play.skipping or play.narrator_id is not None:
        return False
    people = {holder.seat for holder in play.holders.values()}
    return people.isdisjoint(GAMES[table.setup.game].in_play(play.state))


def _placed(table: Table, place: str) -> list[Person]:
    return [person for person in table.people if person.place == place]


def _host_number(table: Table) -> int | None:
    return next((person.number for person in table.people if person.user_id and person.user_id == table.host_id), None)
