"""Released names that nothing in the project needs any more, and that work without Django's settings."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from games.registry import DEFINITIONS
from games.rules.bear_rush.pieces import DECK, draw_outcomes


class Derived(Mapping[str, Any]):
    """A mapping that is worked out at each use, so that it follows what it is made from."""

    def __init__(self, make: Callable[[], Mapping[str, Any]]) -> None:
        self._make = make

    def __getitem__(self, key: str) -> Any:
        return self._make()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._make())

    def __len__(self) -> int:
        return len(self._make())


def by_game(part: Callable[[Any], Any]) -> Derived:
    return Derived(lambda: {key: part(game) for key, game in DEFINITIONS.items()})


class Payouts(Struct, frozen=True):
    """Both games' figures in one. Each game's `payout` takes it in place of its own."""

    squares_per_honey: int = 10
    distance_cap: int = 30
    race_win: int = 50
    game_played: int = 10
    game_won: int = 30


GAMES = by_game(lambda game: game.rules)
DRAW_OUTCOMES = draw_outcomes(DECK)
