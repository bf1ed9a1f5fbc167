"""What a bot says by day. The routine is the same for every role."""

from collections.abc import Iterator

from games.bots.bear_game import suspects
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import ATTACKS, BALLOT_CALLS, Reason, Saying, Statement, Topic
from games.rules.contract import Command

OPINIONS_PER_STEP = 4  # under the rules' limit, which leaves room for a claim
OPENING_SPEAKERS = 4  # about this many offer a suspect unasked, whatever the table's size


def speak(mind: Mind) -> Command | None:
    if "accuse" not in mind.view.actions:
        return None
    if own_move := suspects.own_habits(mind).by_day(mind):
        return own_move
    now = [said for said in mind.said_today if said.seat == mind.seat and said.step == mind.view.step]
    if len(now) >= OPINIONS_PER_STEP:
        return None
    made = {(said.kind, said.target) for said in now}
    return next((remark for remark in _remarks(mind) if (remark.kind, remark.target) not in made), None)


def _remarks(mind: Mind) -> Iterator[Command]:
    view, today = mind.view, mind.said_today
    last_spoke = max((index for index, said in enumerate(today) if said.seat == mind.seat), default=-1)

    pleads = suspects.own_habits(mind).pleads
    if mind.is_about_to_go:
        if not pleads:
            return
        yield mind.command(Saying.DEFEND, mind.seat)
        if not any(said.step == view.step and said.kind in ATTACKS for said in today):
            yield _accuse_prime_suspect(mind)
        return
    if pleads and any(said.kind in ATTACKS and said.target == mind.seat for said in today[last_spoke + 1 :]):
        yield mind.command(Saying.DEFEND, mind.seat)
        yield _accuse_prime_suspect(mind)
    for index, said in enumerate(today):
        if said.role and _is_unanswered(mind, index, said) and (reply := _reply(mind, index, said)):
            yield reply
    if view.phase in BALLOT_CALLS:
        return
    for index, said in enumerate(today):
        is_open = index > last_spoke or _demands_an_answer(said)
        if is_open and _is_my_cue(mind, index, said) and (reply := _reply(mind, index, said)):
            yield reply
    if not any(said.seat == mind.seat and said.kind in ATTACKS for said in today):
        if view.prompted == mind.seat:
            yield _accuse_prime_suspect(mind)
        elif mind.luck("speak up", view.day) < mind.manner.talk * OPENING_SPEAKERS / (len(view.living) + 2):
            opinion = _accuse_prime_suspect(mind)
            if mind.manner.voices_hunches or opinion.option != Reason.HUNCH:
                yield opinion


def _accuse_prime_suspect(mind: Mind) -> Command:
    return suspects.with_reason(mind, Saying.ACCUSE, suspects.prime_suspect(mind, mind.others))


def _demands_an_answer(said: Statement) -> bool:
    """A claim, or an accusation without a reason, which is how people mostly make them."""
    return said.kind != Saying.DEFEND and said.reason is None


def _subject(mind: Mind, said: Statement) -> int | None:
    """Whom a statement calls on the table to take a side on."""
    if not said.role:
        return said.target
    reports = mind.hearsay.to(said.role)[said.seat]
    points_at = any(report.seat == said.target and report.incriminates for report in reports)
    return said.target if points_at and said.target in mind.view.living else said.seat


def _is_unanswered(mind: Mind, index: int, claim: Statement) -> bool:
    """No claim passes without a word. It falls to whichever bot comes first."""
    concerned = (claim.seat, _subject(mind, claim))
    later = mind.said_today[index + 1 :]
    is_answered = any(said.seat not in concerned and said.target in concerned for said in later)
    return claim.seat != mind.seat and not is_answered


def _is_my_cue(mind: Mind, index: int, said: Statement) -> bool:
    """What demands an answer always falls to someone; other remarks draw one now and then."""
    if mind.seat in (said.seat, said.target) or said.reason is Reason.AGREE_WITH:
        return False
    if mind.manner.gratitude and said.kind == Saying.ACCUSE and said.target in mind.defenders:
        return True
    if not _demands_an_answer(said):
        return mind.luck("chime in", mind.view.day, index) < 0.3 * mind.manner.talk / len(mind.view.living)
    listeners = [seat for seat in mind.view.living if seat not in (said.seat, said.target)]
    on_call = listeners[(index + mind.view.step) % len(listeners)]
    return on_call == mind.seat or mind.luck("chime in", mind.view.day, index) < 1 / len(listeners)


def _reply(mind: Mind, index: int, said: Statement) -> Command | None:
    """Take a side on whoever the statement was about."""
    if said.kind == Saying.CLAIM_GURU and said.target is None:
        return _ask_for_the_bear(mind, said.seat)
    subject = _subject(mind, said)
    if subject is None or subject not in mind.others:
        return None
    if any((later.seat, later.target) == (mind.seat, subject) for later in mind.said_today[index:]):
        return None
    if suspects.doubts(mind, subject):
        return suspects.with_reason(mind, Saying.ACCUSE, subject)
    if said.role and subject == said.seat:
        return suspects.with_trust(mind, Saying.DEFEND, subject)
    has_accused = any(
        (each.seat, each.target) == (mind.seat, subject) and each.kind in ATTACKS for each in mind.said_today
    )
    return None if has_accused else mind.command(Saying.DEFEND, subject)


def _ask_for_the_bear(mind: Mind, guru: int) -> Command | None:
    """Someone typed that they are the Guru, and named nobody."""
    asked = any((each.target, each.topic) == (guru, Topic.SUSPECT) for each in mind.view.days[-1].questions)
    if asked or mind.gurus[guru] or "ask" not in mind.view.actions:
        return None
    return mind.command("ask", guru, Topic.SUSPECT.value)
