"""What was understood of a typed line goes on the record as if it had been tapped, until its author takes it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.rules.bear_game import questions, talk
from games.rules.bear_game.record import Day, Saying, Statement, Topic, claimed_role, is_statement
from games.rules.bear_game.state import Change, State, TypedLine, note_today, public
from games.rules.chance import Chance
from games.rules.contract import SITE, Command, Refusal, Understood
from games.rules.contract import gettext_noop as _

HEARD = "heard"
TAKE_BACK = "take_back"
OPEN_ANSWERS = 2  # bots, for a question to the whole table
LINES_PER_STEP = 20  # for each seat, since taking a line back frees the statements that it used


def commands_for(state: State, seat: int, understood: Sequence[Understood]) -> list[Command]:
    """Leaves out whatever the rules would refuse or have on record already."""
    if not state.may_speak(seat):
        return []
    number, commands = len(state.typed) + 1, []
    for each in understood:
        for saying, target, about, finding in _in_context(state, seat, Understood(*each)):
            seats = tuple(named for named in (target, about) if named is not None)
            command = Command(HEARD, state.step, SITE, seat, number, ":".join(filter(None, (saying, finding))), seats)
            try:
                state, events = _hear(state, command)
            except Refusal:
                continue
            if events:
                commands.append(command)
    return commands


def _in_context(state: State, seat: int, said: Understood) -> list[Understood]:
    """People type "I am the Guru" and "Ben is a bear" on two lines, in either order."""
    if said.saying in tuple(Topic):
        return [said._replace(target=asked) for asked in _asked(state, seat, said)]
    claims = _own(state.days, seat, Saying.CLAIM_GURU)
    if said.saying == Saying.CLAIM_GURU and said.target is None:
        earlier = claims or _own(state.days[-1:], seat, Saying.ACCUSE)
        return [said._replace(target=earlier[0].target if earlier else None)]
    if said.saying == Saying.ACCUSE and claims and claims[0].target is None:
        return [said._replace(saying=Saying.CLAIM_GURU)]
    return [said]


def _asked(state: State, seat: int, question: Understood) -> list[int]:
    """A question to nobody in particular falls to the bots in turn. People need no telling that they were asked."""
    bots = [bot for bot in state.bots if bot in state.living and bot != seat]
    if question.target is not None:
        return [question.target] if question.saying != Topic.UNCLEAR or question.target in bots else []
    if question.saying == Topic.ROLE:
        return bots
    turn = (state.step + len(state.today.questions)) % (len(bots) or 1)
    bots = [bot for bot in bots[turn:] + bots[:turn] if bot != question.about]
    if question.saying == Topic.UNCLEAR:
        is_for_bots = all(other in state.bots for other in state.living if other != seat)
        return bots[:is_for_bots]
    if question.saying == Topic.WHY:
        critics = {said.seat for said in state.today.statements if said.target == question.about}
        bots.sort(key=lambda bot: bot not in critics)
    return bots[:OPEN_ANSWERS]


def _own(days: Sequence[Day], seat: int, kind: Saying) -> list[Statement]:
    """The latest first."""
    return [said for day in days for said in day.statements if (said.seat, said.kind) == (seat, kind)][::-1]


def heard(state: State, command: Command, chance: Chance) -> Change:
    return _hear(state, command)


def _hear(state: State, command: Command) -> Change:
    saying, _colon, finding = (command.option or "").partition(":")
    line, named = _line_for(state, command, saying), iter(command.seats)
    target, about = next(named, None), next(named, None)
    if saying in tuple(Topic):
        question = questions.question_of(state, Command(questions.ASK, state.step, line.seat, target, about, saying))
        after, line = questions.put_on_record(state, question), replace(line, questions=(*line.questions, question))
        more = talk.given(about=question.about)
    else:
        spoken = Command(saying, state.step, line.seat, target, option=finding if claimed_role(saying) else None)
        said = talk.statement_of(state, spoken, typed=True)
        after, line = talk.put_on_record(state, said), replace(line, statements=(*line.statements, said))
        target, more = said.target, talk.given(finding=said.finding)
    if after is state:
        return state, []
    return _keep(after, line), [public("heard", seat=line.seat, saying=saying, target=target, **more)]


def _line_for(state: State, command: Command, saying: str) -> TypedLine:
    """A new line, or the one that the last command began."""
    seat, lines = command.target, state.typed
    if seat is not None and (is_statement(saying) or saying in tuple(Topic)):
        if lines and (command.value, seat) == (lines[-1].number, lines[-1].seat):
            return lines[-1]
        has_room = sum(line.seat == seat for line in lines) < talk.allowance(state, LINES_PER_STEP)
        if command.value == len(lines) + 1 and has_room:
            return TypedLine(len(lines) + 1, seat)
    raise Refusal("not_allowed", _("That move is not yours to make."))


def _keep(state: State, line: TypedLine) -> State:
    return replace(state, typed=(*state.typed[: line.number - 1], line, *state.typed[line.number :]))


def _standing(state: State, seat: int) -> list[TypedLine]:
    """A seat's lines with something left to take back. A question that has had its answer is not."""
    lines = (
        replace(line, questions=tuple(each for each in line.questions if each in state.today.questions))
        for line in state.typed
        if line.seat == seat
    )
    return [line for line in lines if line.statements or line.questions]


def latest_line(state: State, seat: int) -> TypedLine | None:
    """The seat's last line in which anything was heard, while it stands. An earlier one never takes its place."""
    if not state.typed:
        return None
    last = max((line.number for line in state.typed if line.seat == seat), default=None)
    return next((line for line in _standing(state, seat) if line.number == last), None)


def contents(line: TypedLine) -> list[Understood]:
    return [
        *(Understood(said.kind, said.target, finding=said.finding) for said in line.statements),
        *(Understood(question.topic.value, question.target, question.about) for question in line.questions),
    ]


def take_back(state: State, command: Command, chance: Chance) -> Change:
    line = next((line for line in _standing(state, command.actor) if line.number == command.value), None)
    if line is None:
        return state, []
    statements = tuple(said for said in state.today.statements if said not in line.statements)
    asked = tuple(question for question in state.today.questions if question not in line.questions)
    dropped = {said.target for said in line.statements} - {said.target for said in statements}
    state = note_today(state, statements=statements, questions=asked)
    state = replace(state, named=tuple(seat for seat in state.named if seat not in dropped))
    sayings = [list(each[:2] if each[2:] == (None, None) else each) for each in contents(line)]
    event = public("unsaid", seat=line.seat, sayings=sayings)
    return _keep(state, TypedLine(line.number, line.seat)), [event]
