"""Who is likely to be a bear, from the public record alone.

Every possible set of bears is a world. Each is weighed by how well it explains the deaths, status reports, claims and
ballots so far, and a seat's suspicion is the share of the weight in worlds where it is a bear.
"""

from functools import lru_cache
from itertools import chain, combinations
from math import comb, exp, log, prod

import numpy as np
from msgspec.structs import replace
from numpy.random import default_rng
from numpy.typing import NDArray

from games.bots.bear_game.hearsay import Claims, Hearsay, hearsay
from games.rules.bear_game.record import GURU, Day, Fate, Reason, Saying
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.settings import Mix

MOST_WORLDS = 11_000  # enough for 4 bears among 24; with more bears, a sample stands in
SAMPLED_WORLDS = 5_000
IMPOSSIBLE = -14.0  # as a log weight; finite, so that a liar's story still leaves some world standing

# How much likelier an act is when those it concerns are bears, as log weights.
BEAR_ATTACKS_BEAR = log(0.6)
BEAR_DEFENDS_BEAR = log(1.3)
ACCUSATION_IS_RIGHT = log(1.12)
VICTIM_WAS_RIGHT = log(1.25)

# How likely a false claim is, beside a true one.
BEAR_LIES = 0.4
BEAR_NAMES_A_BEAR = 0.15
HUMAN_LIES = 0.02
ROGUE_LIES = 0.8  # a human who does not win with the humans

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


@lru_cache(maxsize=32)
def _choices(seats: int, bears: int) -> NDArray[np.uint8]:
    """One row for each bear and one column for each way to choose them."""
    if comb(seats, bears) <= MOST_WORLDS:
        flat = np.fromiter(chain.from_iterable(combinations(range(seats), bears)), np.uint8)
        return flat.reshape(-1, bears).T
    orders = default_rng(0).random((SAMPLED_WORLDS, seats)).argsort(axis=1)
    return orders[:, :bears].T.astype(np.uint8)


@lru_cache(maxsize=32)
def _worlds(mix: Mix, humans: frozenset[int]) -> tuple[NDArray[np.intp], Flags]:
    """The bears of each world, and for each seat the worlds in which it is a bear."""
    candidates = np.array([seat for seat in range(mix.players) if seat not in humans])
    bears = np.ascontiguousarray(candidates[_choices(len(candidates), mix.bears)])
    is_bear = np.zeros((mix.players, bears.shape[1]), np.bool_)
    is_bear[bears, np.arange(bears.shape[1])] = True
    return bears, is_bear


@lru_cache(maxsize=256)
def _behaviour(day: Day, mix: Mix, reads_votes: bool) -> tuple[Floats, Floats]:
    """One day's log weights for each seat being a bear, and for each pair both being bears."""
    alone, together = np.zeros(mix.players), np.zeros((mix.players, mix.players))
    # Someone about to go will point at anyone.
    earnest = [said for said in day.statements if said.reason is not Reason.SAVE_MYSELF]
    accusations = {(said.seat, said.target) for said in earnest if said.kind == Saying.ACCUSE}
    for _seat, target in accusations:
        alone[target] += ACCUSATION_IS_RIGHT
    if reads_votes:
        ballots = {(ballot.seat, ballot.target) for poll in day.polls for ballot in poll.ballots}
        # A bear who spares bears attacks each human that much more often. Without this, every attack would clear its
        # author a little, and whoever stayed silent would end up the prime suspect.
        spared = (1 - exp(BEAR_ATTACKS_BEAR)) * (mix.bears - 1) / (mix.players - 1)
        for seat, target in accusations | ballots:
            alone[seat] -= log(1 - spared)
            together[seat, target] += BEAR_ATTACKS_BEAR
            if seat == day.killed:
                alone[target] += VICTIM_WAS_RIGHT
        for seat, target in {(said.seat, said.target) for said in day.statements if said.kind == Saying.DEFEND}:
            together[seat, target] += BEAR_DEFENDS_BEAR
    return alone, together + together.T


def _weigh_claims(role: str, heard: Hearsay, is_bear: Flags, mix: Mix, unanswered: float) -> Floats:
    """No more claims are true than the role has seats. `unanswered` is how likely a holder is to let a lie stand."""
    claims, seats = heard.to(role), ROLES[role].seats
    rogues = sum(ROLES[key].side != "humans" and not ROLES[key].is_bear for key in mix.roles)
    human_lies = HUMAN_LIES + ROGUE_LIES * rogues / (mix.players - mix.bears)
    shown = {seat for seat, card in heard.cards.items() if card == role}
    all_lie, odds = np.ones(is_bear.shape[1]), {}
    for seat, reports in claims.items():
        framed = is_bear[[report.seat for report in reports if report.incriminates]].any(axis=0)
        lie = np.where(is_bear[seat], np.where(framed, BEAR_LIES * BEAR_NAMES_A_BEAR, BEAR_LIES), human_lies)
        all_lie *= lie
        if heard.cards.get(seat, heard.claimed[seat]) == role:  # whoever has since claimed another role was lying
            odds[seat] = ~is_bear[seat] / lie
            for report in reports:
                odds[seat] *= np.where(is_bear[report.seat], report.if_bear, report.if_human)
    stories = np.zeros(is_bear.shape[1])
    for holders in chain.from_iterable(combinations(odds, count) for count in range(seats + 1)):
        if len(shown.union(holders)) <= seats and _may_share(holders, claims):
            stories += unanswered ** (seats - len(shown.union(holders))) * prod(odds[seat] for seat in holders)
    return np.log(all_lie * stories)


def _may_share(holders: tuple[int, ...], claims: Claims) -> bool:
    """Those who hold one role together would name only each other."""
    return len(holders) < 2 or all(report.seat in holders for seat in holders for report in claims[seat])


def _weigh_counts(days: tuple[Day, ...], is_bear: Flags, mix: Mix) -> Floats:
    """Rule out the worlds that a card or a status report contradicts, and those in which the game would be over."""
    living, bears = mix.players, np.full(is_bear.shape[1], mix.bears)
    weights = np.zeros(is_bear.shape[1])
    for day in days:
        for leaving in day.leavings:
            living -= 1
            bears -= is_bear[leaving.seat]
        for card in day.cards:
            weights += IMPOSSIBLE * (is_bear[card.seat] != ROLES[card.role].is_bear)
        if day.report:
            weights += IMPOSSIBLE * (bears != day.report.bears)
    return weights + IMPOSSIBLE * ((bears == 0) | (living - bears < 2))


@lru_cache(maxsize=32)
def _weigh_facts(mix: Mix, days: tuple[Day, ...]) -> tuple[NDArray[np.intp], Flags, Floats]:
    """By who is out and what is claimed, which most moves leave as they were."""
    heard, out = hearsay(days), [leaving for day in days for leaving in day.leavings]
    bears, is_bear = _worlds(mix, frozenset(leaving.seat for leaving in out if leaving.fate is Fate.KILLED))
    weights = _weigh_counts(days, is_bear, mix)
    for role in heard.claims:
        weights += _weigh_claims(role, heard, is_bear, mix, min(1.0, 0.25 + len(out) / mix.players))
    return bears, is_bear, weights


def _facts_of(day: Day) -> Day:
    claims = tuple(said for said in day.statements if said.role)
    return replace(day, statements=claims, polls=(), questions=(), chatted=())


@lru_cache(maxsize=32)
def _weigh_worlds(mix: Mix, days: tuple[Day, ...], reads_votes: bool) -> tuple[NDArray[np.intp], Flags, Floats]:
    bears, is_bear, by_facts = _weigh_facts(mix, (*days[:-1], *map(_facts_of, days[-1:])))
    alone, together = np.zeros(mix.players), np.zeros((mix.players, mix.players))
    for day in days:
        day_alone, day_together = _behaviour(day, mix, reads_votes)
        alone += day_alone
        together += day_together
    weights = by_facts + alone[bears].sum(axis=0)
    for first, second in combinations(bears, 2):
        weights += together.take(first * mix.players + second)
    return bears, is_bear, np.exp(weights - weights.max())


@lru_cache(maxsize=64)
def suspicion(mix: Mix, days: tuple[Day, ...], seat: int, reads_votes: bool) -> list[float]:
    """Each seat's chance of being a bear, as `seat` would see it if it were human and its own claims were true."""
    bears, is_bear, shares = _weigh_worlds(mix, days, reads_votes)
    shares = np.where(is_bear[seat], exp(2 * IMPOSSIBLE) * shares, shares)
    for named in hearsay(days).to(GURU).get(seat, ()):
        shares = np.where(is_bear[named.seat], shares, exp(IMPOSSIBLE) * shares)
    totals = np.sum([np.bincount(row, shares, mix.players) for row in bears], axis=0)
    return list((totals / shares.sum()).tolist())
