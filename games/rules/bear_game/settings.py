"""What a host may choose, and the shape of the cast that follows from it."""

from typing import Literal

from msgspec import Struct

from games.rules.bear_game.record import GURU, HEALER
from games.rules.contract import Dusk
from games.rules.dusk import USUAL

MIN_PLAYERS = 4
MAX_PLAYERS = 24
MAX_BEARS = (MAX_PLAYERS - 1) // 2

# The shortest and the longest that each timer may be, in seconds.
TIMER_BOUNDS = {
    "choosing_seconds": (1, 120),
    "discussion_seconds": (1, 900),
    "vote_seconds": (1, 300),
    "final_words_seconds": (1, 120),
    "bears_seconds": (1, 120),
    "healer_seconds": (1, 120),
}

Deck = Literal["classic", "campfire", "deep-woods", "mischief", "surprise"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    bears: int | None = None  # None: the default for the table's size
    guru: bool = True
    healer: bool = True
    guru_knows: int | None = None  # bears shown at the start; None: one
    third_night: bool = False  # the Guru learns one more bear in night 3
    ghosts_see_all: bool = True
    prompts: bool = True  # the site points at someone when the table is silent
    narrator: Literal["site", "person"] = "site"
    narrator_timers: bool = False  # timers run even though a person narrates
    choosing_seconds: int = 30
    discussion_seconds: int = 120
    vote_seconds: int = 30
    final_words_seconds: int = 20
    bears_seconds: int = 20
    healer_seconds: int = 10
    learn_as: str = "off"  # or the role of a lesson's one person
    advice: bool = True  # in a lesson
    deck: Deck = "classic"
    roles: tuple[str, ...] = ()  # house roles, beside the deck's
    roles_shown: bool = False  # whoever is out shows their card
    secret_ballots: bool = False
    pace: Literal["live", "days"] = "live"
    dusk_hour: int = USUAL.dusk_hour
    dusk_zone: str = USUAL.dusk_zone
    dusk_every: int = USUAL.dusk_every

    @property
    def is_over_days(self) -> bool:
        return self.pace == "days"

    @property
    def dusk(self) -> Dusk:
        return Dusk(self.dusk_hour, self.dusk_zone, self.dusk_every)

    @property
    def is_lesson(self) -> bool:
        return self.learn_as != "off"


class Mix(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """The cast that everyone knows to be in the game."""

    players: int
    bears: int  # all who count as bears
    guru: bool
    healer: bool
    guru_knows: int  # 0 without a Guru
    third_night: bool
    roles: tuple[str, ...] = ()  # the house roles, sorted
    roles_shown: bool = False
    secret_ballots: bool = False

    @property
    def special(self) -> tuple[str, ...]:
        """Every role but the plain bear's and the plain human's."""
        return (GURU,) * self.guru + (HEALER,) * self.healer + self.roles

    @property
    def is_classic(self) -> bool:
        return not (self.roles or self.roles_shown or self.secret_ballots)
