"""A bot is a pure function from one seat's view to that seat's next command."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from games.rules.contract import Command


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


# Called with the view, the seat and a seed that stays the same for that seat through a match. It returns None when
# it has nothing more to do until the view changes, which must happen after a few commands in any one step.
Bot = Callable[[Any, int, int], Command | None]
