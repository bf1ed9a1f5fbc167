"""What the night comes to. The morning sounds the same whatever kept the bears from a kill."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from games.rules.bear_game import leaving
from games.rules.bear_game.record import HEALER, Phase, Report, cards_shown
from games.rules.bear_game.role import PACK, ROLES, Dawn, NightRole, living_bears, night_roles, role_of, roles_called
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import (
    QUIET_DAYS_TO_DRAW,
    Change,
    Finding,
    State,
    Tap,
    begin_day,
    enter,
    note_today,
    note_tonight,
    public,
    secret,
)
from games.rules.chance import Chance, pick
from games.rules.contract import Event

NIGHTS_BETWEEN_REPORTS = 3


def counts_at_dawn(mix: Mix) -> bool:
    """Whether a role's move comes before the bears' pointing is counted."""
    return any(role.place < PACK for role in night_roles(mix))


def most_pointed_at(pointing: Iterable[Tap]) -> list[int | None]:
    votes = Counter(pointed.target for pointed in pointing)
    ahead = (target for target in votes if votes[target] == max(votes.values()))
    return sorted(ahead, key=lambda target: -1 if target is None else target)


def _count_pointing(state: State, kept_in: set[int], chance: Chance) -> Change:
    ahead = most_pointed_at(tap for tap in state.nights[-1].pointing if tap.seat not in kept_in)
    target = pick(chance, ahead) if len(ahead) > 1 else next(iter(ahead), None)
    return note_tonight(state, attacked=target), [secret("attacked", target=target, by_lot=len(ahead) > 1)]


def count_bears_step(state: State, chance: Chance) -> Change:
    return (state, []) if counts_at_dawn(state.mix) else _count_pointing(state, set(), chance)


def close_bears_step(state: State, chance: Chance) -> Change:
    state, events = count_bears_step(state, chance)
    if called := roles_called(state):
        call = public("healer_called", **({} if called == (HEALER,) else {"roles": list(called)}))
        return replace(enter(state, Phase.HEALER), taps=state.healer_taps), [*events, call]
    state, morning = dawn(state, chance)
    return state, events + morning


def _resolve(dawn: Dawn, roles: Iterable[NightRole]) -> None:
    """Whoever is killed tonight has still made their move."""
    for role in roles:
        for seat in dawn.state.living_with(role.key):
            if (target := role.chosen(dawn.state.nights[-1], seat)) is None:
                continue
            if seat not in dawn.kept_in:
                role.resolve(dawn, seat, target)
            elif role.finding_if_kept_in:
                dawn.findings[seat] = role.finding_if_kept_in


def _resolve_night(state: State, chance: Chance) -> tuple[State, list[Event], int | None]:
    """Also gives who is killed."""
    dawn, roles = Dawn(state), night_roles(state.mix)
    _resolve(dawn, (role for role in roles if role.place < PACK))
    state, events = _count_pointing(state, dawn.kept_in, chance) if counts_at_dawn(state.mix) else (state, [])
    dawn.state, night = state, state.nights[-1]
    dawn.left_tent |= {tap.seat for tap in night.pointing if tap.target is not None} - dawn.kept_in
    _resolve(dawn, (role for role in roles if role.place >= PACK))
    findings = tuple(Finding(*found) for found in sorted(dawn.findings.items()))
    for found in findings:
        role = role_of(state, found.seat)
        assert isinstance(role, NightRole)
        target = role.chosen(night, found.seat)
        events.append(secret("found", seat=found.seat, role=role.key, target=target, finding=found.what))
    killed = night.attacked
    if killed is not None and killed in dawn.guarded and _is_guardable(state, killed):
        killed = None
        events.append(secret("saved", seat=night.attacked))
    return note_tonight(state, kept_in=tuple(sorted(dawn.kept_in)), findings=findings), events, killed


def _is_guardable(state: State, seat: int) -> bool:
    return role_of(state, seat).is_guardable_once_shown or seat not in cards_shown(state.days)


def dawn(state: State, chance: Chance) -> Change:
    events: list[Event] = []
    for key in state.mix.special:
        state, more = ROLES[key].at_dawn(state, chance)
        events += more
    state, more, killed = _resolve_night(state, chance)
    card = {} if killed is None else leaving.card_of(state, killed)
    events += [*more, public("morning", night=len(state.nights), killed=killed, **card)]
    if killed is None:
        state, more = begin_morning(state)
    else:
        state, more = leaving.put_out(note_today(state, killed=killed), killed, begin_morning)
    return state, events + more


def begin_morning(state: State) -> Change:
    """Once the night's dead are out."""
    quiet_days = 0 if state.today.leavings else state.quiet_days + 1
    if quiet_days == QUIET_DAYS_TO_DRAW:
        return leaving.finish(state, "draw")
    events = []
    if len(state.nights) % NIGHTS_BETWEEN_REPORTS == 0:
        bears = len(living_bears(state))
        report = Report(bears, len(state.living) - bears)
        state = note_today(state, report=report)
        events.append(public("status_report", bears=report.bears, humans=report.humans))
    if quiet_days == QUIET_DAYS_TO_DRAW - 1:
        events.append(public("draw_warning"))
    state, morning = begin_day(state)
    return state, events + morning
