import pytest
from django.db import OperationalError
from django.test import Client

from accounts.models import User
from config.ops.unavailable import CloseWhileUnavailable
from tests.support.tables import person


@pytest.mark.parametrize(("error", "status", "wait"), [(OperationalError, 503, "2"), (ValueError, 500, None)])
def test_only_a_missing_database_is_answered_with_try_again(db, monkeypatch, error, status, wait):
    def fail(user):
        raise error

    client = Client(raise_request_exception=False)
    client.force_login(person("Ann"))
    monkeypatch.setattr(User, "mark_seen", fail)
    response = client.get("/")
    assert (response.status_code, response.get("Retry-After")) == (status, wait)
    assert "reload in a moment" in response.text


async def test_a_socket_is_told_to_try_again_later():
    sent = []

    async def consumer(scope, receive, send):
        raise OperationalError

    async def send(message):
        sent.append(message)

    await CloseWhileUnavailable(consumer)({}, None, send)
    assert sent == [{"type": "websocket.close", "code": 1013}]
