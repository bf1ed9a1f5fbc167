"""The parts of the table page that change. `banner`, `stage` and `people` are shared; the rest are one person's."""

from django.utils.translation import gettext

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
    context = {
        "setup": table.setup,
        "players": _placed(table, Place.PLAYER),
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
    }
    return Fragment("table/people.html", context)


def panel(table: Table, onlooker: Onlooker) -> Fragment:
    if table.play:
        return PRESENTERS[table.setup.game].panel(scene_of(table, onlooker.viewer, holder=onlooker.holder))
    setup = table.setup
    game = GAMES[setup.game]
    seated = len(_placed(table, Place.PLAYER))
    wants_narrator = game.wants_narrator(setup.settings)
    context = {
        "setup": setup,
        "me": onlooker.person,
        "is_host": onlooker.is_host,
        "seated": seated,
        "seat_free": seated < setup.size,
        "players_missing": max(0, game.min_players - seated),
        "wants_narrator": wants_narrator,
        "narrator_missing": wants_narrator and not _placed(table, Place.NARRATOR),
    }
    return Fragment("lobby/panel.html", context)


def tools(table: Table, onlooker: Onlooker) -> Fragment:
    """What can be done about the match rather than in it."""
    setup, play, holder = table.setup, table.play, onlooker.holder
    playing = play if setup.status == Lobby.Status.PLAYING else None
    context = {
        "code": setup.code,
        "status": setup.status,
        "me": onlooker.person,
        "is_host": onlooker.is_host,
        "may_pause": bool(playing) and (onlooker.is_host or onlooker.viewer == NARRATOR),
        "paused": bool(playing and playing.pause),
        "held": bool(playing and holder and holder.held),
        "may_skip": bool(playing) and (onlooker.is_host or holder is not None) and _only_bots_left(table),
        "match_id": play.public_id if play and not playing else "",
    }
    return Fragment("table/tools.html", context)


def composer(table: Table, onlooker: Onlooker) -> Fragment:
    voice = onlooker.voice
    context = {
        "code": table.setup.code,
        "channel": voice.speaks or "",
        "muted": onlooker.person.muted and not voice.unmutable,
    }
    return Fragment("table/composer.html", context)


def _only_bots_left(table: Table) -> bool:
    play = table.play
    if play is None or play.skipping or play.narrator_id is not None:
        return False
    return all(play.seats[seat].kind == Member.Kind.BOT for seat in GAMES[table.setup.game].in_play(play.state))


def _placed(table: Table, place: str) -> list[Person]:
    return [person for person in table.people if person.place == place]


def _host_number(table: Table) -> int | None:
    return next((person.number for person in table.people if person.user_id and person.user_id == table.host_id), None)
