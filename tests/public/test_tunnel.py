"""What is made of cloudflared's words. Its patience is played out by hand, so that nothing waits for a clock."""

import queue
import threading

import pytest
from django.core.management import CommandError

from config.ops.public.tunnel import Tunnel
from tests.public.test_share import PUBLIC, tunnel  # noqa: F401
from tests.support.servers import eventually

STAMP = "2026-01-01T20:00:00Z"


@pytest.fixture
def start(request, tunnel, monkeypatch):  # noqa: F811
    """Starts the stand-in. Patience runs out as soon as an attempt has failed."""
    said = []
    proxy = Tunnel(said.append)
    request.addfinalizer(proxy.stop)

    class Impatient(queue.SimpleQueue):
        def __init__(self):
            proxy.last_words = ""

        def get(self, timeout):
            eventually(lambda: proxy.last_words or not self.empty())
            return self.get_nowait()

    def start(**variables):
        for name, value in (tunnel | variables).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(queue, "SimpleQueue", Impatient)
        proxy.start("127.0.0.1:1")  # No visitor comes.
        return proxy, said

    return start


def test_it_is_started_again_without_udp_if_it_does_not_fall_back(start):
    proxy, said = start(EDGE_BLOCKS="quic", EDGE_NO_FALLBACK="1")
    assert (proxy.url, said) == (PUBLIC, ["cloudflared has not got through yet. Trying again without UDP."])


def test_a_tunnel_that_never_connects_is_an_error(start):
    with pytest.raises(CommandError, match=r"Unable to establish connection.* port 7844"):
        start(EDGE_BLOCKS="quic http2")


def test_only_an_outage_that_lasts_is_reported_and_so_is_its_end(start):
    proxy, said = start()
    cut_off = f"{STAMP} INF Retrying connection in up to 1s connIndex=0"
    back = f"{STAMP} INF Registered tunnel connection connIndex=0"
    proxy.brief_outage = threading.TIMEOUT_MAX
    proxy.read(cut_off)
    proxy.read(back)
    proxy.brief_outage = 0
    proxy.read(f'{STAMP} ERR Request failed error="context canceled" connIndex=0 dest={PUBLIC}/t/HUSHED/')
    assert said == []
    proxy.read(cut_off)
    eventually(lambda: said)
    proxy.read(cut_off)
    proxy.read(back)
    assert [text.partition(",")[0] for text in said] == ["The tunnel is down", "The tunnel is back"]
    assert ("Request failed" in said[0], "HUSHED" in said[0]) == (True, False)
