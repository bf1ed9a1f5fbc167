"""Channel layers that ordinary threads can publish to.

Why: the stock ones need an event loop for each call, and in memory they do not wake a receiver on another loop.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from config.ops import redis

logger = logging.getLogger(__name__)

Message = dict[str, Any]


def publish(group: str, message: Message) -> None:
    """Send to a group, in order, from any thread. While Redis is away the message is dropped, never raised."""
    get_channel_layer().publish(group, message)


class MemoryLayer(InMemoryChannelLayer):
    """For one process. Receivers share the published dict, so they must not change it."""

    def __init__(self) -> None:
        super().__init__(capacity=1000, group_expiry=365 * 24 * 3600)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._next_scan = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    def publish(self, group: str, message: Message) -> None:
        # Queues are not thread-safe: only their own loop wakes a receiver at once.
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._deliver, group, message)

    def _deliver(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            queue = self.channels.setdefault(channel, asyncio.Queue(maxsize=self.capacity))
            with suppress(asyncio.QueueFull):
                queue.put_nowait((time.time() + self.expiry, message))

    def _clean_expired(self) -> None:
        # The parent scans every channel on every call.
        if (now := time.monotonic()) >= self._next_scan:
            self._next_scan = now + 1
            super()._clean_expired()


class RedisLayer(RedisPubSubChannelLayer):
    """Pub/sub keeps no state in Redis, so groups outlive a restart or a flush."""

    REST_SECONDS = 1.0
    _resting_until = 0.0

    def publish(self, group: str, message: Message) -> None:
        if time.monotonic() < self._resting_until:
            return
        try:
            redis.client().publish(f"asgi__group__{group}", self.serialize(message))
        except RedisError as error:
            # One move may publish many times, and only the first should wait for the timeout.
            self._resting_until = time.monotonic() + self.REST_SECONDS
            logger.warning("Dropped a push because Redis is unavailable: %s", type(error).__name__)
