"""The reason that a bot gives: whichever fact of the public record weighs most with it."""

from collections.abc import Iterator

from games.bots.bear_game import beliefs
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Ballot, Day, Reason, Saying, Statement, Trust

TRUSTED = 0.1
SUSPECT = 0.5
SLIGHT = 0.08  # as a log weight: what an attack on a human says of the attacker, and what silence does


def to_suspect(mind: Mind, target: int) -> tuple[Reason, int | None]:
    view, suspicion = mind.view, mind.suspicion
    if target in mind.gurus.get(mind.seat, ()):
        return Reason.I_KNOW, None
    for guru, named in mind.gurus.items():
        if target in named and suspicion[guru] < suspicion[target]:
            return Reason.NAMED_BY, guru
    if target in mind.gurus or target in mind.healers:
        return Reason.FALSE_CLAIM, None
    if view.poll and mind.seat in (*view.poll.candidates, view.poll.accused):
        return Reason.SAVE_MYSELF, None
    _weight, reason, about = max(_evidence(mind, target), key=lambda each: each[0], default=(0, Reason.HUNCH, None))
    return reason, about


def _evidence(mind: Mind, target: int) -> Iterator[tuple[float, Reason, int | None]]:
    view, suspicion = mind.view, mind.suspicion
    accusations = [said for said in mind.said_today if said.kind is Saying.ACCUSE]
    attacks: list[Statement | Ballot] = [*accusations, *(view.poll.ballots if view.poll else ())]
    # Not those who only followed this bot.
    if allies := [each.seat for each in attacks if each.target == target and mind.seat not in (each.seat, each.about)]:
        yield beliefs.ACCUSATION_IS_RIGHT, Reason.AGREE_WITH, min(allies, key=suspicion.__getitem__)
    if target in mind.silent:
        yield SLIGHT, Reason.QUIET, None
    if target in mind.accusers and mind.manner.grudge:
        yield 2 * SLIGHT, Reason.ACCUSED_ME, None
    if not mind.skill.reads_votes:
        return
    own_targets = {seat for day in view.days for seat in _attacked_by(day, mind.seat)}
    for day in reversed(view.days):
        for seat in _attacked_by(day, target):
            if seat == mind.seat:
                yield 1.5 * SLIGHT, Reason.ACCUSED_ME, None
            elif suspicion[seat] < TRUSTED and seat not in own_targets:
                yield 1.5 * SLIGHT, Reason.WENT_AFTER, seat
        if day.killed is not None and target in _attacked_by(day, day.killed):
            yield beliefs.VICTIM_WAS_RIGHT, Reason.VICTIM_SUSPECTED, day.killed
        for seat in _targets(day, target, Saying.DEFEND):
            if seat != target and suspicion[seat] > SUSPECT:
                yield beliefs.BEAR_DEFENDS_BEAR * suspicion[seat], Reason.SIDED_WITH, seat


def still_true(mind: Mind, stance: Statement) -> bool:
    """Whether a reason given earlier can be given again. Its target may have spoken, or a line been taken back."""
    if stance.reason is Reason.QUIET:
        return stance.target in mind.silent
    if stance.reason is Reason.NAMED_BY and stance.about is not None:
        return stance.target in mind.gurus.get(stance.about, ())
    return stance.reason is not Reason.FALSE_CLAIM or stance.target in (*mind.gurus, *mind.healers)


def to_trust(mind: Mind, target: int) -> tuple[Trust, int | None]:
    if target in mind.gurus or target in mind.healers:
        return Trust.TRUE_CLAIM, None
    if target in mind.defenders and mind.manner.gratitude:
        return Trust.STOOD_BY_ME, None
    opposed = [seat for day in mind.view.days for seat in _attacked_by(day, target) if mind.suspicion[seat] > SUSPECT]
    return (Trust.OPPOSED, opposed[-1]) if opposed and mind.skill.reads_votes else (Trust.NO_CASE, None)


def _targets(day: Day, seat: int, kind: Saying) -> list[int]:
    return [
        said.target for said in day.statements if (said.seat, said.kind) == (seat, kind) and said.target is not None
    ]


def _attacked_by(day: Day, seat: int) -> list[int]:
    ballots = [ballot.target for poll in day.polls for ballot in poll.ballots if ballot.seat == seat]
    return _targets(day, seat, Saying.ACCUSE) + ballots
