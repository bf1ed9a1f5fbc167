"""A table as its presenters read it. It holds every secret, so templates get a Scene made from it instead."""

from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import Any

from msgspec import Struct

from games.models import Place
from games.models.game_vote import GameVote
from games.models.hats import face_of
from games.models.lineup import Lineup
from games.models.match import shown_name
from games.models.notebooks import BLANK, GuessScore, Notes
from games.models.paces import Pace
from games.models.sight import Sight
from games.registry import DEFINITIONS, rules_for
from games.rules.contract import AnyGame, Event
from games.rules.guessing import AnyGuessing
from games.snapshots.evening import EveningSnapshot


class MemberSnapshot(Struct, frozen=True):
    number: int
    user_id: int | None
    name: str
    avatar: str
    kind: str
    place: str
    bot_level: str
    ready: bool
    muted: bool
    banned: bool
    online: bool = False
    queued_at: datetime | None = None
    hand_raised_at: datetime | None = None
    moved: bool = False  # to another browser, since the last match
    hat: str = ""

    @property
    def face(self) -> str:
        return face_of(self.avatar, self.hat)


class RequestSnapshot(Struct, frozen=True):
    """Someone asks for a member's place. It is for the host's eyes."""

    id: int
    member: int
    name: str
    check_number: int
    for_record: bool
    for_keeper: bool


class Balance(Struct, frozen=True):
    """A wallet, and the price that it would pay."""

    honey: int
    dice: int
    revision: int
    die_price: int


class Seat(Struct, frozen=True):
    """What everyone may know of who plays a seat."""

    number: int
    name: str  # blank for a deleted account
    avatar: str  # in its hat
    kind: str
    member: int | None = None
    online: bool = True
    held: bool = False
    honey_won: int = 0
    best_before: int | None = None  # see Player

    @property
    def shown_name(self) -> str:
        return shown_name(self.name, self.number)


class OwnSeat(Struct, frozen=True):
    """What only a seat's own person may know."""

    seat: int
    held: bool
    auto: bool
    balance: Balance | None


class Clock(Struct, frozen=True):
    seconds: int | None = None  # the step's whole length, rounded up
    ends_at: int | None = None  # milliseconds since the epoch, while it runs
    left: int | None = None  # whole seconds, while it is paused
    is_long: bool = False  # it lasts hours


class Roster(Struct, frozen=True):
    """Who plays a match, and whether they are waiting."""

    seats: tuple[Seat, ...]
    own_seats: dict[int, OwnSeat]  # by seat
    lineup: Lineup
    pause: str
    skipping: bool


class MatchSnapshot(Struct, frozen=True, dict=True):
    """The table's latest match."""

    id: int
    public_id: str
    game: str
    rules_version: int
    settings: Any
    commitment: str
    state: Any
    clock: Clock
    roster: Roster
    has_guesses: bool = False
    notes: dict[int, Notes] = {}  # by user id
    guess_scores: tuple[GuessScore, ...] = ()  # once it is over

    @cached_property
    def rules(self) -> AnyGame:
        return rules_for(self.game, self.rules_version)

    @cached_property
    def guessing(self) -> AnyGuessing | None:
        return DEFINITIONS[self.game].guessing if self.has_guesses else None

    def sight(self, user_id: int) -> Sight:
        if user_id not in self._sights:
            notes = self.notes.get(user_id, BLANK)
            self._sights[user_id] = Sight(self.rules, self.guessing, self.state, self.roster.lineup, user_id, notes)
        return self._sights[user_id]

    @cached_property
    def _sights(self) -> dict[int, Sight]:
        return {}


class LogEntry(Struct, frozen=True):
    number: int
    step: int
    version: int
    events: tuple[Event, ...]
    is_public: bool


class Message(Struct, frozen=True):
    token: str
    version: int
    channel: str
    name: str
    avatar: str
    text: str
    match: int | None = None  # the one running when it was sent


class Setup(Struct, frozen=True):
    """What everyone may know of the table itself."""

    code: str
    game: str
    status: str
    is_public: bool
    living_room: bool
    size: int
    settings: Any
    next_commitment: str
    name: str = ""
    locked: bool = False
    code_hidden: bool = False
    on_call: bool = False
    call_link: str = ""
    pace: str = Pace.LIVE
    family: bool = False


class TableSnapshot(Struct, frozen=True, dict=True):
    version: int
    setup: Setup
    owner_id: int | None
    host_id: int | None  # whoever holds the host's powers now
    members: tuple[MemberSnapshot, ...]
    match: MatchSnapshot | None
    log: tuple[LogEntry, ...]
    chat: tuple[Message, ...]
    keeper_id: int | None = None
    awaits_keeper: bool = False
    evening: EveningSnapshot | None = None  # between matches only
    game_vote: GameVote | None = None
    seat_requests: tuple[RequestSnapshot, ...] = ()

    # These are asked for each viewer, of whom there may be hundreds.

    def placed(self, place: str) -> list[MemberSnapshot]:
        return self._by_place[place]

    @cached_property
    def queue(self) -> list[MemberSnapshot]:
        return self.in_order_of("queued_at")

    @cached_property
    def moved(self) -> list[MemberSnapshot]:
        return [member for member in self.members if member.moved]

    @cached_property
    def _by_place(self) -> dict[str, list[MemberSnapshot]]:
        return {place: [member for member in self.members if member.place == place] for place in Place}

    def in_order_of(self, time: str) -> list[MemberSnapshot]:
        """Those who have that time, the earliest first."""
        return sorted(filter(attrgetter(time), self.members), key=attrgetter(time))
