import asyncio

from channels.layers import InMemoryChannelLayer, get_channel_layer

from config.ops import redis
from config.patches.channel_layers import MemoryLayer, RedisLayer, publish


async def subscribe(group):
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    return layer, channel


async def wait_for_subscriber(group):
    async with asyncio.timeout(20):
        while not redis.client().pubsub_channels(f"*{group}"):
            await asyncio.sleep(0.05)


async def expect_in_order(layer, channel):
    messages = [{"type": "push", "html": bytes([number])} for number in range(200)]
    await asyncio.to_thread(lambda: [publish("table", message) for message in messages])
    async with asyncio.timeout(20):
        assert [await layer.receive(channel) for _ in messages] == messages
    await layer.flush()


async def test_a_thread_publishes_in_order_in_memory():
    await expect_in_order(*await subscribe("table"))


async def test_the_scan_for_expired_messages_is_not_run_on_every_call(monkeypatch):
    scans, layer = [], MemoryLayer()
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda self: scans.append(self))
    for _ in range(100):
        await layer.group_send("table", {"type": "push"})
    assert 1 <= len(scans) < 10


async def test_pushes_are_dropped_while_redis_is_away_and_flow_again_after(on_redis, monkeypatch, caplog):
    monkeypatch.setattr(RedisLayer, "REST_SECONDS", 0)
    layer, channel = await subscribe("table")
    on_redis.kill()
    publish("table", {"type": "lost"})
    assert "Dropped a push" in caplog.text
    on_redis.start()
    await wait_for_subscriber("table")
    await expect_in_order(layer, channel)


def test_only_the_first_push_waits_for_a_frozen_redis(on_redis, monkeypatch, caplog):
    monkeypatch.setattr(RedisLayer, "REST_SECONDS", 60)
    with on_redis.frozen():
        for _ in range(50):
            publish("table", {"type": "lost"})
    assert caplog.text.count("Dropped a push") == 1
