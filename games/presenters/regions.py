"""Draws the parts of the table page that change. `layout` says when, and who shares each."""

import zlib
from collections.abc import Iterable
from typing import Any

from django.templatetags.static import static
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec.structs import replace

from accounts.avatars import AVATARS
from config.gentle import wording_query
from config.languages import active_language
from games.definitions.contract import GameDefinition
from games.models import Lobby, Match, Member, Place
from games.models.paces import Pace
from games.models.powers import Office, Power, may_use_on, powers_of
from games.presenters import evening, seats
from games.presenters.engines import url
from games.presenters.partials import EACH_TABLE, cached_partial
from games.presenters.scene import Fragment
from games.presenters.sidelines import NOTHING
from games.presenters.viewer import Viewer, offices_at, scene_of
from games.registry import DEFINITIONS
from games.rules.contract import NARRATOR, NOTICE_PREFIX, PUBLIC, Channel, Event
from games.snapshots.types import MatchSnapshot, MemberSnapshot, TableSnapshot


def banner(table: TableSnapshot) -> Fragment:
    setup, match = table.setup, table.match
    running = match if setup.status == Lobby.Status.PLAYING else None
    players = len(match.roster.seats) if match else len(table.placed(Place.PLAYER))
    context = {
        "setup": setup,
        "title": _game(table).title,
        "main_feed": _game(table).pages.main_feed,
        "summary": _game(table).presenter.describe(match.settings if match else setup.settings, players),
        "rules_url": _rules_url(table),
        "pause": Match.Pause(running.roster.pause).label if running and running.roster.pause else "",
        "skipping": bool(running and running.roster.skipping),
        "has_tv": any(screen.online for screen in table.placed(Place.SCREEN)),
        "is_full": not running and not seats.has_room(table),
        "commitment": running.commitment if running else setup.next_commitment,
        "family_styles": static("css/family.css") if setup.family else "",  # here, so that it follows the switch
    }
    return Fragment("table/banner.jinja", context | seats.hands(table))


def stage(table: TableSnapshot, viewer: Viewer) -> Fragment:
    if table.match:
        scene = scene_of(table, NARRATOR if viewer.sees_everything else PUBLIC, screen=viewer.screen)
        return _game(table).presenter.stage(scene)
    setup, players = table.setup, table.placed(Place.PLAYER)
    context = {
        "setup": setup,
        "players": players,
        "empty_seats": range(_game(table).rules.fewest_players(setup.settings) - len(players)),
        "screen": viewer.screen,
        "has_room": len(players) < setup.size,
        "watching": len(table.placed(Place.SPECTATOR)),
        "narrators": table.placed(Place.NARRATOR),
        "host": _host_number(table),
    }
    return Fragment("lobby/stage.jinja", context)


def people(table: TableSnapshot, viewer: Viewer) -> Fragment:
    host = next((member for member in table.members if member.user_id and member.user_id == table.host_id), None)
    offices = offices_at(table, host) if host and viewer.is_host else set()
    running = table.setup.status == Lobby.Status.PLAYING
    language, gives_for_good = get_language(), bool(table.keeper_id) and Office.KEEPER in offices
    host_number = _host_number(table)

    def buttons(member: MemberSnapshot) -> str:
        if not (powers := _powers_over(table, member, offices)):
            return ""
        is_person, in_match = member.kind == Member.Kind.PERSON, running and member.place == Place.PLAYER
        return _powers(language, powers, table.setup.code, gives_for_good, member.muted, is_person, in_match)

    def listed(members: Iterable[MemberSnapshot]) -> list[SafeString]:
        return [_person(language, member, buttons(member), host_number) for member in members]

    watchers = table.placed(Place.SPECTATOR) + table.placed(Place.SCREEN)
    context = {
        "code": table.setup.code,
        "people": listed(table.placed(Place.NARRATOR) + table.placed(Place.PLAYER)),
        "queue": listed(table.queue),
        "watchers": listed(member for member in watchers if not member.queued_at),
        "banned": [member for member in table.members if member.banned and Power.REMOVE in powers_of(offices)],
    }
    return Fragment("table/people.jinja", context)


@cached_partial("table/person.jinja", EACH_TABLE * 2)
def _person(person: MemberSnapshot, powers: str, host: int | None) -> dict[str, Any]:
    return {"person": person, "powers": powers, "host": host}


@cached_partial("table/powers.jinja")
def _powers(
    powers: tuple[Power, ...], code: str, gives_for_good: bool, muted: bool, is_person: bool, in_match: bool
) -> dict[str, Any]:
    """Apart from the person's row, because a crowd's rows share them."""
    about = {"muted": muted, "is_person": is_person, "in_match": in_match}
    return {"powers": powers, "code": code, "gives_for_good": gives_for_good, **about}


def _powers_over(table: TableSnapshot, member: MemberSnapshot, offices: set[Office]) -> tuple[Power, ...]:
    """Those that the host may use on this member, and that would do something."""
    if not offices:
        return ()
    running, is_person = table.setup.status == Lobby.Status.PLAYING, member.kind == Member.Kind.PERSON
    oneself, talks = member.user_id == table.host_id, is_person and member.place != Place.SCREEN
    useful = {
        Power.MUTE: talks and (member.muted or not oneself),
        Power.HAND_OVER: talks and not (running and member.place == Place.SPECTATOR),
        Power.REMOVE: (is_person or not running) and not (member.user_id and member.user_id == table.keeper_id),
        Power.LOWER_HAND: member.hand_raised_at is not None and not oneself,
    }
    the_owner = member.user_id == table.owner_id
    return tuple(p for p in useful if useful[p] and may_use_on(p, offices, oneself=oneself, the_owner=the_owner))


def panel(table: TableSnapshot, viewer: Viewer) -> Fragment:
    if table.match:
        scene = scene_of(table, viewer.seat, is_host=Power.CONFIGURE in viewer.powers)
        return _game(table).presenter.panel(replace(scene, own_event=_latest_event_of(table, viewer.seat)))
    setup, me, players = table.setup, viewer.member, table.placed(Place.PLAYER)
    seat_free = seats.has_room(table)
    seats_others = seat_free and Power.SEAT_DEVICELESS in viewer.powers
    may_configure = Power.CONFIGURE in viewer.powers
    odds_depend_on = (setup.settings, [member.kind for member in players], may_configure, setup.family)
    context = {
        "setup": setup,
        "me": me,
        "is_host": may_configure,
        "avatars": AVATARS.items(),
        "held_avatars": {other.avatar for other in players if other.kind != Member.Kind.BOT} - {me.avatar},
        "kept": table.keeper_id is not None,
        "seat_free": seat_free,
        "has_screen": bool(table.placed(Place.SCREEN)),
        "may_seat_deviceless": seats_others and _game(table).rules.wants_narrator(setup.settings),
        "narrator_missing": _narrator_missing(table),
        "summary": _game(table).presenter.describe(setup.settings, len(players)),
        "odds_key": f"{zlib.crc32(repr(odds_depend_on).encode()):x}",
    }
    return Fragment("lobby/panel.jinja", context | seats.call(table))


def _latest_event_of(table: TableSnapshot, seat: int) -> Event | None:
    for entry in reversed(table.log):
        for event in entry.events:
            if not event.secret and event.data.get("seat") == seat and not event.kind.startswith(NOTICE_PREFIX):
                return event
    return None


def tools(table: TableSnapshot, viewer: Viewer) -> Fragment:
    """What can be done about the match rather than in it."""
    setup, match = table.setup, table.match
    context = {
        "code": setup.code,
        "game": setup.game,
        "rules_url": _rules_url(table),
        "status": setup.status,
        "me": {"place": viewer.member.place, "ready": viewer.member.ready},  # no more, so that many can share it
        "powers": viewer.powers,
        "living_room": setup.living_room,
        "over_days": setup.pace == Pace.DAYS,
        "locked": setup.locked,
        "code_hidden": setup.code_hidden,
        "kept": table.keeper_id is not None,
    }
    if match is None:
        context |= _awaited(table)
    elif setup.status == Lobby.Status.PLAYING:
        context |= _during(match, viewer)
    else:
        context["match_id"] = match.public_id
    if setup.status != Lobby.Status.PLAYING:
        context["between"] = evening.bar(table, viewer)
    return Fragment("table/tools.jinja", context | seats.prompts(table, viewer))


def _during(match: MatchSnapshot, viewer: Viewer) -> dict[str, Any]:
    roster, lineup, own_seat = match.roster, match.roster.lineup, viewer.own_seat
    in_play = match.rules.in_play(match.state)
    plays_with_others = own_seat is not None and len(lineup.seats) > 1
    is_live = not match.rules.dusk(match.settings)  # over days, opening the table is all that a warning asks for
    prompts = {
        "held": bool(own_seat and own_seat.held),
        "warned": viewer.seat in lineup.warned_seats and viewer.seat in in_play and is_live,
        "replaced": viewer.member.user_id == lineup.replaced_narrator_id,
        "may_resume": bool(roster.pause) and Power.PAUSE in viewer.powers,
        "may_skip": Power.SKIP in viewer.powers and not roster.skipping and lineup.only_bots_among(in_play),
        "asked_to_end": plays_with_others and lineup.end_is_proposed and viewer.seat not in lineup.end_votes,
        "wants_end": lineup.end_votes.get(viewer.seat, False),
    }
    return prompts | {
        "prompted": any(prompts.values()),
        "paused": bool(roster.pause),
        "waits_for_narrator": roster.pause == Match.Pause.NARRATOR,
        "plays_with_others": plays_with_others,
    }


def composer(table: TableSnapshot, viewer: Viewer) -> Fragment:
    voice = viewer.voice
    context = {
        "code": table.setup.code,
        "me": viewer.member.name,
        "channel": voice.speaks or "",
        "muted": viewer.member.muted and not voice.unmutable,
        "off_the_record": bool(table.match and table.match.roster.pause) and _listens(table, viewer),
    }
    template = "table/no_composer.jinja" if table.setup.family else "table/composer.jinja"
    return Fragment(template, context | seats.own_hand(table, viewer))


def understood(table: TableSnapshot, viewer: Viewer) -> Fragment:
    if not _listens(table, viewer):
        return NOTHING
    presenter = _game(table).presenter
    if _last_line_was_heard(table, viewer):
        return presenter.understood(scene_of(table, viewer.seat)) or NOTHING
    may_type = viewer.voice.speaks == Channel.TABLE and not table.setup.family
    if not may_type or active_language().code in _game(table).heard_languages:
        return NOTHING
    return presenter.unheard(scene_of(table, viewer.seat)) or NOTHING


def _listens(table: TableSnapshot, viewer: Viewer) -> bool:
    return bool(_game(table).reader and table.setup.status == Lobby.Status.PLAYING and viewer.own_seat)


def _last_line_was_heard(table: TableSnapshot, viewer: Viewer) -> bool:
    """A line and what the rules made of it are saved in one version."""
    version = next((line.version for line in reversed(table.chat) if line.name == viewer.member.name), None)
    events = (event for entry in table.log if entry.version == version for event in entry.events) if version else ()
    return any(not event.kind.startswith(NOTICE_PREFIX) for event in events)


def _awaited(table: TableSnapshot) -> dict[str, Any]:
    """What a lobby is still waiting for."""
    players = table.placed(Place.PLAYER)
    guests = [member for member in players if member.kind == Member.Kind.PERSON and member.user_id != table.host_id]
    return {
        "players_missing": max(0, _game(table).rules.fewest_players(table.setup.settings) - len(players)),
        "narrator_missing": _narrator_missing(table),
        "unready": sum(not member.ready for member in guests),
    }


def _narrator_missing(table: TableSnapshot) -> bool:
    return _game(table).rules.wants_narrator(table.setup.settings) and not table.placed(Place.NARRATOR)


def _game(table: TableSnapshot) -> GameDefinition:
    return DEFINITIONS[table.setup.game]


def _rules_url(table: TableSnapshot) -> str:
    game, variant = table.setup.game, _game(table).rules.variant(table.setup.settings)
    return (url("variant_rules", game, variant) if variant else url("game_rules", game)) + wording_query()


def _host_number(table: TableSnapshot) -> int | None:
    return next((member.number for member in table.members if member.user_id and member.user_id == table.host_id), None)
