"""Whom a bot goes after."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bots.bear_game import reasons
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import Role
from games.rules.contract import Command

HERD = 0.35  # the pull of a unanimous tally, since scattered ballots let the bears decide
# How often, on a given day, a bear shields the others. More would show in the ballots, and a pair gains little by it.
PAIR_LOYALTY = 0.12
PACK_LOYALTY = 0.35
LOST_CAUSE = 0.85  # a suspicion so plain that shielding its object would give a bear away
SILENCE = 0.015  # what never having spoken adds to a suspicion, after the first day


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
    return mind.suspicion[seat] + _lean(mind, seat) + mind.moods[seat] + _feeling(mind, seat)


def _feeling(mind: Mind, seat: int) -> float:
    """What the bot makes of how a seat has behaved, beside the evidence."""
    manner = mind.manner
    personal = manner.grudge * (seat in mind.accusers) - manner.gratitude * (seat in mind.defenders)
    if mind.view.day == 1:
        # Someone new to the game will not argue or claim their way out as a bot does, least of all at a small table.
        has_argued = any(said.seat == seat for said in mind.said_today)
        patience = (1.5 + 2 * mind.skill.whim) / mind.view.mix.players**2
        return personal if has_argued else personal - patience
    return personal + SILENCE * (seat in mind.silent)


def appeal_with_tally(mind: Mind, seat: int) -> float:
    return appeal(mind, seat) + HERD * mind.manner.herd * mind.others_votes.get(seat, 0) / len(mind.others)


def prime_suspect(mind: Mind, among: Sequence[int]) -> int:
    return max(among, key=lambda seat: appeal_with_tally(mind, seat))


def with_reason(mind: Mind, kind: str, target: int) -> Command:
    reason, about = reasons.to_suspect(mind, target)
    return replace(mind.command(kind, target), option=reason.value, value=about)
