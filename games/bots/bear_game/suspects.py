"""Whom a bot goes after."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from games.bots.bear_game import reasons
from games.bots.bear_game.habits import AT_RANDOM, Habits, habits_of
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.role import ROLES
from games.rules.contract import Command

HERD = 0.35  # the pull of a unanimous tally, since scattered ballots let the bears decide
SILENCE = 0.015  # what never having spoken adds to a suspicion, after the first day
PROVEN = 2.0  # taken from the suspicion of someone whose card all have seen


def own_habits(mind: Mind) -> Habits:
    return habits_of(mind.own.role) if mind.skill.has_habits else AT_RANDOM


def appeal(mind: Mind, seat: int) -> float:
    """How much the bot wants a seat out, before looking at the tally."""
    if not mind.appeals:
        believed = {other for other in mind.hearsay.claimed if reasons.believes(mind, other)}
        # No mere mood turns a bot on someone whose claim it believes.
        moods = (0.0 if other in believed else mood for other, mood in enumerate(mind.moods))
        mind.appeals = [doubt + mood for doubt, mood in zip(mind.suspicion, moods, strict=True)]
        for other, lean in (*own_habits(mind).leanings(mind).items(), *_feelings(mind, believed)):
            mind.appeals[other] += lean
    return mind.appeals[seat]


def _feelings(mind: Mind, believed: set[int]) -> list[tuple[int, float]]:
    """What the bot makes of how each seat has behaved, beside the evidence."""
    manner, heard = mind.manner, mind.hearsay
    feelings = [
        *((seat, manner.grudge) for seat in mind.accusers),
        *((seat, -manner.gratitude) for seat in mind.defenders),
        *((seat, SILENCE) for seat in mind.silent),
        *((seat, -PROVEN) for seat in heard.cards if seat in mind.view.living),
    ]
    if mind.view.day == 1:
        # Someone new to the game will not argue or claim their way out as a bot does, least of all at a small table.
        patience = (1.5 + 2 * mind.skill.whim) / mind.view.mix.players**2
        argued = {said.seat for said in mind.said_today} - believed
        feelings += [(seat, -patience) for seat in mind.others if seat not in argued]
    return feelings


def appeal_with_tally(mind: Mind, seat: int) -> float:
    return appeal(mind, seat) + HERD * mind.manner.herd * mind.others_votes.get(seat, 0) / len(mind.others)


def prime_suspect(mind: Mind, among: Sequence[int]) -> int:
    return max(among, key=partial(appeal_with_tally, mind))


def doubts(mind: Mind, seat: int) -> bool:
    """Whether the bot would speak against a seat rather than for it."""
    if card := mind.hearsay.cards.get(seat):
        return ROLES[card].is_bear
    average = sum(mind.suspicion[other] for other in mind.others) / len(mind.others)
    return appeal(mind, seat) > average + mind.skill.whim / 2


def with_reason(mind: Mind, kind: str, target: int) -> Command:
    reason, about = reasons.to_suspect(mind, target)
    return replace(mind.command(kind, target, reason.value), value=about)


def with_trust(mind: Mind, kind: str, target: int) -> Command:
    trust, about = reasons.to_trust(mind, target)
    return replace(mind.command(kind, target, trust.value), value=about)
