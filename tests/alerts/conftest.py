import socket
from datetime import timedelta

import pytest
from django.utils import timezone

from games.services.alerts import posting
from tests.support.alerts import subscribe
from tests.support.tables import signed_in


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Every connection begins with a look-up, so one to any other host fails the test before it is made."""
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **keywords):
        if host not in ("127.0.0.1", "localhost"):
            pytest.fail(f"tried to reach {host}")
        return look_up(host, *arguments, **keywords)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def table(party):
    return party("bear-game", people=3)


@pytest.fixture
def ben(table):
    return table.users[1]


@pytest.fixture
def bens_client(ben):
    return signed_in(ben)


@pytest.fixture
def phone(push_service, bens_client):
    """Ben's."""
    return subscribe(push_service, bens_client)


def post(table, kind="night", users=None, lasts=timedelta(hours=20), **details):
    now, user_ids = timezone.now(), [user.pk for user in users or table.users]
    posting.post(table.lobby, kind, user_ids, now, expires_at=now + lasts, **details)


def minutes(table, count):
    table.wait(60 * count)
