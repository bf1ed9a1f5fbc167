"""What the regions show of the queue, of seats that move, and of a call."""

from collections.abc import Iterable
from typing import Any

from games.models import Lobby, Member, Place
from games.models.call_links import host_of
from games.models.powers import Power
from games.presenters.viewer import Viewer
from games.rules.contract import Channel
from games.snapshots.types import RequestSnapshot, TableSnapshot

HANDS_NAMED = 3


def hands(table: TableSnapshot) -> dict[str, Any]:
    names = [member.name for member in table.in_order_of("hand_raised_at")]
    return {"hands": names[:HANDS_NAMED], "more_hands": len(names[HANDS_NAMED:])}


def call(table: TableSnapshot) -> dict[str, str]:
    return {"call_link": table.setup.call_link, "call_host": host_of(table.setup.call_link)}


def own_hand(table: TableSnapshot, viewer: Viewer) -> dict[str, bool]:
    if not table.setup.on_call:
        return {}
    running = table.match if table.setup.status == Lobby.Status.PLAYING else None
    hushed = running is not None and running.rules.step(running.state).hushed
    return {
        "on_call": True,
        "hand_is_up": viewer.member.hand_raised_at is not None,
        "may_raise_hand": viewer.voice.speaks == Channel.TABLE and not viewer.member.muted and not hushed,
    }


def has_room(table: TableSnapshot) -> bool:
    """For a person, for whom a bot would get up."""
    return sum(player.kind != Member.Kind.BOT for player in table.placed(Place.PLAYER)) < table.setup.size


def prompts(table: TableSnapshot, viewer: Viewer) -> dict[str, Any]:
    """For the tools."""
    playing, waiting = table.setup.status == Lobby.Status.PLAYING, table.queue
    return call(table) | {
        "seat_request": _first_request(table, viewer) if Power.GIVE_SEAT in viewer.powers else None,
        "may_adopt": table.awaits_keeper and Power.KEEP in viewer.powers and not playing,
        "may_queue": viewer.member.place == Place.SPECTATOR and (playing or not has_room(table)),
        "place_in_queue": waiting.index(viewer.member) + 1 if viewer.member in waiting else 0,
        "left_waiting": len(waiting) if viewer.is_host and not playing else 0,
        "moved": [member.name for member in table.moved],
    }


def _first_request(table: TableSnapshot, viewer: Viewer) -> RequestSnapshot | None:
    """The host gets one at a time, and none for a seat whose person is back."""
    online = {member.number for member in table.members if member.online}
    waiting = (request for request in table.seat_requests if request.member not in online)
    playing, keeps = table.setup.status == Lobby.Status.PLAYING, Power.KEEP in viewer.powers
    return next(iter(requests_to_answer(waiting, playing=playing, keeps=keeps)), None)


def requests_to_answer(requests: Iterable[RequestSnapshot], *, playing: bool, keeps: bool) -> list[RequestSnapshot]:
    """For whoever is in charge. Those for seats come first, since one for a record can wait for weeks."""
    theirs = (r for r in requests if not r.for_record or (not playing and (keeps or r.for_keeper)))
    return sorted(theirs, key=lambda request: request.for_record)
