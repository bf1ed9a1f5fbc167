import threading
import time
from contextlib import suppress
from queue import Empty

from kombu import Connection

from config.patches.memory_broker import Timer


def test_a_consumer_wakes_for_a_message_without_polling():
    options = {"transport": "config.patches.memory_broker:Transport", "transport_options": {"polling_interval": 60}}
    with Connection(**options) as reader, Connection(**options) as writer:
        queue, began = reader.SimpleQueue("wakes"), time.monotonic()
        threading.Timer(0.1, writer.SimpleQueue("wakes").put, ["roll"]).start()
        with suppress(Empty):  # A worker asks again as soon as it wakes.
            queue.buffer.append(queue.get(timeout=30))
        assert queue.get(timeout=30).payload == "roll"
        assert time.monotonic() - began < 20


def test_the_timer_wakes_for_an_entry_earlier_than_the_one_that_it_waits_for():
    timer = Timer(max_interval=3600)
    first, second = threading.Event(), threading.Event()
    timer.call_after(3600, print)
    timer.call_after(0, first.set)
    assert first.wait(20)
    timer.call_after(0.05, second.set)
    assert second.wait(20)
