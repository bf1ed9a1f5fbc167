"""A day and a night as one step each, for people who are never online together.

A day is a discussion with its ballots open, and the last call opens a second poll within it. A night is the bears'
step, in which every role has its move.
"""

from games.rules.bear_game import dawn, night, questions, voting
from games.rules.bear_game.record import Phase, Poll, leaders
from games.rules.bear_game.state import Change, Handler, State, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal, Step
from games.rules.contract import gettext_noop as _
from games.rules.dusk import HOUR, LEAST_ROUND

NIGHT_SECONDS = 12 * HOUR
LAST_CALL_SECONDS = 4 * HOUR  # before dusk
# After a whole night, and less an hour of summer time, the next dusk is under 12 hours away. It must still count.
LEAST_LATER_DAY = 8 * HOUR


def step(state: State) -> Step:
    today = len(state.days)
    if state.phase is Phase.BEARS:
        return Step(state.step, NIGHT_SECONDS, hushed=True, round=today, is_long=True)
    return Step(
        state.step,
        LEAST_ROUND if today == 1 else LEAST_LATER_DAY,
        awaited=() if state.mix.secret_ballots else yet_to_choose(state),
        round=today,
        is_long=True,
        until_dusk=True,
        nudge_before=None if _is_past_last_call(state) else LAST_CALL_SECONDS,
        asked=questions.bots_asked(state),
        leading=_leading(state),
    )


def yet_to_choose(state: State) -> tuple[int, ...]:
    chosen = {choice.seat for choice in (state.taps if state.phase is Phase.BEARS else state.poll.ballots)}
    return tuple(seat for seat in state.living if seat not in chosen)


def _is_past_last_call(state: State) -> bool:
    return state.poll.phase is Phase.FINAL_WORDS


def _leading(state: State) -> tuple[int, ...]:
    """Secret ballots are counted in public once, at the last call. Before it, a tie has no leader."""
    if _is_past_last_call(state):
        return leaders((state.today.polls[-2] if state.mix.secret_ballots else state.poll).ballots)
    ahead = () if state.mix.secret_ballots else leaders(state.poll.ballots)
    return ahead if len(ahead) == 1 else ()


def accused(state: State) -> tuple[int, ...]:
    """Unlike `Poll.accused`, this follows the ballots after the last call."""
    return _leading(state) if state.open_poll and _is_past_last_call(state) else ()


def last_call(state: State, command: Command, chance: Chance) -> Change:
    if _is_past_last_call(state):
        raise Refusal("no_timer", _("No timer is running."))
    ballots = state.poll.ballots
    ahead = leaders(ballots)
    poll = Poll(Phase.FINAL_WORDS, ballots, accused=ahead[0] if len(ahead) == 1 else None)
    event = public("last_call", leaders=list(ahead), tally=voting.counts(state))
    return note_today(state, polls=(*state.today.polls, poll)), [event]


def timeout(state: State, command: Command, chance: Chance) -> Change:
    return _end_night(state, chance) if state.phase is Phase.BEARS else _end_day(state, chance)


def _end_day(state: State, chance: Chance) -> Change:
    ahead = leaders(state.poll.ballots)
    if not ahead:
        state, events = night.begin_night(state, chance)
        return state, [public("nobody_out", over_days=True), *events]
    if len(ahead) == 1:
        return voting.vote_out(state, ahead[0], chance)
    out, lot = voting.draw_lot(ahead, chance)
    state, events = voting.vote_out(state, out, chance)
    return state, [lot, *events]


def _end_night(state: State, chance: Chance) -> Change:
    state, events = dawn.count_bears_step(state, chance)
    state, morning = dawn.dawn(state, chance)
    return state, events + morning


def until_all_have_chosen(choose: Handler) -> Handler:
    def handle(state: State, command: Command, chance: Chance) -> Change:
        state, events = choose(state, command, chance)
        state, morning = (state, []) if yet_to_choose(state) else _end_night(state, chance)
        return state, events + morning

    return handle
