"""The reason that a bot gives: whichever fact of the public record weighs most with it."""

from collections.abc import Iterator
from math import inf

from games.bots.bear_game import beliefs
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import GURU, Ballot, Day, Reason, Saying, Statement, Trust
from games.rules.bear_game.role import ROLES

TRUSTED = 0.1
SUSPECT = 0.5
DECISIVE = inf
SLIGHT = 0.08  # as a log weight: what an attack on a human says of the attacker, and what silence does


def to_suspect(mind: Mind, target: int) -> tuple[Reason, int | None]:
    _weight, reason, about = max(_grounds(mind, target), key=lambda each: each[0], default=(0, Reason.HUNCH, None))
    return reason, about


def still_true(mind: Mind, target: int, reason: Reason | None, about: int | None) -> bool:
    """Whether a reason given earlier can be given again. Since then, people have spoken, voted and taken lines back."""
    return any(ground[1:] == (reason, about) for ground in _grounds(mind, target))


def _grounds(mind: Mind, target: int) -> Iterator[tuple[float, Reason, int | None]]:
    """Every reason that is true now, with its weight. Of equal ones the first is given."""
    view, suspicion = mind.view, mind.suspicion
    if target in mind.gurus.get(mind.seat, ()):
        yield DECISIVE, Reason.I_KNOW, None
    for guru, named in mind.gurus.items():
        if target in named and suspicion[guru] < suspicion[target] and not mind.hearsay.is_disproved(guru, GURU):
            yield DECISIVE, Reason.NAMED_BY, guru
    yield from _reports_against(mind, target)
    if target in mind.hearsay.claimed and target not in mind.hearsay.cards:
        yield DECISIVE, Reason.FALSE_CLAIM, None
    if view.poll and mind.seat in (*view.poll.candidates, view.poll.accused):
        yield DECISIVE, Reason.SAVE_MYSELF, None
    # Not those who only followed this bot.
    allies = [
        each.seat for each in _standing_attacks(view.days[-1], target) if mind.seat not in (each.seat, each.about)
    ]
    for ally in sorted(allies, key=suspicion.__getitem__):
        yield beliefs.ACCUSATION_IS_RIGHT, Reason.AGREE_WITH, ally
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


def _reports_against(mind: Mind, target: int) -> Iterator[tuple[float, Reason, int | None]]:
    for role, claims in mind.hearsay.claims.items():
        for seat, reports in claims.items() if role != GURU else ():
            if not any(report.seat == target and report.incriminates for report in reports):
                continue
            if seat == mind.seat:
                yield DECISIVE, Reason.MY_REPORT, None
            elif mind.suspicion[seat] < mind.suspicion[target] and not mind.hearsay.is_disproved(seat, role):
                yield DECISIVE, Reason.REPORTED_BY, seat


def _standing_attacks(today: Day, target: int) -> list[Statement | Ballot]:
    """Leaves out those of anyone who has since defended the target, or whose latest ballot is for another."""
    ballots = {ballot.seat: ballot for poll in today.polls for ballot in poll.ballots}
    accusations: list[Statement] = []
    for said in (said for said in today.statements if said.target == target):
        if said.kind == Saying.DEFEND:
            accusations = [earlier for earlier in accusations if earlier.seat != said.seat]
        elif said.kind == Saying.ACCUSE and ballots.get(said.seat, said).target == target:
            accusations.append(said)
    in_this_poll = today.polls[-1].ballots if today.polls else ()
    return [*accusations, *(ballot for ballot in in_this_poll if ballot.target == target)]


def believes(mind: Mind, seat: int) -> bool:
    """Whether a seat's claim stands. Nobody believes a rival's, or one that points at them."""
    heard = mind.hearsay
    role = heard.claimed.get(seat)
    if role is None or seat == mind.seat or ROLES[role].side == "bears":
        return False
    holders = [other for other in heard.to(role) if not heard.is_disproved(other, role)]
    is_contested = len(holders) > ROLES[role].seats
    if seat not in holders or (is_contested and mind.seat in holders):
        return False
    if any(report.seat == mind.seat and report.incriminates for report in heard.to(role)[seat]):
        return False
    return mind.suspicion[seat] < (2 * TRUSTED if is_contested else SUSPECT)


def to_trust(mind: Mind, target: int) -> tuple[Trust, int | None]:
    if believes(mind, target):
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
