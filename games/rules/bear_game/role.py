"""What a role is to the rules. Each is one module in `roles/`, or is registered by another app."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.rules.bear_game.record import NIGHT, leaving_of, shown_out
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Change, Handlers, Night, State, Tap
from games.rules.chance import Chance
from games.rules.contract import Refusal
from games.rules.contract import gettext_noop as _

PACK = 20  # the place in the night at which the bears' pointing is counted


class Own(Struct, frozen=True):
    """A seat's own secrets."""

    role: str
    known_bears: tuple[int, ...] = ()  # for a bear all of them, itself included
    known_humans: tuple[int, ...] = ()
    third_night_told: bool = False  # the Guru has had the third night's answer, which is:
    third_night_bear: int | None = None  # one of known_bears, or None for "there is no other"
    tap: Tap | None = None  # this seat's choice in the present night step, the same for every role
    move: str = ""  # the kind of its move in that step, if it has one
    targets: tuple[int, ...] = ()  # whom that move may name
    hunch: int | None = None  # tonight's
    pointing: tuple[Tap, ...] = ()  # for a living bear in the bears' step: where each bear points
    night_targets: tuple[int | None, ...] = ()  # each past night alive: the bears' choice, or this seat's own
    findings: tuple[str | None, ...] = ()  # what each of those nights taught it
    commands: tuple[str, ...] = ()  # those of its role that are open now
    earlier_ballot: int | None = None  # in the poll before the open one
    aim: int | None = None  # over days: whom its dart would take


class Claim(Struct, frozen=True):
    """What someone may add when they say that they hold a role."""

    names_a_seat: bool = False
    must_name: bool = False
    may_name_self: bool = False
    findings: tuple[str, ...] = ()


class Role:
    key: str  # stored with matches, so it never changes
    title: str  # to be translated, like `not_cast`
    not_cast = ""  # tells a person narrating that nobody has this card yet
    is_house = True
    seats = 1
    is_bear = False  # what it counts as, in the status report and for the end
    side = "humans"  # whom it wins with; anything but "humans" or "bears" plays alone
    hides = False  # from the Guru, and leaves no tracks
    claim: Claim | None = Claim()
    commands: Handlers = {}  # its own, beside a night move
    shows_when_out = False
    ballots_once_shown = 1
    is_guardable_once_shown = True

    @property
    def is_showable(self) -> bool:
        """To the Guru."""
        return self.is_bear and not self.hides

    @property
    def commands_over_days(self) -> Handlers:
        """There, only the discussion and the bears' step are played."""
        return self.commands

    def misfit(self, mix: Mix) -> Refusal | None:
        """Why a cast with this role cannot be played."""
        return None

    def knows(self, state: State, seat: int, own: Own) -> Own:
        return own

    def may_command(self, state: State, seat: int) -> bool:
        """Whether to offer its `commands` now."""
        return True

    def at_dusk(self, state: State, chance: Chance) -> Change:
        """Called if the role is in the cast, whether or not it lives. So is `at_dawn`."""
        return state, []

    def at_dawn(self, state: State, chance: Chance) -> Change:
        return state, []

    def when_out(self, state: State, seat: int, go_on: Callable[[State], Change]) -> Change | None:
        """What comes in place of `leaving.remove`, which checks the end and then calls `go_on`."""
        return None

    def has_won(self, state: State, seat: int) -> bool:
        return state.outcome == self.side


@dataclass
class Dawn:
    """What the night's moves come to, as each is resolved in its place."""

    state: State
    kept_in: set[int] = field(default_factory=set)  # their moves have no effect
    left_tent: set[int] = field(default_factory=set)
    guarded: set[int] = field(default_factory=set)
    findings: dict[int, str] = field(default_factory=dict)


class NightRole(Role):
    """Chooses a player in the night's second step."""

    move: str  # the kind of its command
    event: str  # the secret event that logs it
    place: int  # at dawn, moves are resolved from the lowest
    bad_target: str  # to be translated; says whom `targets` leaves out
    finding_if_kept_in: str | None = None

    def targets(self, state: State, seat: int) -> tuple[int, ...]:
        return tuple(other for other in state.living if other != seat)

    def resolve(self, dawn: Dawn, seat: int, target: int) -> None:
        raise NotImplementedError

    def chosen(self, night: Night, seat: int) -> int | None:
        return next((tap.target for tap in night.moves if tap.seat == seat), None)

    def noted(self, night: Night, seat: int, target: int | None) -> Night:
        return replace(night, moves=with_tap(night.moves, seat, target))

    def knows(self, state: State, seat: int, own: Own) -> Own:
        nights = nights_lived(state, seat)
        findings = (next((found.what for found in night.findings if found.seat == seat), None) for night in nights)
        return replace(own, night_targets=tuple(self.chosen(night, seat) for night in nights), findings=tuple(findings))


ROLES: dict[str, Role] = {}
RoleT = TypeVar("RoleT", bound=type[Role])


def register(role: RoleT) -> RoleT:
    ROLES[role.key] = role()
    return role


def role_of(state: State, seat: int) -> Role:
    return ROLES[state.cast.roles[seat]]


def not_your_role() -> Refusal:
    return Refusal("not_your_role", _("Your role cannot do that."))


def bears_of(roles: Sequence[str]) -> tuple[int, ...]:
    return tuple(seat for seat, role in enumerate(roles) if ROLES[role].is_bear)


def living_bears(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.living if role_of(state, seat).is_bear)


def lone_winners(state: State) -> tuple[int, ...]:
    """Of a finished game: who won, though their side did not."""
    roles = enumerate(ROLES[key] for key in state.cast.roles)
    return tuple(seat for seat, role in roles if role.side != state.outcome and role.has_won(state, seat))


def night_roles(mix: Mix) -> list[NightRole]:
    """In the order of their places."""
    roles = (ROLES[key] for key in mix.special)
    return sorted((role for role in roles if isinstance(role, NightRole)), key=lambda role: role.place)


def roles_called(state: State) -> tuple[str, ...]:
    """In the second step: every role with a move, unless all can see that it is out."""
    out = shown_out(state.days, state.living)
    return tuple(role.key for role in night_roles(state.mix) if out.count(role.key) < role.seats)


def with_tap(taps: tuple[Tap, ...], seat: int, target: int | None) -> tuple[Tap, ...]:
    """In the order of the seats, with none for a seat that chose nobody."""
    kept = [tap for tap in taps if tap.seat != seat] + [Tap(seat, target)] * (target is not None)
    return tuple(sorted(kept, key=lambda tap: tap.seat))


def nights_lived(state: State, seat: int) -> tuple[Night, ...]:
    """The finished nights that the seat was alive for."""
    finished = state.nights[:-1] if state.phase in NIGHT else state.nights
    left = None if seat in state.living else leaving_of(state.days, seat)
    return finished[: left.day - 1 + left.at_night] if left else finished
