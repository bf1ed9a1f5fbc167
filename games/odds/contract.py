"""What each game tells the lobby and the simulator about its odds."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct
from msgspec.structs import replace

from games.odds.intervals import Figure
from games.rules.contract import Dusk

MINUTES_A_DAY = 24 * 60
Counts = Counter[str]  # whole numbers, so that their sum is the same in any order


class Odds(Struct, frozen=True):
    chance: float  # of what the game's `OddsModel.title` names
    minutes: int
    games: int  # simulated; 0 when the chance is calculated exactly
    assumes: str  # to be translated
    interval: tuple[float, float] | None = None  # 95%, where the games are few enough for it to matter
    days: int | None = None  # over days, in place of `minutes`


class Suggestion(Struct, frozen=True):
    """Other settings, which the host can switch to in one tap. Texts are to be translated."""

    preset: str  # a name that `OddsModel.preset_settings` knows
    reason: str
    label: str
    settings: dict[str, Any] = {}  # what that changes, unless it is just the setting `preset`


class QuickerPace(Struct, frozen=True):
    """Another value of the setting `pace`, offered in the same way."""

    pace: str
    reason: str
    label: str
    minutes_saved: int


@runtime_checkable
class Trial(Protocol):
    """One table for the simulator to play again and again. A dataclass: it goes to other processes and into JSON."""

    def play(self, chance: Random) -> Counts: ...

    def figures(self, counts: Counts, games: int) -> dict[str, Figure]: ...


class Experiment(Struct, frozen=True):
    """Odds that take too long to simulate while a page waits."""

    key: str  # at most 64 characters, and the same for all tables that have the same odds
    trial: Trial
    needs_apps: bool = False  # it plays code that another Django app registers


class OddsModel(ABC):
    title: str  # what the chance is of, to be translated
    short_title: str  # the same in fewer words, around %(percent)s
    usual_players: int  # the simulator's default

    def settle(self, settings: Any, players: int) -> Any:
        """The settings that a match really starts with, where some depend on the table's size. It must be quick."""
        return settings

    @abstractmethod
    def estimate(self, settings: Any, players: int, bots: int) -> Odds:
        """For settings that are settled and can be played. `bots` of the `players` are bots."""

    def experiment(self, settings: Any, players: int) -> Experiment | None:
        """Where there is one, `estimate` may be slow. The site runs it in the background, and asks `estimate_from`."""
        return None

    def estimate_from(self, settings: Any, counts: Counts) -> Odds:
        """From an experiment's games so far."""
        raise NotImplementedError

    def suggestion(self, settings: Any, odds: Odds, players: int) -> Suggestion | None:
        return None

    def quicker_pace(self, settings: Any, players: int, bots: int) -> QuickerPace | None:
        return None

    def check_preset(self, preset: str, settings: Any) -> None:  # noqa: B027
        """Raises Refusal if the preset is not for a table with these settings."""

    def preset_settings(self, preset: str, players: int) -> dict[str, Any]:
        """The settings to change for a preset. They are checked like any others."""
        return {"preset": preset}

    def add_flags(self, parser: ArgumentParser) -> None:  # noqa: B027
        """The simulator's flags for this game, beside those that it makes from the settings."""

    def settings_from_flags(self, given: dict[str, Any]) -> dict[str, Any]:
        """The settings that were given, with any that they imply. Raises ValueError if they contradict each other."""
        return given

    @abstractmethod
    def trial(self, settings: Any, players: int, flags: Mapping[str, Any]) -> Trial:
        """Raises ValueError if the flags do not suit the settings."""


def over_days(odds: Odds, rounds: float, dusk: Dusk, assumes: str) -> Odds:
    """The first round ends at the first dusk, however seldom that comes."""
    days = round(1 + (rounds - 1) * dusk.dusk_every)
    return replace(odds, minutes=days * MINUTES_A_DAY, days=days, assumes=assumes)


def whole_minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
