"""Who is likely to be a bear, from the public record alone.

Every possible set of bears is a world. Each is weighed by how well it explains the deaths, status reports, claims and
ballots so far, and a seat's suspicion is the share of the weight in worlds where it is a bear.
"""

from functools import lru_cache
from itertools import chain, combinations
from math import comb, exp, log

import numpy as np
from numpy.random import default_rng
from numpy.typing import NDArray

from games.rules.bear_game.record import Day, Reason, Saying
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

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Claims = dict[int, tuple[int, ...]]  # each claimant, with the bears they named


def claims(days: tuple[Day, ...], kind: Saying) -> Claims:
    found: Claims = {}
    for day in days:
        for said in day.statements:
            if said.kind is kind:
                named = found.setdefault(said.seat, ())
                if kind is Saying.CLAIM_GURU and said.target is not None and said.target not in named:
                    found[said.seat] = (*named, said.target)
    return found


@lru_cache(maxsize=32)
def _choices(seats: int, bears: int) -> NDArray[np.uint8]:
    """One row for each bear and one column for each way to choose them."""
    if comb(seats, bears) <= MOST_WORLDS:
        flat = np.fromiter(chain.from_iterable(combinations(range(seats), bears)), np.uint8)
        return flat.reshape(-1, bears).T
    orders = default_rng(0).random((SAMPLED_WORLDS, seats)).argsort(axis=1)
    return orders[:, :bears].T.astype(np.uint8)


@lru_cache(maxsize=32)
def _worlds(mix: Mix, killed: frozenset[int]) -> tuple[NDArray[np.intp], Flags]:
    """The bears of each world, and for each seat the worlds in which it is a bear. Bears kill only humans."""
    candidates = np.array([seat for seat in range(mix.players) if seat not in killed])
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
    accusations = {(said.seat, said.target) for said in earnest if said.kind is Saying.ACCUSE}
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
        for seat, target in {(said.seat, said.target) for said in day.statements if said.kind is Saying.DEFEND}:
            together[seat, target] += BEAR_DEFENDS_BEAR
    return alone, together + together.T


def _weigh_claims(claimed: Claims, is_bear: Flags, unanswered: float) -> Floats | float:
    """At most one claim to a role is true. `unanswered` is how likely its real holder is to let a lie stand."""
    if not claimed:
        return 0.0
    all_lie = np.zeros(is_bear.shape[1])
    one_is_true = np.full(is_bear.shape[1], unanswered)
    for seat, named in claimed.items():
        named_bears = is_bear[list(named)]
        lie = np.where(is_bear[seat], BEAR_LIES * BEAR_NAMES_A_BEAR ** named_bears.any(axis=0), HUMAN_LIES)
        all_lie += np.log(lie)
        one_is_true += (~is_bear[seat] & named_bears.all(axis=0)) / lie
    return all_lie + np.log(one_is_true)


def _weigh_counts(days: tuple[Day, ...], is_bear: Flags, mix: Mix) -> Floats:
    """Rule out the worlds that a status report contradicts, and those in which the game would be over."""
    living, bears = mix.players, np.full(is_bear.shape[1], mix.bears)
    weights = np.zeros(is_bear.shape[1])
    for day in days:
        living -= (day.voted_out is not None) + (day.killed is not None)
        if day.voted_out is not None:
            bears -= is_bear[day.voted_out]
        if day.report:
            weights += IMPOSSIBLE * (bears != day.report.bears)
    return weights + IMPOSSIBLE * ((bears == 0) | (living - bears < 2))


@lru_cache(maxsize=32)
def _weigh_worlds(mix: Mix, days: tuple[Day, ...], reads_votes: bool) -> tuple[Flags, Floats]:
    bears, is_bear = _worlds(mix, frozenset(day.killed for day in days if day.killed is not None))
    alone, together = np.zeros(mix.players), np.zeros((mix.players, mix.players))
    for day in days:
        day_alone, day_together = _behaviour(day, mix, reads_votes)
        alone += day_alone
        together += day_together
    weights = _weigh_counts(days, is_bear, mix) + alone[bears].sum(axis=0)
    for first, second in combinations(bears, 2):
        weights += together.take(first * mix.players + second)
    out = sum((day.voted_out is not None) + (day.killed is not None) for day in days)
    unanswered = min(1.0, 0.25 + out / mix.players)
    for kind in (Saying.CLAIM_GURU, Saying.CLAIM_HEALER):
        weights += _weigh_claims(claims(days, kind), is_bear, unanswered)
    return is_bear, weights


def suspicion(mix: Mix, days: tuple[Day, ...], seat: int, reads_votes: bool) -> list[float]:
    """Each seat's chance of being a bear, as `seat` would see it if it were human and its own claims were true."""
    is_bear, weights = _weigh_worlds(mix, days, reads_votes)
    weights = weights + 2 * IMPOSSIBLE * is_bear[seat]
    for named in claims(days, Saying.CLAIM_GURU).get(seat, ()):
        weights += IMPOSSIBLE * ~is_bear[named]
    shares = np.exp(weights - weights.max())
    return list(np.einsum("sw,w->s", is_bear, shares / shares.sum()).tolist())
