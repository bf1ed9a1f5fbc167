"""What the regions show of the queue, of seats that move, and of a call."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from games.models import Lobby, Member
from games.models.call_links import host_of
from games.models.powers import Power
from games.presenters.viewer import Viewer
from games.rules.contract import Channel
from games.snapshots.types import MemberSnapshot, TableSnapshot

HANDS_NAMED = 3


def queue(table: TableSnapshot) -> list[MemberSnapshot]:
    return _in_order((member.queued_at, member) for member in table.members)


def hands(table: TableSnapshot) -> dict[str, Any]:
    names = [member.name for member in _in_order((member.hand_raised_at, member) for member in table.members)]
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


def prompts(table: TableSnapshot, viewer: Viewer) -> dict[str, Any]:
    """For the tools. The host gets one request at a time, and none for a seat whose person is back."""
    playing, waiting = table.setup.status == Lobby.Status.PLAYING, queue(table)
    online = {member.number for member in table.members if member.online}
    requests = [request for request in table.seat_requests if request.member not in online]
    seat_free = sum(member.place == Member.Place.PLAYER for member in table.members) < table.setup.size
    return call(table) | {
        "seat_request": requests[0] if requests and Power.GIVE_SEAT in viewer.powers else None,
        "may_queue": viewer.member.place == Member.Place.SPECTATOR and (playing or not seat_free),
        "place_in_queue": waiting.index(viewer.member) + 1 if viewer.member in waiting else 0,
        "left_waiting": len(waiting) if viewer.is_host and not playing else 0,
        "moved": [member.name for member in table.members if member.moved],
    }


def _in_order(timed: Iterable[tuple[datetime | None, MemberSnapshot]]) -> list[MemberSnapshot]:
    return [member for *_, member in sorted((at, member.number, member) for at, member in timed if at)]
