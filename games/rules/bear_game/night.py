"""From dusk to the morning report. Nothing public here depends on what anyone did in the dark."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from games.rules.bear_game.record import NIGHT, Phase, Report, Role
from games.rules.bear_game.state import (
    QUIET_DAYS_TO_DRAW,
    Change,
    Night,
    State,
    Tap,
    begin_day,
    enter,
    finish,
    living_target,
    note_today,
    public,
    remove,
    secret,
)
from games.rules.chance import Chance, pick
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

GURU_NIGHT = 3
NIGHTS_BETWEEN_REPORTS = 3


def note_tonight(state: State, **changes: Any) -> State:
    return replace(state, nights=(*state.nights[:-1], replace(state.nights[-1], **changes)))


def begin_night(state: State, chance: Chance) -> Change:
    state = replace(enter(state, Phase.BEARS), nights=(*state.nights, Night()))
    fell = public("night_began", night=len(state.nights))
    # A person narrating has until dawn to choose the Guru's bear.
    state, events = (state, []) if state.narrated else _draw_third_night_bear(state, chance)
    return state, [fell, *events]


def tap(state: State, command: Command, chance: Chance) -> Change:
    """The one night move that looks the same for every role, and so is never refused for a role."""
    return _choose(state, Tap(command.actor, None if command.target is None else living_target(state, command.target)))


def restore_tap(state: State, seat: int, earlier: Tap | None) -> State:
    """Give a seat the choice that it had before in this step, which may be none."""
    state = replace(state, taps=tuple(tap for tap in state.taps if tap.seat != seat))
    if state.phase is Phase.BEARS:
        state = note_tonight(state, pointing=tuple(tap for tap in state.nights[-1].pointing if tap.seat != seat))
    elif state.cast.roles[seat] is Role.HEALER:
        state = note_tonight(state, protected=None)
    return _choose(state, earlier)[0] if earlier else state


def _choose(state: State, chosen: Tap) -> Change:
    seat, target = chosen.seat, chosen.target
    if chosen in state.taps:
        return state, []
    state = replace(state, taps=(*(other for other in state.taps if other.seat != seat), chosen))
    role = state.cast.roles[seat]
    if state.phase is Phase.HEALER and role is Role.HEALER:
        return note_tonight(state, protected=target), [secret("protected", seat=seat, target=target)]
    if state.phase is Phase.BEARS and role is Role.BEAR:
        others = tuple(other for other in state.nights[-1].pointing if other.seat != seat)
        if target in state.living_with(Role.BEAR):
            return note_tonight(state, pointing=others), []
        return note_tonight(state, pointing=(*others, chosen)), [secret("pointed", seat=seat, target=target)]
    return state, []


def point(state: State, command: Command, chance: Chance) -> Change:
    bears = state.living_with(Role.BEAR)
    if command.actor not in bears:
        raise Refusal("not_your_role", _("Your role cannot do that."))
    if command.target in bears:
        raise Refusal("bad_target", _("Bears point at a human, or at nobody."))
    return tap(state, command, chance)


def protect(state: State, command: Command, chance: Chance) -> Change:
    if state.cast.roles[command.actor] is not Role.HEALER:
        raise Refusal("not_your_role", _("Your role cannot do that."))
    living_target(state, command.target)
    return tap(state, command, chance)


def close_bears_step(state: State, chance: Chance) -> Change:
    votes = Counter(pointed.target for pointed in state.nights[-1].pointing)
    ahead = sorted(
        (target for target in votes if votes[target] == max(votes.values())),
        key=lambda target: -1 if target is None else target,
    )
    target = pick(chance, ahead) if len(ahead) > 1 else next(iter(ahead), None)
    state = note_tonight(state, attacked=target)
    chose = secret("attacked", target=target, by_lot=len(ahead) > 1)
    if state.mix.healer:
        return replace(enter(state, Phase.HEALER), taps=state.healer_taps), [chose, public("healer_called")]
    state, events = dawn(state, chance)
    return state, [chose, *events]


def dawn(state: State, chance: Chance) -> Change:
    state, events = _draw_third_night_bear(state, chance)
    number, night = len(state.nights), state.nights[-1]
    killed = None if night.attacked == night.protected else night.attacked
    if killed is None and night.attacked is not None:
        events.append(secret("saved", seat=night.attacked))
    events.append(public("morning", night=number, killed=killed))
    if killed is not None:
        state, ending = remove(note_today(state, killed=killed), killed)
        if state.outcome:
            return state, events + ending
    quiet_days = state.quiet_days + 1 if killed is None and state.today.voted_out is None else 0
    if quiet_days == QUIET_DAYS_TO_DRAW:
        state, ending = finish(state, "draw")
        return state, events + ending
    if number % NIGHTS_BETWEEN_REPORTS == 0:
        bears = len(state.living_with(Role.BEAR))
        report = Report(bears, len(state.living) - bears)
        state = note_today(state, report=report)
        events.append(public("status_report", bears=report.bears, humans=report.humans))
    if quiet_days == QUIET_DAYS_TO_DRAW - 1:
        events.append(public("draw_warning"))
    state, morning = begin_day(state)
    return state, events + morning


def third_night_choices(state: State) -> tuple[int, ...] | None:
    """The bears that the Guru could be shown now, or None if no showing is due."""
    due = state.mix.third_night and state.phase in NIGHT and len(state.nights) == GURU_NIGHT
    if not due or state.third_night_told or not state.living_with(Role.GURU):
        return None
    return tuple(bear for bear in state.living_with(Role.BEAR) if bear not in state.cast.shown)


def _tell_guru(state: State, bear: int | None) -> Change:
    return replace(state, third_night_told=True, third_night_bear=bear), [secret("guru_shown", seat=bear)]


def _draw_third_night_bear(state: State, chance: Chance) -> Change:
    choices = third_night_choices(state)
    if choices is None:
        return state, []
    return _tell_guru(state, pick(chance, choices) if choices else None)


def give_bear(state: State, command: Command, chance: Chance) -> Change:
    choices = third_night_choices(state)
    if choices is None:
        raise Refusal("wrong_phase", _("The Guru is not due another bear now."))
    if command.target not in (choices or (None,)):
        raise Refusal("not_a_bear", _("Choose a living bear whom the Guru does not know."))
    return _tell_guru(state, command.target)
