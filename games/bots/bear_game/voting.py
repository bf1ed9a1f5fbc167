"""A bot's ballot, and what it takes to change it."""

from msgspec.structs import replace

from games.bots.bear_game import reasons, suspects
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Phase, Poll, Reason, Saying
from games.rules.contract import Command

FOLLOWS = 0.9  # how often a bot that goes with the camp spares a claimant once another has


def vote(mind: Mind, poll: Poll) -> Command | None:
    current = next((ballot.target for ballot in poll.ballots if ballot.seat == mind.seat), None)
    if current is not None and not _may_reconsider(mind, poll, current):
        return None
    choice = suspects.prime_suspect(mind, [seat for seat in poll.candidates or mind.others if seat != mind.seat])
    if current is None:
        return suspects.with_reason(mind, "vote", choice)
    if suspects.appeal_with_tally(mind, choice) - suspects.appeal_with_tally(mind, current) < mind.manner.doubt:
        return None
    ballot = suspects.with_reason(mind, "vote", choice)
    if ballot.option in (Reason.HUNCH, Reason.AGREE_WITH, Reason.QUIET) and reasons.believes(mind, current):
        return replace(ballot, option=Reason.SPARING.value, value=current)
    return None if ballot.option == Reason.HUNCH else ballot


def _may_reconsider(mind: Mind, poll: Poll, current: int) -> bool:
    """In a vote, after a claim that bears on it. In final words once in each speech, after the accused has spoken."""
    now = [said for said in mind.said_today if said.step == mind.view.step]
    if poll.phase is not Phase.FINAL_WORDS:
        return any(said.kind == Saying.CLAIM_GURU or (said.role and said.seat == current) for said in now)
    if current != mind.own.earlier_ballot or not now:
        return False
    return current != poll.accused or not any(said.role for said in now) or _is_swayed(mind, poll)


def _is_swayed(mind: Mind, poll: Poll) -> bool:
    """By a claim in final words, which is what any cornered bear would make."""
    before = dict(mind.view.days[-1].polls[-2].tally)
    is_losing_votes = any(seat == poll.accused and votes < before.get(seat, 0) for seat, votes in poll.tally)
    credulity = FOLLOWS if mind.manner.herd > 1 and is_losing_votes else mind.manner.credulity
    return mind.luck("swayed", mind.view.step) < credulity
