"""Who is looking at a table, and what that lets them know."""

from msgspec import Struct

from games.models import Lobby, Place
from games.models.powers import Office, Power, offices_of, powers_of
from games.presenters.scene import Scene
from games.rules.contract import OPEN_VOICE, PUBLIC, Voice
from games.snapshots.types import MemberSnapshot, OwnSeat, TableSnapshot


class Viewer(Struct, frozen=True):
    member: MemberSnapshot
    screen: bool
    seat: int  # or NARRATOR, or PUBLIC
    own_seat: OwnSeat | None
    is_host: bool  # has the host's powers, own or borrowed
    powers: frozenset[Power]
    sees_everything: bool
    voice: Voice


def viewer_of(table: TableSnapshot, member: MemberSnapshot, *, screen: bool) -> Viewer:
    """A shared screen knows only what is public, whoever opened it."""
    is_host = member.user_id == table.host_id and not screen
    powers = frozenset() if screen else powers_of(offices_at(table, member))
    match = table.match
    if match is None:
        return Viewer(member, screen, PUBLIC, None, is_host, powers, False, OPEN_VOICE)
    rules, roster = match.rules, match.roster
    sight = match.sight(0 if screen else member.user_id or 0)
    seat = sight.seat
    if screen:
        voice = OPEN_VOICE  # the living can read it, so it must not show the spectators' talk
    elif table.setup.status == Lobby.Status.PLAYING:
        voice = sight.voice
    else:
        voice = Voice(OPEN_VOICE.speaks, rules.voice(match.state, seat).hears)
    return Viewer(
        member,
        screen,
        seat,
        roster.own_seats.get(seat),
        is_host,
        powers,
        sight.sees_everything,
        voice,
    )


def offices_at(table: TableSnapshot, member: MemberSnapshot) -> set[Office]:
    running = table.match.roster.lineup if table.match and table.setup.status == Lobby.Status.PLAYING else None
    narrates = member.place == Place.NARRATOR
    return offices_of(
        member.user_id, table.owner_id, table.host_id, narrates=narrates, running=running, keeper_id=table.keeper_id
    )


def scene_of(table: TableSnapshot, seat: int, *, screen: bool = False, is_host: bool = False) -> Scene:
    """All of a match that a template gets. The state itself never reaches one."""
    match = table.match
    assert match is not None
    rules, roster = match.rules, match.roster
    user_id = next((user_id for user_id, own in roster.lineup.seats.items() if own == seat), 0)
    state = match.sight(user_id).state
    return Scene(
        code=table.setup.code,
        viewer=seat,
        view=rules.view(state, seat),
        seats=roster.seats,
        clock=match.clock,
        result=rules.result(match.state),
        sees_everything=rules.sees_everything(state, seat),
        living_room=table.setup.living_room,
        family=table.setup.family,
        screen=screen,
        paused=bool(roster.pause),
        own_seat=roster.own_seats.get(seat),
        is_host=is_host,
    )
