"""The day's talk: one-tap statements, the names that come up, and prompts for a silent table."""

from typing import Any

from msgspec.structs import replace

from games.rules.bear_game.record import (
    ATTACKS,
    REASONS_ABOUT_A_SEAT,
    Phase,
    Reason,
    Saying,
    Statement,
    Trust,
    claimed_role,
)
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.state import Change, State, living_target, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

STATEMENTS_PER_STEP = 6  # for each seat
STEPS_IN_A_DAY = 3  # discussion, vote and final words, which over days are one


def read_reason(state: State, command: Command) -> tuple[Reason | None, int | None]:
    if not command.option:
        return None, None
    if command.option not in tuple(Reason):
        raise Refusal("bad_reason", _("Choose one of the listed reasons."))
    reason = Reason(command.option)
    return reason, read_about(state, command)


def read_about(state: State, command: Command) -> int | None:
    """The further seat that a command's reason mentions, if it is one that does."""
    if command.option not in REASONS_ABOUT_A_SEAT:
        return None
    if command.value is None or not 0 <= command.value < state.mix.players:
        raise Refusal("bad_reason", _("Choose the player whom that reason is about."))
    return command.value


def allowance(state: State, for_each_step: int) -> int:
    return for_each_step * STEPS_IN_A_DAY if state.over_days else for_each_step


def statements_left(state: State, seat: int) -> int:
    made = sum(said.seat == seat and said.step == state.step for said in state.today.statements)
    return allowance(state, STATEMENTS_PER_STEP) - made


def any_seat(state: State, seat: int | None) -> int:
    if seat is None or not 0 <= seat < state.mix.players:
        raise Refusal("bad_target", _("Choose a player at this table."))
    return seat


def another(command: Command, target: int) -> int:
    if target == command.actor:
        raise Refusal("own_seat", _("Choose someone other than yourself."))
    return target


def _read_claim(state: State, command: Command, role: str, *, typed: bool) -> Statement:
    """It may name someone who is out: a Guru's dead bear tells the table how many are left."""
    claim = ROLES[role].claim if role in state.mix.special else None
    if claim is None:
        raise Refusal("bad_role", _("That role is not in this game."))
    said = Statement(state.step, command.actor, str(command.kind))
    if not claim.names_a_seat or (command.target is None and (typed or not claim.must_name)):
        return said
    target = any_seat(state, command.target)
    finding = command.option if command.option in claim.findings else None
    return replace(said, target=target if claim.may_name_self else another(command, target), finding=finding)


def require_voice(state: State, seat: int) -> None:
    if not state.may_speak(seat):
        raise Refusal("silence", _("Only the accused speaks during final words."))


def given(**data: Any) -> dict[str, Any]:
    """For an event's data, of which released records have no such keys."""
    return {key: value for key, value in data.items() if value is not None}


def worded(command: Command) -> dict[str, list[int]]:
    """Only bots choose their words."""
    return given(wording=list(command.wording) or None)


def statement_of(state: State, command: Command, *, typed: bool = False) -> Statement:
    require_voice(state, command.actor)
    if (role := claimed_role(command.kind)) is not None:
        return _read_claim(state, command, role, typed=typed)
    kind, target = Saying(command.kind).value, living_target(state, command.target)
    if kind == Saying.DEFEND:
        return Statement(state.step, command.actor, kind, target)
    return Statement(state.step, command.actor, kind, another(command, target), *read_reason(state, command))


def put_on_record(state: State, said: Statement) -> State:
    """The same state for a repeat."""
    if said in state.today.statements:
        return state
    if statements_left(state, said.seat) <= 0:
        raise Refusal("said_enough", _("You have used all your statements for now."))
    state = note_today(state, statements=(*state.today.statements, said))
    return heard(
        state, said.seat, (said.target,) if said.target is not None and said.kind in (*ATTACKS, Saying.DEFEND) else ()
    )


def say(state: State, command: Command, chance: Chance) -> Change:
    said = statement_of(state, command)
    after = put_on_record(state, said)
    if after is state:
        return state, []
    reason, about = said.reason and said.reason.value, said.about
    if said.kind == Saying.DEFEND and command.option in tuple(Trust):
        reason, about = command.option, read_about(state, command)
    data = {"seat": said.seat, "saying": said.kind, "target": said.target, "reason": reason, "about": about}
    return after, [public("said", **data, **given(finding=said.finding), **worded(command))]


def heard(state: State, seat: int | None, mentioned: tuple[int, ...]) -> State:
    """Note that a seat spoke in the discussion, and whose names came up."""
    if state.phase is not Phase.DISCUSSION or seat is None or seat not in state.living:
        return state
    others = [other for other in mentioned if other in state.living and other != seat]
    return replace(
        state,
        speakers=tuple(dict.fromkeys((*state.speakers, seat))),
        named=tuple(dict.fromkeys((*state.named, *others))),
        spoke_since_nudge=True,
    )


def chatted(state: State, seat: int | None, mentioned: tuple[int, ...]) -> State:
    """Any typed line counts as having spoken."""
    if seat is not None and state.may_speak(seat) and seat not in state.today.chatted:
        state = note_today(state, chatted=(*state.today.chatted, seat))
    return heard(state, seat, mentioned)


def talked(state: State, command: Command, chance: Chance) -> Change:
    return chatted(state, command.target, command.seats), []


def point_out(state: State, seat: int) -> Change:
    if state.prompted[-1:] == (seat,):
        return state, []
    prompted = (*(other for other in state.prompted if other != seat), seat)
    return replace(state, prompted=prompted), [public("prompted", seat=seat)]


def nudge(state: State) -> Change:
    silent = not state.spoke_since_nudge
    state = replace(state, nudges=state.nudges + 1, spoke_since_nudge=False)
    return point_out(state, _most_overlooked(state)) if silent else (state, [])


def _most_overlooked(state: State) -> int:
    """Whoever has had the least attention today, starting from a different place at the table each day."""
    start = state.step * 5 % len(state.living)
    circle = state.living[start:] + state.living[:start]
    last_prompt = {seat: order for order, seat in enumerate(state.prompted)}
    return min(circle, key=lambda seat: (last_prompt.get(seat, -1), seat in state.speakers, seat in state.named))
