"""The bot that reasons: it answers, speaks, then votes or acts, and says it is ready when it has no more to say."""

from games.bots.bear_game import answers, nightfall, speech, suspects, wording
from games.bots.bear_game.mind import Mind, Skill
from games.rules.bear_game.record import Poll, Saying
from games.rules.bear_game.view import View
from games.rules.contract import Command


class ThinkingBot:
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def __call__(self, view: View, seat: int, seed: int) -> Command | None:
        if view.own is None or not view.actions:
            return None
        mind = Mind(view, view.own, seat, seed, self.skill)
        if "point" in view.actions:
            return nightfall.point(mind)
        if "protect" in view.actions:
            return nightfall.protect(mind)
        if spoken := answers.answer(mind) or speech.speak(mind) or (view.poll and _vote(mind, view.poll)):
            return wording.worded(mind, spoken)
        return mind.command("ready") if "ready" in view.actions else None


def _ballot(poll: Poll, seat: int) -> int | None:
    return next((ballot.target for ballot in poll.ballots if ballot.seat == seat), None)


def _vote(mind: Mind, poll: Poll) -> Command | None:
    current = _ballot(poll, mind.seat)
    if current is not None and not _may_reconsider(mind, poll, current):
        return None
    choice = suspects.prime_suspect(mind, [seat for seat in poll.candidates or mind.others if seat != mind.seat])
    if current is not None:
        gain = suspects.appeal_with_tally(mind, choice) - suspects.appeal_with_tally(mind, current)
        if gain < mind.manner.doubt:
            return None
    return suspects.with_reason(mind, "vote", choice)


def _may_reconsider(mind: Mind, poll: Poll, current: int) -> bool:
    """In a vote, after a Guru's claim. In final words once in each speech, after the accused has said something."""
    if poll.accused is None:
        return any(said.step == mind.view.step and said.kind is Saying.CLAIM_GURU for said in mind.said_today)
    if current != _ballot(mind.view.days[-1].polls[-2], mind.seat):
        return False
    return bool(mind.said_today) and mind.said_today[-1].step == mind.view.step
