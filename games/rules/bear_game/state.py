"""Everything about a game in progress, secrets included, and the small moves that every phase shares."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.rules.bear_game.record import BALLOTS_OPEN, Ballot, Day, Phase, Poll, Question, Statement
from games.rules.bear_game.settings import Mix, Settings
from games.rules.chance import Chance
from games.rules.contract import Command, Event, Refusal
from games.rules.contract import gettext_noop as _

QUIET_DAYS_TO_DRAW = 3


class Tap(Struct, frozen=True, array_like=True):
    """A seat's choice in a night step."""

    seat: int
    target: int | None  # None: nobody


class Finding(Struct, frozen=True, array_like=True):
    """What a seat's night move taught it."""

    seat: int
    what: str


class Night(Struct, frozen=True, omit_defaults=True):
    pointing: tuple[Tap, ...] = ()
    attacked: int | None = None  # settled when the bears' step ends, or at dawn if one could be kept in
    protected: int | None = None  # the Healer's choice
    moves: tuple[Tap, ...] = ()  # the other roles' choices
    hunches: tuple[Tap, ...] = ()
    kept_in: tuple[int, ...] = ()  # whose moves had no effect
    findings: tuple[Finding, ...] = ()


class Cast(Struct, frozen=True):
    roles: tuple[str, ...]
    shown: tuple[int, ...] = ()  # the bears that the Guru knows
    hand_picked: bool = False


class TypedLine(Struct, frozen=True, omit_defaults=True):
    """What a line of chat put on the record, and its author can still take back."""

    number: int  # from 1 in each step
    seat: int
    statements: tuple[Statement, ...] = ()
    questions: tuple[Question, ...] = ()


class StepLeft(Struct, frozen=True, omit_defaults=True):
    """Enough of a step to go back to it: how long the record was, and what `enter` forgot."""

    phase: Phase
    step: int
    days: int
    polls: int  # on the last of those days
    nights: int
    ready: tuple[int, ...] = ()
    taps: tuple[Tap, ...] = ()
    speakers: tuple[int, ...] = ()
    named: tuple[int, ...] = ()
    prompted: tuple[int, ...] = ()
    extended_to: int | None = None


class Undoable(Struct, frozen=True, omit_defaults=True):
    """A command that the narrator can still take back, and what was there before it."""

    ticket: int  # the `value` of the "undo" that takes it back, so that a repeat takes back nothing more
    kind: str
    actor: int
    logged: bool = False  # it had events, so taking it back has one
    left: StepLeft | None = None  # if it ended a step

    # Before a command of the narrator's own.
    draft: Cast | None = None
    prompted: tuple[int, ...] = ()
    extended_to: int | None = None

    # Before a move entered for a seat.
    ready: bool = False
    ballot: tuple[int, Ballot] | None = None  # with its place among the ballots
    tap: Tap | None = None


class State(Struct, frozen=True, omit_defaults=True):
    settings: Settings
    mix: Mix
    phase: Phase
    step: int
    living: tuple[int, ...]
    cast: Cast  # only the narrator's draft while casting
    narrated: bool = False
    aloud: bool = False
    bots: tuple[int, ...] = ()
    days: tuple[Day, ...] = ()
    nights: tuple[Night, ...] = ()
    third_night_told: bool = False
    third_night_bear: int | None = None
    outcome: str | None = None
    learner: int | None = None  # the one person in a lesson
    deviceless: tuple[int, ...] = ()
    undoable: tuple[Undoable, ...] = ()  # the latest last
    aims: tuple[Tap, ...] = ()  # over days: where a dart would fly

    # The rest lasts for one step.
    extended_to: int | None = None
    minimum_passed: bool = False
    ready: tuple[int, ...] = ()
    taps: tuple[Tap, ...] = ()
    speakers: tuple[int, ...] = ()
    named: tuple[int, ...] = ()
    prompted: tuple[int, ...] = ()
    nudges: int = 0
    spoke_since_nudge: bool = False
    healer_taps: tuple[Tap, ...] = ()  # made in a Healer's step that was undone; they stand when it comes again
    typed: tuple[TypedLine, ...] = ()
    aiming: int | None = None  # is out, but counts among the living until the dart has flown

    @property
    def timed(self) -> bool:
        """Whether the site moves the game on. If not, the narrator does."""
        return not self.narrated or self.settings.narrator_timers

    @property
    def pacesetter(self) -> int | None:
        """The learner, while they play their own seat: no step ends without them."""
        return self.learner if self.learner in self.living and self.learner not in self.bots else None

    @property
    def today(self) -> Day:
        return self.days[-1]

    @property
    def poll(self) -> Poll:
        return self.today.polls[-1]

    @property
    def over_days(self) -> bool:
        return self.settings.is_over_days

    @property
    def open_poll(self) -> Poll | None:
        is_open = self.phase in BALLOTS_OPEN or (self.over_days and self.phase is Phase.DISCUSSION)
        return self.poll if is_open else None

    @property
    def accused(self) -> int | None:
        return poll.accused if (poll := self.open_poll) else None

    @property
    def quiet_days(self) -> int:
        """How many whole days and nights running, before today, put nobody out."""
        count = 0
        for day in reversed(self.days[:-1]):
            if day.voted_out is not None or day.killed is not None:
                break
            count += 1
        return count

    def living_with(self, role: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if self.cast.roles[seat] == role)

    def is_ghost(self, seat: int) -> bool:
        return 0 <= seat < self.mix.players and seat not in self.living

    def any_device(self, seats: Iterable[int]) -> bool:
        """Whether one of these seats sees its own view."""
        return not all(map(self.is_entered_by_narrator, seats))

    def is_entered_by_narrator(self, seat: int) -> bool:
        return seat in self.deviceless and seat not in self.bots

    def may_speak(self, seat: int) -> bool:
        """Whether a seat has a voice among the living now."""
        if self.phase is Phase.FINAL_WORDS:
            return seat == self.accused
        return seat in self.living and self.phase in (Phase.DISCUSSION, Phase.VOTE, Phase.RUNOFF)


Change = tuple[State, list[Event]]
Handler = Callable[[State, Command, Chance], Change]
Handlers = dict[str, tuple[Handler, tuple[Phase, ...]]]  # by kind of command, with the phases that take it


def public(kind: str, /, **data: Any) -> Event:
    return Event(kind, data)


def secret(kind: str, /, **data: Any) -> Event:
    return Event(kind, data, secret=True)


def paced(state: State) -> dict[str, bool]:
    """For the data of an event that is told otherwise over days."""
    return {"over_days": True} if state.over_days else {}


def enter(state: State, phase: Phase) -> State:
    """The next step, with everything that belonged to the last one forgotten."""
    return replace(
        state,
        phase=phase,
        step=state.step + 1,
        extended_to=None,
        minimum_passed=False,
        ready=(),
        taps=(),
        speakers=(),
        named=(),
        prompted=(),
        nudges=0,
        spoke_since_nudge=False,
        healer_taps=(),
        typed=(),
        aiming=None,
    )


def note_today(state: State, **changes: Any) -> State:
    return replace(state, days=(*state.days[:-1], replace(state.today, **changes)))


def note_tonight(state: State, **changes: Any) -> State:
    return replace(state, nights=(*state.nights[:-1], replace(state.nights[-1], **changes)))


def living_target(state: State, target: int | None) -> int:
    if target is None or target not in state.living:
        raise Refusal("bad_target", _("Choose a player who is still in the game."))
    return target


def begin_day(state: State) -> Change:
    day = Day(len(state.days) + 1, polls=(Poll(Phase.VOTE),) if state.over_days else ())
    event = public("day_began", day=day.number, **paced(state))
    return replace(enter(state, Phase.DISCUSSION), days=(*state.days, day)), [event]
