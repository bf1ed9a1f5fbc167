import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator

from config.patches.socket_origins import SameOrigin


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("host", "origin", "accepted"),
    [
        ("localhost:8000", "http://localhost:8000", True),
        ("localhost:8000", "https://games.example", True),
        ("localhost:8000", "http://localhost:8001", False),
        ("localhost:8000", "http://localhost:8000.other.example", False),
        ("localhost:8000", "null", False),
        ("localhost:8000", None, False),
        ("other.example", "http://other.example", False),
    ],
)
async def test_only_the_sites_own_pages_open_sockets(settings, host, origin, accepted):
    settings.CSRF_TRUSTED_ORIGINS = ["https://games.example"]
    headers = [(name, value.encode()) for name, value in [(b"host", host), (b"origin", origin)] if value]
    socket = WebsocketCommunicator(SameOrigin(AsyncWebsocketConsumer.as_asgi()), "/", headers)
    assert (await socket.connect(timeout=20))[0] is accepted
    await socket.disconnect(timeout=20)
