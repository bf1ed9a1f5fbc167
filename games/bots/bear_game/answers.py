"""A bot's answers. Its reasons are those of its cover story, so a bear's sound like anyone's."""

from collections.abc import Collection

from msgspec.structs import replace

from games.bots.bear_game import reasons, suspects
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.questions import OPINIONS
from games.rules.bear_game.record import ATTACKS, BALLOT_CALLS, Question, Saying, Statement, Topic
from games.rules.contract import Command


def answer(mind: Mind) -> Command | None:
    """What is left over from the discussion waits until the ballots are in, or it could crowd them out."""
    view = mind.view
    for question in view.days[-1].questions if view.days else ():
        kind = f"answer_{question.topic}"
        can_wait = view.phase in BALLOT_CALLS and question.step != view.step and view.voted < len(view.living) - 1
        if question.target == mind.seat and not question.answered and kind in view.actions and not can_wait:
            is_opinion = question.topic in OPINIONS and question.about != mind.seat
            return _opinion(mind, kind, question) if is_opinion else mind.command(kind)
    return None


def _opinion(mind: Mind, kind: str, question: Question) -> Command:
    about = question.about
    stance = None
    if question.topic is Topic.WHY:
        stance = _stance_in_question(mind, question.seat, mind.others if about is None else (about,))
    if stance and stance.target is not None:
        if stance.kind == Saying.DEFEND:
            return suspects.with_trust(mind, kind, stance.target)
        if reasons.still_true(mind, stance.target, stance.reason, stance.about):
            return replace(mind.command(kind, stance.target, str(stance.reason)), value=stance.about)
        return suspects.with_reason(mind, kind, stance.target)
    if about is None:
        return suspects.with_reason(mind, kind, suspects.prime_suspect(mind, mind.others))
    return (suspects.with_reason if suspects.doubts(mind, about) else suspects.with_trust)(mind, kind, about)


def _stance_in_question(mind: Mind, asker: int, among: Collection[int]) -> Statement | None:
    """What "why?" is about: the bot's attack on whoever asks if it made one today, or else its latest stance."""
    for day in reversed(mind.view.days):
        taken = [said for said in day.statements if said.seat == mind.seat and said.kind in (*ATTACKS, Saying.DEFEND)]
        taken += [
            Statement(0, mind.seat, Saying.ACCUSE, ballot.target, ballot.reason, ballot.about)
            for poll in day.polls
            for ballot in poll.ballots
            if ballot.seat == mind.seat
        ]
        taken = [said for said in taken if said.target in among and said.target not in mind.hearsay.cards]
        on_asker = [said for said in taken if said.target == asker and said.kind != Saying.DEFEND]
        if taken:
            return (on_asker or taken)[-1]
    return None
