"""A web process's periodic checks: leave a heartbeat, repair missed pushes, and note who is still connected."""

import asyncio
import contextvars
import itertools
import logging
from collections.abc import Collection

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.live.hub import NOT_AT_TABLE, SIGNED_OUT
from games.live.sockets import SOCKETS, Sockets
from games.live.threads import in_thread
from games.models import Heartbeat, Lobby, Member
from games.services.seats import presence

logger = logging.getLogger(__name__)

ROUND_SECONDS = 2
ROUNDS_BETWEEN_SOCKET_CHECKS = 4


class Watchdog:
    def __init__(self, sockets: Sockets) -> None:
        self._sockets = sockets
        self._task: asyncio.Task[None] | None = None

    def ensure_running(self) -> None:
        """Daphne has no start-up hook, so every connection calls this."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run(), context=contextvars.Context())

    async def repair_pushes(self) -> None:
        held = {code: hub.version for code, hub in self._sockets.hubs.items()}
        versions = await in_thread(_beat_and_read_versions, list(held))
        for code, version in held.items():
            if (hub := self._sockets.hubs.get(code)) and versions.get(code, version) < version:
                await hub.start_over()
            elif hub:
                await hub.catch_up(versions.get(code, hub.version + 1))  # with none, the code has changed

    async def check_sockets(self) -> None:
        """Note contact for every open socket, and close any whose revocation was missed."""
        attached = dict(self._sockets.attached)
        if not attached:
            return
        members, sessions = await in_thread(
            _note_contact, {socket.member_id for socket in attached}, {socket.session_key for socket in attached}
        )
        for socket, hub in attached.items():
            if socket in hub.sockets and socket.session_key not in sessions:
                await hub.dismiss(socket, SIGNED_OUT)
            elif socket in hub.sockets and socket.member_id not in members:
                await hub.dismiss(socket, NOT_AT_TABLE)

    async def _run(self) -> None:
        for number in itertools.count(1):
            try:
                await self.repair_pushes()
                if number % ROUNDS_BETWEEN_SOCKET_CHECKS == 0:
                    await self.check_sockets()
            except Exception as error:  # the database may be restarting; the next round tries again
                logger.warning("The watchdog's round failed: %r", error)
            await asyncio.sleep(ROUND_SECONDS)


def _beat_and_read_versions(codes: Collection[str]) -> dict[str, int]:
    Heartbeat.beat(Heartbeat.WEB, timezone.now())
    return dict(Lobby.objects.filter(code__in=codes).values_list("code", "version"))


def _note_contact(member_ids: set[int], session_keys: set[str]) -> tuple[set[int], set[str]]:
    """Gives those of the members and the sessions that are still valid."""
    members = set(Member.objects.filter(pk__in=member_ids, user__is_active=True).values_list("pk", flat=True))
    sessions = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    presence.keep_alive(members)
    return members, set(sessions.values_list("pk", flat=True))


WATCHDOG = Watchdog(SOCKETS)
