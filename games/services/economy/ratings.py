"""The skill rating. Call these inside a transaction; they lock ratings in the order of their users' ids."""

import math
from collections.abc import Collection, Sequence
from statistics import fmean

from openskill.models import PlackettLuce

from games.models import Member, Player, Rating
from games.rules.contract import Result, Standing

MODEL = PlackettLuce()
STARTING_POINTS = 1000
POINTS_PER_MU = 40

_FIGURES = ["mu", "sigma", "points", "matches"]


def rate_match(
    game: str, players: Sequence[Player], result: Result, in_play: Collection[int], *, house_rules: bool = False
) -> dict[int, int]:
    """Update the ratings if this match counts. Returns each rated user's change in points."""
    # Someone who leaves once they are out has played their whole game.
    stood_in = {player.seat for player in players if player.removed or (player.held and player.seat in in_play)}
    # Removing players spoils the match for winning only, or a host could dodge a loss by it.
    spoiled = 2 * len(stood_in) >= len(players)
    deserted = 2 * sum(not players[seat].removed for seat in stood_in) >= len(players)
    among_people = all(player.kind == Member.Kind.PERSON for player in players)
    if not result.rateable or not among_people or deserted:
        return {}
    ratings = _locked(
        game, house_rules, [player.user_id for player in players if player.user_id and not player.removed]
    )
    by_seat = {player.seat: ratings.get(player.user_id or 0) or _newcomer(game, house_rules) for player in players}
    before = {seat: (rating.mu, rating.sigma) for seat, rating in by_seat.items()}
    changes = {}
    for standing in result.standings:
        rating = by_seat[standing.seat]
        opposed = _rivals(standing, result)
        if rating.pk is None or not opposed:
            continue
        allies = [before[other.seat] for other in result.standings if other.side == standing.side]
        rivals = [before[other.seat] for other in opposed]
        gain, sigma = _duel(rating.sigma, allies, rivals, [standing.rank, opposed[0].rank])
        change = _points(rating.mu + gain, sigma) - rating.points
        if change > 0 and (spoiled or standing.seat in stood_in):  # leaving neither dodges a loss nor earns a bot's win
            continue
        _set(rating, rating.mu + gain, sigma, rating.matches + 1)
        changes[rating.user_id] = change
    Rating.objects.bulk_update(ratings.values(), _FIGURES)
    return changes


def merge_ratings(guest_id: int, user_id: int) -> None:
    """Pool what both estimates have learnt, counting the starting guess that they share only once."""
    kinds = Rating.objects.filter(user=guest_id).order_by("game", "house_rules").values_list("game", "house_rules")
    for game, house_rules in kinds:
        both = _locked(game, house_rules, [guest_id, user_id])
        guest, user = both[guest_id], both[user_id]
        weighed = [(guest.mu, guest.sigma**-2), (user.mu, user.sigma**-2), (MODEL.mu, -(MODEL.sigma**-2))]
        precision = sum(weight for _, weight in weighed)
        mu = sum(mu * weight for mu, weight in weighed) / precision
        _set(user, mu, precision**-0.5, guest.matches + user.matches)
        user.save(update_fields=_FIGURES)


def _rivals(standing: Standing, result: Result) -> list[Standing]:
    """Those whom this seat beat, lost to or drew with. Two sides that both won, or both lost, have settled nothing."""
    others = [other for other in result.standings if other.side != standing.side]
    drew = result.is_draw and not standing.won
    return [other for other in others if (other.rank == standing.rank) == drew]


def _duel(
    sigma: float, allies: list[tuple[float, float]], rivals: list[tuple[float, float]], ranks: list[float]
) -> tuple[float, float]:
    """One player's gain in mu, and their new sigma.

    openskill adds a team's skills up, so six humans would gain next to nothing by beating two bears. The rules have
    already evened the sides out, so each side stands here as one player of its average skill.
    """
    ours = MODEL.rating(fmean(mu for mu, _ in allies), sigma)
    theirs = MODEL.rating(fmean(mu for mu, _ in rivals), math.sqrt(fmean(spread**2 for _, spread in rivals)))
    mu_before = ours.mu
    after = MODEL.rate([[ours], [theirs]], ranks=ranks)[0][0]
    return after.mu - mu_before, after.sigma


def _points(mu: float, sigma: float) -> int:
    return STARTING_POINTS + round(POINTS_PER_MU * MODEL.rating(mu, sigma).ordinal())


def _set(rating: Rating, mu: float, sigma: float, matches: int) -> None:
    rating.mu, rating.sigma, rating.points, rating.matches = mu, sigma, _points(mu, sigma), matches


def _newcomer(game: str, house_rules: bool, user_id: int = 0) -> Rating:
    return Rating(
        user_id=user_id, game=game, house_rules=house_rules, mu=MODEL.mu, sigma=MODEL.sigma, points=STARTING_POINTS
    )


def _locked(game: str, house_rules: bool, user_ids: list[int]) -> dict[int, Rating]:
    newcomers = [_newcomer(game, house_rules, user_id) for user_id in sorted(user_ids)]
    Rating.objects.bulk_create(newcomers, ignore_conflicts=True)
    rows = Rating.objects.select_for_update().filter(game=game, house_rules=house_rules, user__in=user_ids)
    return {rating.user_id: rating for rating in rows.order_by("user_id")}
