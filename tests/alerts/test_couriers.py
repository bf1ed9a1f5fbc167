"""The threads that send, against services that keep them waiting."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from games import tasks
from games.services.alerts import couriers
from tests.alerts.conftest import post
from tests.support.alerts import send_due, subscribe
from tests.support.push_service import PushService
from tests.support.servers import eventually
from tests.support.tables import signed_in

pytestmark = [pytest.mark.races, pytest.mark.django_db(transaction=True)]


def at_work():
    return [thread for thread in threading.enumerate() if thread.name == couriers.THREAD_NAME]


def finish():
    while threads := at_work():
        threads[0].join()


@pytest.fixture(autouse=True)
def traveller(traveller, push_service):
    yield traveller
    for browser in push_service.browsers.values():
        browser.answering.set()
    finish()


def test_a_dead_endpoint_keeps_one_courier_however_much_waits_for_it(table, ben, phone, party, push_service, settings):
    settings.PUSH_TIMEOUT = 60
    phone.answering.clear()
    for _ in range(settings.ALERT_COURIERS + 1):
        post(party(people=[ben]))
    other = subscribe(push_service, signed_in(table.host))
    post(table, users=[table.host])
    tasks.send_alerts()
    eventually(lambda: other.shown and phone.attempts and len(at_work()) == 1)
    assert len(phone.attempts) == 1
    phone.answering.set()
    finish()
    assert len(phone.received) == len(phone.shown) == settings.ALERT_COURIERS + 1


def test_a_dead_service_keeps_only_its_own_couriers(table, ben, push_service, settings, tmp_path):
    settings.PUSH_TIMEOUT = 60
    stuck = [subscribe(push_service, signed_in(ben)) for _ in range(settings.ALERT_COURIERS + 2)]
    for browser in stuck:
        browser.answering.clear()
    with PushService(tmp_path) as healthy:
        settings.PUSH_HOSTS = [push_service.host, healthy.host]
        with open(push_service.environment["REQUESTS_CA_BUNDLE"], "a") as trusted:
            trusted.write(Path(healthy.environment["REQUESTS_CA_BUNDLE"]).read_text())
        other = subscribe(healthy, signed_in(table.host))
        post(table, users=[ben])
        tasks.send_alerts()
        eventually(lambda: sum(len(browser.attempts) for browser in stuck) == settings.ALERT_COURIERS)
        post(table, users=[table.host])
        tasks.send_alerts()
        eventually(lambda: other.shown and len(at_work()) == settings.ALERT_COURIERS)


def test_workers_that_race_send_each_message_once(table, ben, phone, party):
    for _ in range(8):
        post(party(people=[ben]))

    def work():
        send_due()
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: work(), range(4)))
    assert len(phone.received) == len(phone.shown) == 8
