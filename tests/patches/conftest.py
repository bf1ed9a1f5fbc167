import pytest

from config.ops import redis


@pytest.fixture
def on_redis(settings, redis_server):
    settings.REDIS_URL = redis_server.url
    settings.CHANNEL_LAYERS = {
        "default": {"BACKEND": "config.patches.channel_layers.RedisLayer", "CONFIG": {"hosts": [redis_server.url]}}
    }
    redis.client.cache_clear()
    yield redis_server
    redis.client.cache_clear()
