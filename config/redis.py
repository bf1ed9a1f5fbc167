"""Redis connections that all threads of a process share."""

from functools import cache
from typing import Any

import redis
from django.conf import settings
from django.core.cache.backends.redis import RedisCache, RedisCacheClient


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, max_connections=1000, **settings.REDIS_TIMEOUTS)


class _SharedCacheClient(RedisCacheClient):
    def get_client(self, key: Any = None, *, write: bool = False) -> redis.Redis:
        return client()


class SharedCache(RedisCache):
    """Under ASGI Django makes a cache object for each request, and each would open its own connection."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._class = _SharedCacheClient
