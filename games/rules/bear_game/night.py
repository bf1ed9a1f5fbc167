"""What everyone chooses in the dark. Nothing public here depends on any of it."""

from msgspec.structs import replace

from games.rules.bear_game.record import Phase
from games.rules.bear_game.role import ROLES, NightRole, living_bears, not_your_role, role_of, with_tap
from games.rules.bear_game.state import (
    Change,
    Night,
    State,
    Tap,
    enter,
    living_target,
    note_tonight,
    paced,
    public,
    secret,
)
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

POINT = "point"
HUNCH = "hunch"


def begin_night(state: State, chance: Chance) -> Change:
    state = replace(enter(state, Phase.BEARS), nights=(*state.nights, Night()))
    events = [public("night_began", night=len(state.nights), **paced(state))]
    for key in state.mix.special:
        state, more = ROLES[key].at_dusk(state, chance)
        events += more
    return state, events


def move_of(state: State, seat: int) -> tuple[str, tuple[int, ...]]:
    """The kind of a living seat's move in this step, or nothing, and whom it may name."""
    role = role_of(state, seat)
    if state.phase is Phase.BEARS and role.is_bear:
        return POINT, tuple(other for other in state.living if not role_of(state, other).is_bear)
    if isinstance(role, NightRole) and _calls_the_rest(state):
        return role.move, role.targets(state, seat)
    return "", ()


def _calls_the_rest(state: State) -> bool:
    """Whether this is the step for every move but the bears'."""
    return state.phase is (Phase.BEARS if state.over_days else Phase.HEALER)


def pick(state: State, command: Command, chance: Chance) -> Change:
    """The one night move that looks the same for every role, and so is never refused for a role."""
    is_a_hunch = command.option == HUNCH and may_name_a_hunch(state, command.actor)
    return hunch(state, command, chance) if is_a_hunch else _tap(state, command)


def _tap(state: State, command: Command) -> Change:
    return _choose(state, Tap(command.actor, None if command.target is None else living_target(state, command.target)))


def restore_tap(state: State, seat: int, earlier: Tap | None) -> State:
    """Give a seat the choice that it had before in this step, which may be none."""
    state, role = replace(state, taps=tuple(tap for tap in state.taps if tap.seat != seat)), role_of(state, seat)
    if state.phase is Phase.BEARS:
        state = note_tonight(state, pointing=tuple(tap for tap in state.nights[-1].pointing if tap.seat != seat))
    elif isinstance(role, NightRole):
        state = _note_move(state, role, seat, None)
    return _choose(state, earlier)[0] if earlier else state


def _note_move(state: State, role: NightRole, seat: int, target: int | None) -> State:
    return replace(state, nights=(*state.nights[:-1], role.noted(state.nights[-1], seat, target)))


def _choose(state: State, chosen: Tap) -> Change:
    """A tap on someone whom the seat's move cannot name takes that move back."""
    seat, target = chosen.seat, chosen.target
    if chosen in state.taps:
        return state, []
    state = replace(state, taps=(*(other for other in state.taps if other.seat != seat), chosen))
    role = role_of(state, seat)
    if state.phase is Phase.BEARS and role.is_bear:
        others = tuple(other for other in state.nights[-1].pointing if other.seat != seat)
        if target in living_bears(state):
            return note_tonight(state, pointing=others), []
        return note_tonight(state, pointing=(*others, chosen)), [secret("pointed", seat=seat, target=target)]
    if isinstance(role, NightRole) and _calls_the_rest(state):
        target = target if target in role.targets(state, seat) else None
        return _note_move(state, role, seat, target), [secret(role.event, seat=seat, target=target)]
    return state, []


def point(state: State, command: Command, chance: Chance) -> Change:
    bears = living_bears(state)
    if command.actor not in bears:
        raise not_your_role()
    if command.target in bears:
        raise Refusal("bad_target", _("Bears point at a human, or at nobody."))
    return _tap(state, command)


def move(state: State, command: Command, chance: Chance) -> Change:
    role = role_of(state, command.actor)
    assert isinstance(role, NightRole)
    if living_target(state, command.target) not in role.targets(state, command.actor):
        raise Refusal("bad_target", role.bad_target)
    return _tap(state, command)


def may_name_a_hunch(state: State, seat: int) -> bool:
    return not move_of(state, seat)[0] and not state.is_entered_by_narrator(seat)


def hunch(state: State, command: Command, chance: Chance) -> Change:
    """One for each night, which changes nothing. A tap on oneself or on nobody takes it back."""
    seat = command.actor
    if not may_name_a_hunch(state, seat):
        raise not_your_role()
    state, _none = _tap(state, command)
    target = None if command.target == seat else command.target
    return note_tonight(state, hunches=with_tap(state.nights[-1].hunches, seat, target)), []
