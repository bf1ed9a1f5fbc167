from config.ops import redis
from config.patches.redis_cache import SharedCache


def test_every_cache_object_uses_the_same_connection(on_redis):
    caches = [SharedCache(on_redis.url, {}) for _ in range(5)]
    caches[0].set("count", 0)
    assert [cache.incr("count") for cache in caches] == [1, 2, 3, 4, 5]
    assert len(redis.client().client_list()) == 1
