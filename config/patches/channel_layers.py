"""Channels' layer on Redis, so that an ordinary thread can publish, and a process never hears its own message.

Why: the stock one needs an event loop for each call, and sends a group's message back to the process that sent it.
"""

import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from channels.layers import get_channel_layer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from config.ops import redis

logger = logging.getLogger(__name__)

Message = dict[str, Any]

_TO_ALL_BUT_ONE = """
for _, channel in ipairs(redis.call("PUBSUB", "CHANNELS", ARGV[1] .. "*")) do
    if channel ~= ARGV[1] .. ARGV[2] then redis.call("PUBLISH", channel, ARGV[3]) end
end
"""


def publish_to_others(topic: str, message: Message) -> None:
    """In order, from any thread. While Redis is away the message is dropped, never raised."""
    if layer := get_channel_layer():  # with none, this is the only process
        layer.publish_to_others(topic, message)


class RedisLayer(RedisPubSubChannelLayer):
    """Each process has its own group for a topic. Pub/sub keeps no state, so groups outlive a restart or a flush."""

    REST_SECONDS = 1.0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._process, self._resting_until = secrets.token_hex(8), 0.0

    def publish_to_others(self, topic: str, message: Message) -> None:
        if time.monotonic() < self._resting_until:
            return
        try:
            redis.client().eval(_TO_ALL_BUT_ONE, 0, f"asgi__group__{topic}.", self._process, self.serialize(message))
        except RedisError as error:
            # One move may publish many times, and only the first should wait for the timeout.
            self._resting_until = time.monotonic() + self.REST_SECONDS
            logger.warning("Dropped a push because Redis is unavailable: %s", type(error).__name__)

    @asynccontextmanager
    async def subscribed(self, topic: str) -> AsyncIterator[str]:
        """A channel on which to `receive` what other processes publish."""
        group, channel = f"{topic}.{self._process}", await self.new_channel()
        try:
            await self.group_add(group, channel)
            yield channel
        finally:
            with suppress(Exception):
                await self.group_discard(group, channel)
