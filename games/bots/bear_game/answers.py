"""A bot's answers. Its reasons are those of its cover story, so a bear's sound like anyone's."""

from msgspec.structs import replace

from games.bots.bear_game import reasons, suspects
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Saying, Statement, Topic
from games.rules.contract import Command


def answer(mind: Mind) -> Command | None:
    for question in mind.view.days[-1].questions if mind.view.days else ():
        kind = f"answer_{question.topic}"
        if question.target != mind.seat or question.answered or kind not in mind.view.actions:
            continue
        if question.topic is Topic.ROLE:
            return mind.command(kind)
        stance = _stance_in_question(mind, question.seat) if question.topic is Topic.WHY else None
        if stance is None or stance.target is None:
            return suspects.with_reason(mind, kind, suspects.prime_suspect(mind, mind.others))
        if stance.kind is Saying.DEFEND:
            trust, about = reasons.to_trust(mind, stance.target)
            return replace(mind.command(kind, stance.target), option=trust.value, value=about)
        if not reasons.still_true(mind, stance.target, stance.reason, stance.about):
            return suspects.with_reason(mind, kind, stance.target)
        return replace(mind.command(kind, stance.target), option=str(stance.reason), value=stance.about)
    return None


def _stance_in_question(mind: Mind, asker: int) -> Statement | None:
    """What "why?" is about: the bot's attack on whoever asks if it made one today, or else its latest stance."""
    for day in reversed(mind.view.days):
        taken = [said for said in day.statements if said.seat == mind.seat and said.kind is not Saying.CLAIM_HEALER]
        taken += [
            Statement(0, mind.seat, Saying.ACCUSE, ballot.target, ballot.reason, ballot.about)
            for poll in day.polls
            for ballot in poll.ballots
            if ballot.seat == mind.seat
        ]
        taken = [said for said in taken if said.target in mind.others]
        on_asker = [said for said in taken if said.target == asker and said.kind is not Saying.DEFEND]
        if taken:
            return (on_asker or taken)[-1]
    return None
