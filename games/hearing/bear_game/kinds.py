"""What can be heard beyond the rules' accusations and defences."""

from enum import StrEnum

from games.rules.bear_game.record import CLAIM
from games.rules.bear_game.roles import tracker

QUESTION = "question"


class Role(StrEnum):
    """Those that can be claimed."""

    GURU = "guru"
    HEALER = "healer"
    TWINS = "twins"
    ELDER = "elder"
    RANGER = "ranger"
    TRACKER = "tracker"
    BEEKEEPER = "beekeeper"
    POACHER = "poacher"
    PRANKSTER = "prankster"

    @property
    def claim(self) -> str:
        return CLAIM + self


class Trail(StrEnum):
    """What a Tracker says they found."""

    LEFT = tracker.LEFT
    STAYED = tracker.STAYED
