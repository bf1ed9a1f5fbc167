"""`beargames serve` stops its embedded worker by reaching into Celery's timer and pool."""

import threading

from celery.concurrency.thread import TaskPool

from config.patches.memory_broker import Timer


def test_every_task_enters_the_pool_through_on_apply():
    pool, handed = TaskPool(1), []
    pool.on_apply = lambda target, *args, **kwargs: handed.append(target)
    pool.apply_async(print)
    assert handed == [print]


def test_stopping_the_pool_waits_for_a_running_task():
    pool, started, finished = TaskPool(1), threading.Event(), threading.Event()
    pool.apply_async(lambda: started.set() or finished.wait(20), callback=lambda result: None)
    assert started.wait(20)
    threading.Timer(0.1, finished.set).start()
    pool.stop()
    assert finished.is_set()


def test_clearing_the_timer_drops_its_countdowns():
    timer = Timer()
    timer.call_after(3600, print)
    assert len(timer) == 1
    timer.clear()
    assert len(timer) == 0
