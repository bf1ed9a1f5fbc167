"""What moves the game from one step to the next: ready players, the clock, or the narrator."""

from msgspec.structs import replace

from games.rules.bear_game import casting, dart, dawn, pacing, talk, voting
from games.rules.bear_game.record import BALLOT_CALLS, NIGHT, Phase, leaders
from games.rules.bear_game.state import Change, State, begin_day, enter, living_target, public
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _


def _end_step(state: State, chance: Chance) -> Change:
    if state.phase is Phase.CHOOSING:
        return begin_day(state)
    if state.phase is Phase.DISCUSSION:
        return voting.call_vote(state)
    if state.phase in BALLOT_CALLS:
        return voting.close_ballot(state, chance)
    if state.phase is Phase.FINAL_WORDS:
        return voting.close_final_words(state, chance)
    if state.phase is Phase.BEARS:
        return dawn.close_bears_step(state, chance)
    if state.phase is Phase.DART:
        return dart.settle(state, None, chance)
    return dawn.dawn(state, chance)


def _enough_are_ready(state: State) -> bool:
    if not state.timed or state.phase not in (Phase.CHOOSING, Phase.DISCUSSION):
        return False
    people = [seat for seat in state.living if seat not in state.bots]
    if state.phase is Phase.CHOOSING or not people:
        return len(state.ready) == len(state.living)
    return 2 * sum(seat in state.ready for seat in people) > len(people)


def ready(state: State, command: Command, chance: Chance) -> Change:
    if command.actor in state.ready:
        return state, []
    state = replace(state, ready=tuple(sorted((*state.ready, command.actor))))
    return _end_step(state, chance) if _enough_are_ready(state) else (state, [])


def unready(state: State, command: Command, chance: Chance) -> Change:
    return replace(state, ready=tuple(seat for seat in state.ready if seat != command.actor)), []


def timeout(state: State, command: Command, chance: Chance) -> Change:
    if pacing.seconds(state) is None:
        raise Refusal("no_timer", _("No timer is running."))
    moves_on = state.timed and (state.pacesetter is None or state.pacesetter in state.ready)
    return _end_step(state, chance) if moves_on else (replace(state, minimum_passed=True), [])


def go_on(state: State, command: Command, chance: Chance) -> Change:
    if command.actor != state.pacesetter:
        raise Refusal("not_allowed", _("That move is not yours to make."))
    return _end_step(state, chance) if state.minimum_passed else (replace(state, ready=(command.actor,)), [])


def nudge(state: State, command: Command, chance: Chance) -> Change:
    if not pacing.takes_nudge(state):
        raise Refusal("no_timer", _("No timer is running."))
    return talk.nudge(state)


def reseat(state: State, command: Command, chance: Chance) -> Change:
    state = replace(state, bots=tuple(seat for seat in range(state.mix.players) if seat in command.seats))
    events = []
    if state.narrated and not command.value:
        events.append(public("site_took_over"))
        if state.phase is Phase.CASTING:
            # The draft may be half done, and its author knows it.
            state = replace(enter(state, Phase.CHOOSING), narrated=False)
            state, dealt = casting.deal(state, casting.shuffled_cast(state.mix, chance))
            return state, events + dealt
        state = replace(state, narrated=False, step=state.step + 1, extended_to=None, minimum_passed=False)
    all_voted = state.timed and state.phase in BALLOT_CALLS and len(state.poll.ballots) == len(state.living)
    state, after = _end_step(state, chance) if all_voted or _enough_are_ready(state) else (state, [])
    return state, events + after


def advance(state: State, command: Command, chance: Chance) -> Change:
    if state.phase in NIGHT and not state.minimum_passed:
        raise Refusal("too_soon", _("Night steps run their full time, so that nobody can tell who acted."))
    return _end_step(state, chance)


def grant_words(state: State, command: Command, chance: Chance) -> Change:
    if len(leaders(state.poll.ballots)) != 1:
        raise Refusal("no_leader", _("Nobody has the most votes yet."))
    return _end_step(state, chance)


def extend(state: State, command: Command, chance: Chance) -> Change:
    length = pacing.seconds(state)
    if length is None:
        raise Refusal("no_timer", _("No timer is running."))
    if command.value is None or not 0 < command.value <= pacing.LONGEST_STEP:
        message = _("Choose a number from %(low)d to %(high)d.")
        raise Refusal("out_of_range", message, low=length, high=pacing.LONGEST_STEP)
    if command.value <= length:
        return state, []
    return replace(state, extended_to=command.value), [public("extended", seconds=command.value - length)]


def prompt(state: State, command: Command, chance: Chance) -> Change:
    return talk.point_out(state, living_target(state, command.target))
