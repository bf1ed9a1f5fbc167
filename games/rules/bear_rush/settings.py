"""What a host can choose for a race, and the limits of each choice."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from games.rules import dusk
from games.rules.contract import Dusk, Refusal, gettext_noop
from games.rules.dusk import USUAL

MIN_PLAYERS = 1
MAX_PLAYERS = 24
MIN_END_LINE = 300
MAX_END_LINE = 10_000
CLASSIC_START = 30
MAX_ENERGY_CAP = 100
MAX_TURN_SECONDS = 3600
MAX_DICE_LIMIT = 1000

STAMPEDE_MIN_PLAYERS = 3
STAMPEDE_LENGTH = 70  # squares from the start to the end line
STAMPEDE_LEAD = 22  # squares from the bear to the start


class Preset(StrEnum):
    CLASSIC = "classic"
    FAIR = "fair"
    CUSTOM = "custom"
    STAMPEDE = "stampede"


class Pace(StrEnum):
    TURNS = "turns"
    TOGETHER = "together"
    DAYS = "days"  # for a Stampede


class Settings(Struct, frozen=True):
    """The rules read `energy_cap` and `start`; `preset` says how the game's odds model fills them in.

    A Stampede is the exception: its rules go by the preset, and fix those two, and it is never in turns.
    """

    end_line: int = MIN_END_LINE
    preset: Preset = Preset.CLASSIC
    energy_cap: int | None = None
    start: int = CLASSIC_START
    turn_seconds: int | None = 30
    dice_limit: int | None = None  # custom dice per racer per race; 0 forbids them
    show_risk: bool = True
    pace: Pace = Pace.TURNS
    round_seconds: int | None = 10  # to choose in, when everyone moves together
    dusk_hour: int = USUAL.dusk_hour
    dusk_zone: str = USUAL.dusk_zone
    dusk_every: int = USUAL.dusk_every

    @property
    def is_stampede(self) -> bool:
        return self.preset == Preset.STAMPEDE

    @property
    def is_together(self) -> bool:
        return self.pace == Pace.TOGETHER or self.is_stampede

    @property
    def is_over_days(self) -> bool:
        return self.pace == Pace.DAYS

    @property
    def dusk(self) -> Dusk:
        return Dusk(self.dusk_hour, self.dusk_zone, self.dusk_every)

    @property
    def bear_start(self) -> int:
        return self.start - STAMPEDE_LEAD if self.is_stampede else 0


def as_played(settings: Settings) -> Settings:
    """With the figures that a Stampede's rules fix."""
    if not settings.is_stampede:
        return settings
    pace = Pace.DAYS if settings.is_over_days else Pace.TOGETHER
    return replace(settings, energy_cap=None, start=settings.end_line - STAMPEDE_LENGTH, pace=pace)


def fewest_players(settings: Settings) -> int:
    return STAMPEDE_MIN_PLAYERS if settings.is_stampede else MIN_PLAYERS


def check(settings: Settings, players: int | None) -> list[Refusal]:
    """Every figure that is out of range. The end line is blamed before the start that depends on it."""
    last_start = max(settings.end_line, MIN_END_LINE) // 2
    if settings.is_stampede:
        size = gettext_noop("A Stampede needs %(low)s to %(high)s players.")
    else:
        size = gettext_noop("A race needs %(low)s to %(high)s players.")
    limits = (
        ("players", players, fewest_players(settings), MAX_PLAYERS, size),
        (
            "end_line",
            settings.end_line,
            MIN_END_LINE,
            MAX_END_LINE,
            gettext_noop("The end line must be a square from %(low)s to %(high)s."),
        ),
        (
            "start",
            None if settings.is_stampede else settings.start,
            CLASSIC_START,
            last_start,
            gettext_noop("The start must be a square from %(low)s to %(high)s, which is half the end line."),
        ),
        (
            "energy_cap",
            settings.energy_cap,
            1,
            MAX_ENERGY_CAP,
            gettext_noop("The cap on the bear's energy must be from %(low)s to %(high)s."),
        ),
        (
            "turn_seconds",
            settings.turn_seconds,
            1,
            MAX_TURN_SECONDS,
            gettext_noop("A turn must last from %(low)s to %(high)s seconds."),
        ),
        (
            "round_seconds",
            settings.round_seconds,
            1,
            MAX_TURN_SECONDS,
            gettext_noop("A round must last from %(low)s to %(high)s seconds."),
        ),
        (
            "dice_limit",
            settings.dice_limit,
            0,
            MAX_DICE_LIMIT,
            gettext_noop("The limit on custom dice must be from %(low)s to %(high)s."),
        ),
    )
    refusals = [
        Refusal(name, message, field=None if name == "players" else name, low=low, high=high)
        for name, value, low, high, message in limits
        if value is not None and not low <= value <= high
    ]
    if settings.is_over_days and not settings.is_stampede:
        message = gettext_noop("Only a Stampede can be played over days. Any other race has too many rounds.")
        refusals.append(Refusal("days_race", message, field="pace"))
    return refusals + dusk.check(settings.dusk)
