"""Whom a bot goes after, and the reason it gives. A reason is always true of the public record."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Reason, Role, Saying
from games.rules.contract import Command

HERD = 0.35  # the pull of a unanimous tally, since scattered ballots let the bears decide
# How often, on a given day, a bear shields the others. More would show in the ballots, and a pair gains little by it.
PAIR_LOYALTY = 0.12
PACK_LOYALTY = 0.35
LOST_CAUSE = 0.85  # a suspicion so plain that shielding its object would give a bear away
TRUSTED = 0.1
SUSPECT = 0.5


def _lean(mind: Mind, seat: int) -> float:
    """What the bot's secrets add to its suspicion of a seat."""
    own = mind.own
    if own.role is Role.GURU and seat in own.known_bears:
        return 0.5 if mind.luck("press", mind.view.day) < 0.7 else 0.0
    if own.role is Role.HEALER:
        # A quiet morning after protecting someone suggests that the bears attacked them.
        nights = zip(own.night_targets, mind.view.days, strict=False)
        return -0.2 if any(target == seat and past.killed is None for target, past in nights) else 0.0
    if seat in mind.pack:
        living_pack = sum(bear in mind.view.living for bear in mind.pack)
        can_win_the_vote = 2 * living_pack + 1 >= len(mind.view.living)
        loyal_today = mind.luck("loyal", mind.view.day) < (PAIR_LOYALTY if len(mind.pack) == 2 else PACK_LOYALTY)
        if can_win_the_vote or (loyal_today and mind.suspicion[seat] < LOST_CAUSE):
            return -2.0
    return 0.0


def appeal(mind: Mind, seat: int) -> float:
    """How much the bot wants a seat out, before looking at the tally."""
    return mind.suspicion[seat] + _lean(mind, seat) + mind.moods[seat]


def appeal_with_tally(mind: Mind, seat: int) -> float:
    return appeal(mind, seat) + HERD * mind.others_votes.get(seat, 0) / len(mind.others)


def prime_suspect(mind: Mind, among: Sequence[int]) -> int:
    return max(among, key=lambda seat: appeal_with_tally(mind, seat))


def with_reason(mind: Mind, kind: str, target: int) -> Command:
    reason, about = _reason(mind, target)
    return replace(mind.command(kind, target), option=reason.value, value=about)


def _reason(mind: Mind, target: int) -> tuple[Reason, int | None]:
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

    said = [statement for day in view.days for statement in day.statements if statement.seat == target]
    ballots = [ballot for day in view.days for poll in day.polls for ballot in poll.ballots if ballot.seat == target]
    attacked = [each.target for each in said if each.kind is Saying.ACCUSE] + [ballot.target for ballot in ballots]
    defended = [each.target for each in said if each.kind is Saying.DEFEND and each.target != target]
    accusers = [each.seat for each in mind.said_today if each.kind is Saying.ACCUSE and each.target == target]

    reasons: list[tuple[Reason, int | None]] = []
    reasons += [(Reason.SIDED_WITH, seat) for seat in defended if seat is not None and suspicion[seat] > SUSPECT]
    for seat in attacked:
        if seat == mind.seat:
            reasons.append((Reason.ACCUSED_ME, None))
        elif seat is not None and suspicion[seat] < TRUSTED:
            reasons.append((Reason.WENT_AFTER, seat))
    reasons += [(Reason.AGREE_WITH, seat) for seat in accusers[:1] if seat != mind.seat]
    if not said and (view.day > 1 or view.poll):
        reasons.append((Reason.QUIET, None))
    return reasons[int(mind.luck("reason", view.day, target) * len(reasons))] if reasons else (Reason.HUNCH, None)
