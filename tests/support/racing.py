"""A race that plays itself, to show that tasks run and pushes arrive."""

import re

import httpx
from websockets.sync.client import connect

from games.rules.bear_rush.game import BearRush
from tests.support.cookies import csrf_token


class Race:
    def __init__(self, client: httpx.Client):
        client.get("/")
        self.origin = str(client.base_url).rstrip("/")

        def post(path, **data):
            return client.post(
                path, data=data, headers={"X-CSRFToken": csrf_token(client.cookies), "Origin": self.origin}
            )

        self.path = post("/play/", game=BearRush.key).headers["location"]
        post(f"{self.path}auto/", on="1").raise_for_status()
        self.cookie = {"Cookie": "; ".join(map("=".join, client.cookies.items()))}

    def socket(self, url, **options):
        address = f"{re.sub('^http', 'ws', url)}{self.path}socket/"
        return connect(address, origin=self.origin, additional_headers=self.cookie, max_queue=None, **options)


def expect_pushes(socket):
    """More frames than the greeting, with nobody making a move."""
    assert all(socket.recv(20) for _ in range(4))
