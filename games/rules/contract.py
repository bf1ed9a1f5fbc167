"""What every game offers the rest of the site. Nothing here touches a database, a clock or Django."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from games.rules.chance import Chance, SeededChance

FORMAT_VERSION = 1  # the version that every game starts at: see Game.version

# Seats count from 0. These stand in for a seat as the actor of a command or as a viewer.
NARRATOR = -1  # a person narrating: acts, and sees everything
SITE = -2  # the clock and the table; only acts
PUBLIC = -3  # a spectator or a shared screen; only views

# Commands that the clock sends as SITE.
TIMEOUT = "timeout"
NUDGE = "nudge"

NOTICE_PREFIX = "table."  # begins the kind of an event that the table logs, not the rules


def gettext_noop(message: str) -> str:
    """Mark a message for the translation catalogue without importing Django."""
    return message


class Refusal(Exception):
    """A request that changes nothing. `message` is translated with no marker, then filled from `params`."""

    def __init__(self, code: str, message: str, *, field: str | None = None, **params: object) -> None:
        super().__init__(message % params if params else message)
        self.code = code
        self.message = message
        self.field = field  # the setting at fault, if any
        self.params = params


class Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    step: int  # the step it was meant for, so that a late command is refused
    actor: int
    target: int | None = None  # a seat
    value: int | None = None
    option: str | None = None
    seats: tuple[int, ...] = ()
    wording: tuple[int, ...] = ()  # a bot's choice of words for each sentence; it has no effect on play


class Understood(NamedTuple):
    """One thing that a typed line says."""

    saying: str  # the game's own word for it
    target: int | None  # the seat that it names or asks
    about: int | None = None  # a further seat
    finding: str | None = None


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that happened, with any result of chance. `data` holds JSON types only: lists, never tuples."""

    kind: str
    data: dict[str, Any] = {}
    secret: bool = False  # only for viewers who see everything; a seat learns its own secrets from its view


class Step(Struct, frozen=True):
    """A turn or phase as the clock sees it. Every field is public knowledge."""

    number: int  # the step's timer restarts when this changes
    seconds: float | None  # TIMEOUT comes this long after the step began; may change while it lasts
    awaited: tuple[int, ...] = ()  # who everyone can see it waiting for; may include NARRATOR
    counts_misses: bool = False  # running out of time counts against the awaited seats
    hushed: bool = False  # who is awake is a secret, so presence and bot marks must not change on screen
    bot_pace: float = 0.3  # seconds between bots' commands
    nudge_after: float | None = None  # NUDGE comes this long after the step began
    round: int | None = None  # the round or day it is part of; whoever did anything in that has missed nothing
    bots_at_once: bool = False  # all bots act after one `bot_pace`, so that a full table takes no longer

    # Over days:
    is_long: bool = False  # it lasts hours, and nobody is expected to be there
    until_dusk: bool = False  # once its `seconds` are up, it goes on until the next dusk
    nudge_before: float | None = None  # NUDGE comes this long before it closes
    asked: tuple[int, ...] = ()  # bots that owe someone an answer
    leading: tuple[int, ...] = ()  # who stands to be put out when it closes


class Dusk(Struct, frozen=True):
    """An hour on the clock of one place, so that summer time does not shift it. The fields are named as settings."""

    dusk_hour: int = 20
    dusk_zone: str = "UTC"
    dusk_every: int = 1  # days


class Channel(StrEnum):
    TABLE = "table"
    GHOSTS = "ghosts"
    SPECTATORS = "spectators"
    SIGHTED = "sighted"  # ghosts who chose to see the secrets


class Voice(Struct, frozen=True):
    """Where a viewer's chat goes now, and what they hear."""

    speaks: Channel | None
    hears: tuple[Channel, ...]
    unmutable: bool = False  # final words are spoken even when muted


OPEN_VOICE = Voice(Channel.TABLE, (Channel.TABLE,))


class Standing(Struct, frozen=True):
    seat: int
    rank: int  # from 1; ties share a rank
    won: bool
    role: str = ""
    side: str = ""  # seats with the same side win together
    score: int = 0  # more is better; 0 in a game that keeps none


class Result(Struct, frozen=True):
    outcome: str  # one of the game's own, or "draw"
    standings: tuple[Standing, ...]  # best first
    rateable: bool = False  # fit for a skill rating, as far as the rules can tell

    @property
    def is_draw(self) -> bool:
        return self.outcome == "draw"


Figures = dict[str, int]  # what one seat did that may earn an award, by names that the game chooses


class Seating(Struct, frozen=True):
    """Who sits at the table, as far as the rules care."""

    players: int
    bots: tuple[int, ...] = ()  # seats that a bot plays or holds
    narrated: bool = False  # by a person
    deviceless: tuple[int, ...] | UnsetType = UNSET  # seats whose moves the narrator enters; not stored if none
    aloud: bool | UnsetType = UNSET  # people talk in a room or on a call, unheard by the site; not stored if not


SettingsT = TypeVar("SettingsT", bound=Struct)
StateT = TypeVar("StateT", bound=Struct)
ViewT = TypeVar("ViewT", bound=Struct)


class Game(ABC, Generic[SettingsT, StateT, ViewT]):
    """One version of one game's rules. States are immutable and carry their settings."""

    key: str
    # Stored with each match and record. A released version never plays differently: subclass it with the next number.
    version: int = FORMAT_VERSION
    title: str
    min_players: int
    max_players: int = 24
    settings_type: type[SettingsT]  # every field has a default
    state_type: type[StateT]
    has_secrets: bool = True  # False if nothing stays secret beyond the step in which it is chosen
    has_nights: bool = False  # so its rounds are called days
    auto_command: str | None = None  # the kind of command that a player may put on automatic

    def load_settings(self, stored: Mapping[str, Any]) -> SettingsT:
        return msgspec.convert(stored, self.settings_type)

    def load_state(self, stored: Mapping[str, Any]) -> StateT:
        return msgspec.convert(stored, self.state_type)

    def chance(self, seed: bytes, step: int) -> Chance:
        """The draws of one step of a match."""
        return SeededChance(seed, step)

    @abstractmethod
    def check_settings(self, settings: SettingsT, players: int | None) -> list[Refusal]:
        """Why these settings cannot be played, by `players` people if that is known."""

    @abstractmethod
    def start(self, settings: SettingsT, seating: Seating, chance: Chance) -> tuple[StateT, list[Event]]:
        """The opening state, at step 1. Raises Refusal for a mix that cannot be played."""

    @abstractmethod
    def apply(self, state: StateT, command: Command, chance: Chance) -> tuple[StateT, list[Event]]:
        """The next state, or Refusal. Any Command may arrive, and a refusal tells its actor no secret.

        A command that draws on chance ends its step. A repeat returns the same state and no events, or is refused.
        """

    @abstractmethod
    def step(self, state: StateT) -> Step: ...

    @abstractmethod
    def view(self, state: StateT, viewer: int) -> ViewT:
        """All that `viewer` may know, built up from nothing rather than cut down from the state."""

    @abstractmethod
    def in_play(self, state: StateT) -> tuple[int, ...]:
        """The seats that are not out."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the game is over."""

    def may_act(self, state: StateT) -> tuple[int, ...]:
        """The seats whose bots are worth asking for a command now."""
        return self.in_play(state)

    def bots_first(self, state: StateT) -> Collection[int]:
        """The seats whose bots go ahead of the others, if they have a move to make. It goes by public facts alone."""
        return ()

    def house_rules(self, settings: SettingsT) -> bool:
        """Whether these settings depart from the Classic rules, so that records are kept apart."""
        return False

    def variant(self, settings: SettingsT) -> str:
        """The name of house rules that have a league of their own, or nothing."""
        return ""

    def fewest_players(self, settings: SettingsT) -> int:
        return self.min_players

    def dusk(self, settings: SettingsT) -> Dusk | None:
        """None unless these settings are played over days."""
        return None

    def with_dusk(self, settings: SettingsT, dusk: Dusk | None) -> SettingsT:
        """The nearest settings that are played over days if the game has any, or with no `dusk`, that are not."""
        return settings

    def yet_to_choose(self, state: StateT) -> tuple[int, ...]:
        """Each of these seats may know that it is one, but not which others are."""
        return self.step(state).awaited

    def may_automate(self, state: StateT) -> bool:
        """Whether `auto_command` is a move in this match."""
        return True

    def wants_narrator(self, settings: SettingsT) -> bool:
        return False

    def roles(self, state: StateT) -> tuple[str, ...]:
        """Each seat's secret role; empty while there are none."""
        return ()

    def sees_everything(self, state: StateT, viewer: int) -> bool:
        return viewer == NARRATOR or self.result(state) is not None

    def voice(self, state: StateT, viewer: int) -> Voice:
        return OPEN_VOICE

    def may_host(self, state: StateT, seat: int) -> bool:
        """False once a seat knows too much, or has too little say, to hold the host's powers."""
        return True

    def on_seating(self, state: StateT, seating: Seating) -> Command | None:
        """The SITE command that tells the rules of a change of bots or narrator, if they need one."""
        return None

    def is_talk(self, command: Command) -> bool:
        """Whether this tap puts its actor's words in the chat. The site limits how fast people repeat those."""
        return False

    def has_option(self, option: str) -> bool:
        """Whether some move of a person's takes this word as its `option`. A family table lets no other through."""
        return False

    def on_talk(self, state: StateT, seat: int, mentioned: tuple[int, ...]) -> Command | None:
        """The SITE command that tells the rules that a seat spoke in the table's chat, if they need one."""
        return None

    def on_hearing(self, state: StateT, seat: int, understood: Sequence[Understood]) -> list[Command]:
        """The SITE commands for what a seat's line was understood to say. None of them will be refused."""
        return []


AnyGame = Game[Any, Any, Any]
