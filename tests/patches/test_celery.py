import time

import pytest
from kombu.exceptions import OperationalError
from redis import Redis

from config.patches.celery import App


@pytest.fixture
def app(redis_server):
    with App(broker=redis_server.url, set_as_current=False, fixups=[]) as app:
        app.conf.update(task_publish_retry=False, broker_transport_options={"ack_emulation": False})
        yield app


def test_publishing_to_a_frozen_redis_fails_fast(app, redis_server):
    app.send_task("games.wake")
    began = time.monotonic()
    with redis_server.frozen(), pytest.raises(OperationalError):
        app.send_task("games.wake")
    assert time.monotonic() - began < 5


def test_a_worker_tries_again_every_second(app, redis_server, monkeypatch):
    waits = []
    redis_server.kill()
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: None)
    with pytest.raises(OperationalError):
        app.connection_for_read().ensure_connection(lambda error, wait: waits.append(wait), 10)
    assert waits == pytest.approx([1] * 10, abs=0.1)


def test_a_worker_that_stops_does_not_hand_its_tasks_back(app, redis_server):
    app.send_task("games.wake")
    with app.connection_for_read() as connection:
        assert connection.SimpleQueue("celery").get(timeout=20).headers["task"] == "games.wake"
    with Redis.from_url(redis_server.url) as client:
        assert client.llen("celery") == 0
