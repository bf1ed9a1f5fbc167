"""The bot that reasons: it speaks first, then votes or acts, and says it is ready when it has no more to say."""

from games.bots.bear_game import nightfall, speech, suspects
from games.bots.bear_game.mind import Mind, Skill
from games.rules.bear_game.record import Poll
from games.rules.bear_game.view import View
from games.rules.contract import Command

SECOND_THOUGHTS = 0.05  # how much better another suspect must look before a ballot changes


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
        if statement := speech.speak(mind):
            return statement
        if view.poll:
            return _vote(mind, view.poll)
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
        if gain < SECOND_THOUGHTS:
            return None
    return suspects.with_reason(mind, "vote", choice)


def _may_reconsider(mind: Mind, poll: Poll, current: int) -> bool:
    """Once in each speech, and only after the accused has said something."""
    if poll.accused is None or current != _ballot(mind.view.days[-1].polls[-2], mind.seat):
        return False
    return bool(mind.said_today) and mind.said_today[-1].step == mind.view.step
