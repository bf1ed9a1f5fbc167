"""The players' side of the network."""

import time
from enum import Enum, auto

PLAYERS_CUT = 4


class Link(Enum):
    UP = auto()
    DEAF = auto()  # what the player sends arrives, and nothing comes back
    DOWN = auto()


class Network:
    """While it is failing, each player's link goes at the worst moment: as they tap."""

    def __init__(self):
        self.is_failing = False
        self.cut_off = set()

    def fail(self, seconds):
        """Until several players have been cut off, and then for `seconds` more."""
        self.cut_off, self.is_failing = set(), True
        deadline = time.monotonic() + 30
        while len(self.cut_off) < PLAYERS_CUT and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(seconds)
        self.is_failing = False
