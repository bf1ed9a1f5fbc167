"""A web process's slow round: show that it is alive, repair missed pushes, and vouch for its open sockets."""

import asyncio
import contextvars
import itertools
import logging
from collections.abc import Collection

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.consumers import OPEN_SOCKETS
from games.live.hub import HUBS, NOT_AT_TABLE, SIGNED_OUT
from games.live.threads import in_thread
from games.models import Lobby, Member, Pulse
from games.services import presence

logger = logging.getLogger(__name__)

ROUND_SECONDS = 2
ROUNDS_A_ROLL_CALL = 4

_task: asyncio.Task[None] | None = None


def ensure_running() -> None:
    """Daphne has no start-up hook, so every connection calls this."""
    global _task
    if _task is None or _task.done():
        _task = asyncio.create_task(_keep(), context=contextvars.Context())


async def _keep() -> None:
    for number in itertools.count(1):
        try:
            await repair_pushes()
            if number % ROUNDS_A_ROLL_CALL == 0:
                await roll_call()
        except Exception as error:  # the database may be restarting; the next round tries again
            logger.warning("The keeper's round failed: %r", error)
        await asyncio.sleep(ROUND_SECONDS)


async def repair_pushes() -> None:
    versions = await in_thread(_pulse_and_versions, list(HUBS))
    for code, version in versions.items():
        if hub := HUBS.get(code):
            await hub.catch_up(version)


async def roll_call() -> None:
    """Note contact for every open socket, and close any whose revocation was missed."""
    sockets = [socket for group in OPEN_SOCKETS.values() for socket in group if socket.hub]
    if not sockets:
        return
    members, sessions = await in_thread(_vouch, {s.member_id for s in sockets}, {s.session_key for s in sockets})
    for socket in sockets:
        if socket.hub and socket.session_key not in sessions:
            await socket.hub.dismiss(socket, SIGNED_OUT)
        elif socket.hub and socket.member_id not in members:
            await socket.hub.dismiss(socket, NOT_AT_TABLE)


def _pulse_and_versions(codes: Collection[str]) -> dict[str, int]:
    Pulse.beat(Pulse.WEB, timezone.now())
    return dict(Lobby.objects.filter(code__in=codes).values_list("code", "version"))


def _vouch(member_ids: set[int], session_keys: set[str]) -> tuple[set[int], set[str]]:
    members = set(Member.objects.filter(pk__in=member_ids, user__is_active=True).values_list("pk", flat=True))
    sessions = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    presence.keep_alive(members)
    return members, set(sessions.values_list("pk", flat=True))
