import asyncio

from channels.layers import get_channel_layer

from config.ops import redis
from config.patches.channel_layers import RedisLayer, publish_to_others


async def wait_for_subscribers(count):
    async with asyncio.timeout(20):
        while len(redis.client().pubsub_channels("*table*")) < count:
            await asyncio.sleep(0.05)


async def test_others_hear_a_thread_in_order_and_its_own_process_does_not(on_redis):
    own, other = get_channel_layer(), RedisLayer(hosts=[on_redis.url])
    messages = [{"html": bytes([number])} for number in range(200)]
    async with own.subscribed("table") as echo, other.subscribed("table") as channel, asyncio.timeout(20):
        await wait_for_subscribers(2)
        await asyncio.to_thread(lambda: [publish_to_others("table", message) for message in messages])
        assert [await other.receive(channel) for _ in messages] == messages
        other.publish_to_others("table", {"from": "other"})
        assert await own.receive(echo) == {"from": "other"}
    await asyncio.gather(own.flush(), other.flush())


async def test_pushes_are_dropped_while_redis_is_away_and_flow_again_after(on_redis, monkeypatch, caplog):
    monkeypatch.setattr(RedisLayer, "REST_SECONDS", 0)
    other = RedisLayer(hosts=[on_redis.url])
    async with other.subscribed("table") as channel, asyncio.timeout(40):
        on_redis.kill()
        publish_to_others("table", {"type": "lost"})
        assert "Dropped a push" in caplog.text
        on_redis.start()
        await wait_for_subscribers(1)
        publish_to_others("table", {"type": "found"})
        assert await other.receive(channel) == {"type": "found"}
    await other.flush()


def test_only_the_first_push_waits_for_a_frozen_redis(on_redis, monkeypatch, caplog):
    monkeypatch.setattr(RedisLayer, "REST_SECONDS", 60)
    with on_redis.frozen():
        for _ in range(50):
            publish_to_others("table", {"type": "lost"})
    assert caplog.text.count("Dropped a push") == 1
