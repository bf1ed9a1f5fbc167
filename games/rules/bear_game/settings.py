"""What a host may choose, and the cast of roles that follows from it."""

from typing import Literal

from msgspec import Struct

from games.rules.contract import Refusal
from games.rules.contract import gettext_noop as _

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

# Up to this many players, this many bears. Chosen by simulation: see docs/odds.md.
DEFAULT_BEARS = ((5, 1), (11, 2), (15, 3), (MAX_PLAYERS, 4))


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
    learn_as: Literal["off", "human", "guru", "healer", "bear"] = "off"  # the role of a lesson's one person

    @property
    def is_lesson(self) -> bool:
        return self.learn_as != "off"


class Mix(Struct, frozen=True):
    """The cast that everyone knows to be in the game."""

    players: int
    bears: int
    guru: bool
    healer: bool
    guru_knows: int  # 0 without a Guru
    third_night: bool


def mix_for(settings: Settings, players: int) -> Mix:
    usual_bears = next((bears for size, bears in DEFAULT_BEARS if players <= size), DEFAULT_BEARS[-1][1])
    return Mix(
        players=players,
        bears=settings.bears or usual_bears,
        guru=settings.guru,
        healer=settings.healer,
        guru_knows=(settings.guru_knows or 1) if settings.guru else 0,
        third_night=settings.guru and settings.third_night,
    )


def check(settings: Settings, players: int | None) -> list[Refusal]:
    bounds = {"bears": (1, MAX_BEARS), "guru_knows": (1, MAX_BEARS), **TIMER_BOUNDS}
    refusals = [
        Refusal("out_of_range", _("Choose a number from %(low)d to %(high)d."), field=field, low=low, high=high)
        for field, (low, high) in bounds.items()
        if getattr(settings, field) is not None and not low <= getattr(settings, field) <= high
    ]
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        message = _("The Bear Game needs %(low)d to %(high)d players besides the narrator.")
        refusals.append(Refusal("table_size", message, low=MIN_PLAYERS, high=MAX_PLAYERS))
    # With the table's size unknown, refuse only what no size could play.
    return refusals or _check_mix(mix_for(settings, players or MAX_PLAYERS)) + _check_lesson(settings)


def _check_lesson(settings: Settings) -> list[Refusal]:
    if settings.is_lesson and settings.narrator == "person":
        return [Refusal("lesson_narrated", _("“Learn by playing” needs the site as narrator."), field="learn_as")]
    if not {"guru": settings.guru, "healer": settings.healer}.get(settings.learn_as, True):
        return [Refusal("bad_role", _("That role is not in this game."), field="learn_as")]
    return []


def _check_mix(mix: Mix) -> list[Refusal]:
    refusals = []
    if mix.bears * 2 >= mix.players:
        message = _("There must be more humans than bears: %(bears)d bears need at least %(players)d players.")
        refusals.append(Refusal("too_many_bears", message, field="bears", bears=mix.bears, players=mix.bears * 2 + 1))
    if mix.guru_knows > mix.bears:
        message = _("The Guru cannot know %(knows)d bears when the game has only %(bears)d.")
        refusals.append(
            Refusal("guru_knows_too_many", message, field="guru_knows", knows=mix.guru_knows, bears=mix.bears)
        )
    return refusals
