"""Questions from one player to another, and the answers that bots give."""

from math import ceil

from msgspec.structs import replace

from games.rules.bear_game import talk
from games.rules.bear_game.record import CLAIM, Phase, Question, Saying, Statement, Topic, Trust, cards_shown
from games.rules.bear_game.state import Change, State, living_target, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

ASK = "ask"
ANSWERS = {f"answer_{topic}": topic for topic in Topic}
OPINIONS = (Topic.WHY, Topic.SUSPECT, Topic.OPINION)  # the rules answer the others from the public record

# For each seat in a step. Answers come before ballots, so many questions could keep the bots from voting.
QUESTIONS_ALLOWED = {Phase.DISCUSSION: 12, Phase.VOTE: 2, Phase.RUNOFF: 2}


def questions_left(state: State, seat: int) -> int:
    if state.phase not in QUESTIONS_ALLOWED or state.is_entered_by_narrator(seat):
        return 0
    asked = [each.topic for each in state.today.questions if each.seat == seat and each.step == state.step]
    calls = asked.count(Topic.ROLE) if state.phase is Phase.DISCUSSION else 0
    # A call for everyone's role is one question.
    return QUESTIONS_ALLOWED[state.phase] - (len(asked) - calls) - ceil(calls / len(state.living))


def awaiting(state: State, seat: int) -> list[Question]:
    """Today's open questions to a seat, if it can answer them now. Someone with no device answers aloud."""
    if not state.may_speak(seat) or state.is_entered_by_narrator(seat):
        return []
    return [question for question in state.today.questions if question.target == seat and not question.answered]


def bots_asked(state: State) -> tuple[int, ...]:
    """Questions that are left over from an earlier step hold nobody up."""
    if not state.days or not state.today.questions:
        return ()
    return tuple(seat for seat in state.bots if any(each.step == state.step for each in awaiting(state, seat)))


def question_of(state: State, command: Command) -> Question:
    talk.require_voice(state, command.actor)
    if command.option not in tuple(Topic):
        raise Refusal("bad_topic", _("Choose one of the listed questions."))
    topic, target = Topic(command.option), talk.another(command, living_target(state, command.target))
    is_about_a_seat = topic is Topic.OPINION or (topic is Topic.WHY and command.value is not None)
    return Question(
        state.step, command.actor, target, topic, about=talk.any_seat(state, command.value) if is_about_a_seat else None
    )


def put_on_record(state: State, question: Question) -> State:
    """The same state while that question is still open."""
    if question in state.today.questions:
        return state
    if questions_left(state, question.seat) <= 0:
        raise Refusal("asked_enough", _("You have used all your questions for now."))
    return talk.heard(note_today(state, questions=(*state.today.questions, question)), question.seat, ())


def ask(state: State, command: Command, chance: Chance) -> Change:
    question = question_of(state, command)
    after = put_on_record(state, question)
    if after is state:
        return state, []
    data = {"seat": question.seat, "target": question.target, "topic": question.topic.value}
    return after, [public("asked", **data, **talk.given(about=question.about))]


def answer(state: State, command: Command, chance: Chance) -> Change:
    seat, topic = command.actor, ANSWERS[command.kind]
    asked = [question for question in awaiting(state, seat) if question.topic is topic]
    if not asked:
        raise Refusal("not_asked", _("Nobody is waiting for that answer."))
    asked = [question for question in asked if question.about == asked[0].about]
    said, day = _reply(state, command, asked[0])
    if topic is Topic.SUSPECT and talk.statements_left(state, seat) > 0:
        state = talk.put_on_record(state, said)
    questions = (replace(each, answered=True) if each in asked else each for each in state.today.questions)
    event = public(
        "answered",
        seat=seat,
        to=list(dict.fromkeys(question.seat for question in asked)),
        topic=topic.value,
        saying=said.kind,
        target=said.target,
        reason=command.option if topic in OPINIONS and said.target != seat else None,
        about=said.about,
        **talk.given(finding=said.finding, day=day),
        **talk.worded(command),
    )
    return talk.heard(note_today(state, questions=tuple(questions)), seat, ()), [event]


def _reply(state: State, command: Command, question: Question) -> tuple[Statement, int | None]:
    """What is said, and the day that it concerns if it tells a ballot."""
    seat, topic = command.actor, question.topic
    if topic in OPINIONS:
        return _opinion(state, command, question), None
    if topic is Topic.ROLE:
        return _latest_claim(state, seat), None
    if topic is Topic.UNCLEAR:
        return Statement(state.step, seat, "unclear"), None
    if state.mix.secret_ballots:
        return Statement(state.step, seat, "secret"), None
    for day in reversed(state.days[-2:] if topic is Topic.BALLOT else state.days[-2:-1]):
        if targets := [ballot.target for poll in day.polls for ballot in poll.ballots if ballot.seat == seat]:
            return Statement(state.step, seat, "voted", targets[-1]), day.number
    return Statement(state.step, seat, "voted"), None


def _latest_claim(state: State, seat: int) -> Statement:
    """It follows from the public record, so it can give no role away."""
    if role := cards_shown(state.days).get(seat):
        return Statement(state.step, seat, CLAIM + role)
    claims = [said for day in state.days for said in day.statements if said.seat == seat and said.role]
    return claims[-1] if claims else Statement(state.step, seat, Saying.DEFEND.value, seat)


def _opinion(state: State, command: Command, question: Question) -> Statement:
    """A question about a player is answered about that player, living or not."""
    seat, target = command.actor, question.about
    if target == seat:
        return Statement(state.step, seat, Saying.DEFEND.value, seat)
    if not command.option:
        raise Refusal("bad_reason", _("Choose one of the listed reasons."))
    if target is None:
        target = talk.another(command, living_target(state, command.target))
    if question.topic is not Topic.SUSPECT and command.option in tuple(Trust):
        return Statement(state.step, seat, Saying.DEFEND.value, target, about=talk.read_about(state, command))
    return Statement(state.step, seat, Saying.ACCUSE.value, target, *talk.read_reason(state, command))
