"""Redis connections that all threads of a process share."""

from functools import cache

import redis
from django.conf import settings


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, max_connections=1000, **settings.REDIS_TIMEOUTS)
