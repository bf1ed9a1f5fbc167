"""Questions from one player to another, and the answers that bots give."""

from msgspec.structs import replace

from games.rules.bear_game import talk
from games.rules.bear_game.record import Phase, Question, Saying, Statement, Topic, Trust
from games.rules.bear_game.state import Change, State, living_target, note_today, public
from games.rules.chance import Chance
from games.rules.contract import Command, Refusal
from games.rules.contract import gettext_noop as _

ASK = "ask"
ANSWERS = {f"answer_{topic}": topic for topic in Topic}
CLAIMS = (Saying.CLAIM_GURU, Saying.CLAIM_HEALER)

# For each seat in a step. Answers come before ballots, so many questions could keep the bots from voting.
QUESTIONS_ALLOWED = {Phase.DISCUSSION: 12, Phase.VOTE: 2, Phase.RUNOFF: 2}


def questions_left(state: State, seat: int) -> int:
    if state.phase not in QUESTIONS_ALLOWED or state.is_entered_by_narrator(seat):
        return 0
    asked = sum(question.seat == seat and question.step == state.step for question in state.today.questions)
    return QUESTIONS_ALLOWED[state.phase] - asked


def awaiting(state: State, seat: int) -> list[Question]:
    """Today's open questions to a seat, if it can answer them now. Someone with no device answers aloud."""
    if not state.may_speak(seat) or state.is_entered_by_narrator(seat):
        return []
    return [question for question in state.today.questions if question.target == seat and not question.answered]


def bots_asked(state: State) -> tuple[int, ...]:
    if not state.days or not state.today.questions:
        return ()
    return tuple(seat for seat in state.bots if awaiting(state, seat))


def _another(state: State, command: Command) -> int:
    target = living_target(state, command.target)
    if target == command.actor:
        raise Refusal("own_seat", _("Choose someone other than yourself."))
    return target


def question_of(state: State, command: Command) -> Question:
    talk.require_voice(state, command.actor)
    if command.option not in tuple(Topic):
        raise Refusal("bad_topic", _("Choose one of the listed questions."))
    return Question(state.step, command.actor, _another(state, command), Topic(command.option))


def put_on_record(state: State, question: Question) -> State:
    """The same state while that question is still open."""
    if question in state.today.questions:
        return state
    if questions_left(state, question.seat) <= 0:
        raise Refusal("asked_enough", _("You have used all your questions for now. You can still chat."))
    return talk.heard(note_today(state, questions=(*state.today.questions, question)), question.seat, ())


def ask(state: State, command: Command, chance: Chance) -> Change:
    question = question_of(state, command)
    after = put_on_record(state, question)
    if after is state:
        return state, []
    return after, [public("asked", seat=question.seat, target=question.target, topic=question.topic.value)]


def answer(state: State, command: Command, chance: Chance) -> Change:
    seat, topic = command.actor, ANSWERS[command.kind]
    asked = [question for question in awaiting(state, seat) if question.topic is topic]
    if not asked:
        raise Refusal("not_asked", _("Nobody is waiting for that answer."))
    said = _latest_claim(state, seat) if topic is Topic.ROLE else _opinion(state, command, topic)
    if topic is Topic.SUSPECT and talk.statements_left(state, seat) > 0:
        state = talk.put_on_record(state, said)
    questions = (replace(each, answered=True) if each in asked else each for each in state.today.questions)
    event = public(
        "answered",
        seat=seat,
        to=list(dict.fromkeys(question.seat for question in asked)),
        topic=topic.value,
        saying=said.kind.value,
        target=said.target,
        reason=None if topic is Topic.ROLE else command.option,
        about=said.about,
        **talk.worded(command),
    )
    return talk.heard(note_today(state, questions=tuple(questions)), seat, ()), [event]


def _latest_claim(state: State, seat: int) -> Statement:
    """It follows from the public record, so it can give no role away."""
    claims = [said for day in state.days for said in day.statements if said.seat == seat and said.kind in CLAIMS]
    return claims[-1] if claims else Statement(state.step, seat, Saying.DEFEND, seat)


def _opinion(state: State, command: Command, topic: Topic) -> Statement:
    if not command.option:
        raise Refusal("bad_reason", _("Choose one of the listed reasons."))
    target = _another(state, command)
    if topic is Topic.WHY and command.option in tuple(Trust):
        return Statement(state.step, command.actor, Saying.DEFEND, target, about=talk.read_about(state, command))
    return Statement(state.step, command.actor, Saying.ACCUSE, target, *talk.read_reason(state, command))
