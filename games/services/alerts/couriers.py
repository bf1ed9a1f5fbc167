"""The threads that send. Celery's own never wait for the network, so no game's timer does.

Each push service, and mail, has a few of its own, and a contact keeps at most one of them waiting.
"""

import logging
import threading
from collections import Counter

from django.conf import settings
from django.db import connection

from config.ops.unavailable import DATABASE_AWAY
from games.services.alerts import delivery, outbox

logger = logging.getLogger(__name__)

THREAD_NAME = "courier"

_counting, _claiming = threading.Lock(), threading.Lock()
_at_work: Counter[str] = Counter()
_busy_contacts: set[int] = set()


def dispatch() -> None:
    for service in outbox.services_due():
        _hire(service)


def _hire(service: str) -> None:
    with _counting:
        if _at_work[service] < settings.ALERT_COURIERS:
            threading.Thread(target=_work, args=[service], name=THREAD_NAME, daemon=True).start()
            _at_work[service] += 1


def _work(service: str) -> None:
    try:
        while _carry_one(service):
            pass
    except DATABASE_AWAY as error:
        logger.warning("The database failed while messages were sent, which will resume: %s", type(error).__name__)
    finally:
        with _counting:
            _at_work[service] -= 1
        connection.close()


def _carry_one(service: str) -> bool:
    with _claiming:
        if not (claim := outbox.claim(service, list(_busy_contacts))):
            return False
        _busy_contacts.add(claim.contact.pk)
    try:
        _hire(service)  # for the next, since this one may be slow
        delivery.deliver(claim)
    finally:
        _busy_contacts.discard(claim.contact.pk)
    return True
