"""From the call for the vote, through runoff and final words, to who is out."""

from msgspec.structs import replace

from games.rules.bear_game import leaving
from games.rules.bear_game.night import begin_night
from games.rules.bear_game.record import BALLOT_CALLS, Ballot, Phase, Poll, cards_shown, leaders, tally
from games.rules.bear_game.role import role_of
from games.rules.bear_game.state import Change, State, enter, living_target, note_today, public
from games.rules.bear_game.talk import read_reason, worded
from games.rules.chance import Chance, pick
from games.rules.contract import Command, Event, Refusal
from games.rules.contract import gettext_noop as _


def _open(state: State, poll: Poll) -> State:
    return note_today(enter(state, poll.phase), polls=(*state.today.polls, poll))


def _calls(state: State, phase: Phase) -> int:
    return sum(poll.phase is phase for poll in state.today.polls)


def counts(state: State) -> list[list[int]]:
    return [list(pair) for pair in tally(state.poll.ballots)]


def call_vote(state: State) -> Change:
    event = public("vote_called", named=list(state.named), again=bool(state.today.polls))
    return replace(_open(state, Poll(Phase.VOTE)), named=state.named), [event]


def vote(state: State, command: Command, chance: Chance) -> Change:
    poll, target = state.poll, living_target(state, command.target)
    if target == command.actor:
        raise Refusal("own_seat", _("Choose someone other than yourself."))
    if poll.candidates and target not in poll.candidates:
        raise Refusal("not_in_runoff", _("The runoff is only between the tied players."))
    reason, about = read_reason(state, command)
    previous = next((ballot.target for ballot in poll.ballots if ballot.seat == command.actor), None)
    if previous == target:
        return state, []
    others = (ballot for ballot in poll.ballots if ballot.seat != command.actor)
    ballots = (*others, Ballot(command.actor, target, reason, about, _weight(state, command.actor)))
    state = _with_ballots(state, ballots)
    data = {"seat": command.actor, "target": target, "previous": previous, "reason": reason and reason.value}
    cast = Event("voted", data | {"about": about} | worded(command), secret=state.mix.secret_ballots)
    if state.timed and state.phase in BALLOT_CALLS and len(ballots) == len(state.living):
        state, events = close_ballot(state, chance)
        return state, [cast, *events]
    return state, [cast]


def _weight(state: State, seat: int) -> int:
    return role_of(state, seat).ballots_once_shown if seat in cards_shown(state.days) else 1


def _with_ballots(state: State, ballots: tuple[Ballot, ...]) -> State:
    return note_today(state, polls=(*state.today.polls[:-1], replace(state.poll, ballots=ballots)))


def reweigh(state: State) -> State:
    """Over days, a card may be shown after its holder has voted."""
    if (poll := state.open_poll) is None:
        return state
    return _with_ballots(state, tuple(replace(each, weight=_weight(state, each.seat)) for each in poll.ballots))


def close_ballot(state: State, chance: Chance) -> Change:
    ahead = leaders(state.poll.ballots)
    if len(ahead) == 1:
        return _give_final_words(state, ahead[0])
    if state.phase is Phase.RUNOFF:
        accused, lot = draw_lot(ahead or state.poll.candidates, chance)
        state, events = _give_final_words(state, accused)
        return state, [lot, *events]
    if ahead:
        event = public("runoff_called", candidates=list(ahead), tally=counts(state))
        return _open(state, Poll(Phase.RUNOFF, candidates=ahead)), [event]
    if _calls(state, Phase.VOTE) == 1:
        return call_vote(state)
    state, events = begin_night(state, chance)
    return state, [public("nobody_out"), *events]


def draw_lot(among: tuple[int, ...], chance: Chance) -> tuple[int, Event]:
    seat = pick(chance, among)
    return seat, public("lot_drawn", among=list(among), seat=seat)


def _give_final_words(state: State, accused: int) -> Change:
    event = public("final_words", seat=accused, speech=_calls(state, Phase.FINAL_WORDS) + 1, tally=counts(state))
    return _open(state, Poll(Phase.FINAL_WORDS, state.poll.ballots, accused=accused)), [event]


def close_final_words(state: State, chance: Chance) -> Change:
    ahead, speaker = leaders(state.poll.ballots), state.poll.accused
    events = []
    if speaker is not None and (not ahead or speaker in ahead):
        out = speaker
    elif len(ahead) > 1:
        out, lot = draw_lot(ahead, chance)
        events.append(lot)
    elif _calls(state, Phase.FINAL_WORDS) == 1:
        return _give_final_words(state, ahead[0])
    else:
        out = ahead[0]
    state, after = vote_out(state, out, chance)
    return state, events + after


def vote_out(state: State, seat: int, chance: Chance) -> Change:
    event = public("voted_out", seat=seat, tally=counts(state), **leaving.card_of(state, seat))
    state, after = leaving.put_out(note_today(state, voted_out=seat), seat, lambda left: begin_night(left, chance))
    return state, [event, *after]
