import threading

from config.patches.memory_broker import Timer


def test_the_timer_wakes_for_an_entry_earlier_than_the_one_that_it_waits_for():
    timer = Timer(max_interval=3600)
    first, second = threading.Event(), threading.Event()
    timer.call_after(3600, print)
    timer.call_after(0, first.set)
    assert first.wait(20)
    timer.call_after(0.05, second.set)
    assert second.wait(20)
