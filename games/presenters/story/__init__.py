"""A finished match told in pictures. Each game's `tell` gets the final view with everything shown, and the log."""

from collections.abc import Callable, Sequence
from typing import Any

from games.presenters.scene import Fragment
from games.presenters.snapshot import Seat
from games.presenters.story import bear_game, bear_rush
from games.rules.bear_game.game import BearGame
from games.rules.bear_rush.game import BearRush
from games.rules.records.format import Entry

Teller = Callable[[str, Any, Sequence[Seat], Sequence[Entry]], Fragment]

STORIES: dict[str, Teller] = {BearRush.key: bear_rush.tell, BearGame.key: bear_game.tell}
