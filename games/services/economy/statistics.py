"""Keeps each person's history and totals. Call these inside a transaction, after any wallets are locked."""

from collections.abc import Iterable
from copy import copy

from games.models import Appearance, Player, SeatMove, Tally
from games.rules.contract import Result
from games.services.economy import ratings
from games.services.table.working import WorkingTable

TallyKey = tuple[int, str, bool, str, str]  # user id, game, house rules, variant, role


def count_match(table: WorkingTable, result: Result) -> None:
    match, players = table.match, table.players
    in_play = table.rules.in_play(table.state)
    changes: dict[int, int] = {}
    if not match.practice:
        changes = ratings.rate_match(
            match.game, _as_first_seated(table), result, in_play, house_rules=match.house_rules
        )
    shared = {
        "match": match,
        "ended_at": table.now,
        "game": match.game,
        "house_rules": match.house_rules,
        "variant": table.rules.variant(match.game_settings()),
        "is_public": match.is_public,
    }
    appearances = [
        Appearance(
            user_id=player.user_id,
            result=_result_of(player, result),
            role=player.role,
            score=player.score,
            rating_change=changes.get(player.user_id),
            **shared,
        )
        for player in players
        if player.user_id
    ]
    if not match.practice:
        _add_up(appearances, _locked(key for appearance in appearances for key in _keys(appearance)))
    if match.narrator_id and all(player.user_id != match.narrator_id for player in players):
        appearances.append(Appearance(user_id=match.narrator_id, result=Appearance.Result.NARRATED, **shared))
    Appearance.objects.bulk_create(appearances)


def best_scores(game: str, user_ids: Iterable[int]) -> dict[int, int]:
    """For those who have a counted match of the game. House rules set no best, so they alone give 0."""
    best: dict[int, int] = {}
    for tally in Tally.objects.filter(user__in=user_ids, game=game, role="", played__gt=0):
        best[tally.user_id] = max(best.get(tally.user_id, 0), 0 if tally.house_rules else tally.best_score)
    return best


def merge_statistics(guest_id: int, user_id: int) -> None:
    """Give the guest's matches to the account. In a match that both were in, the account's own seat stands."""
    ratings.merge_ratings(guest_id, user_id)
    as_guest, as_user = Appearance.objects.filter(user=guest_id), Appearance.objects.filter(user=user_id)
    as_user.filter(result=Appearance.Result.NARRATED, match__in=as_guest.values("match")).delete()
    if as_guest.exclude(match__in=as_user.values("match")).update(user=user_id):
        _count_again(user_id)


def _count_again(user_id: int) -> None:
    """Two histories interleave, so their streaks cannot simply be added."""
    played = Appearance.objects.filter(user=user_id, match__practice=False).exclude(result=Appearance.Result.NARRATED)
    kinds = played.values_list("game", "house_rules", "variant", "role").distinct()
    tallies = _locked(
        (user_id, game, house, variant, part) for game, house, variant, role in kinds for part in ("", role)
    )
    for tally in tallies.values():
        for figure in Tally.FIGURES:
            setattr(tally, figure, 0)
    _add_up(played.order_by("ended_at", "match_id").iterator(), tallies)


def _result_of(player: Player, result: Result) -> str:
    if player.won:  # someone who plays alone may win a drawn game
        return Appearance.Result.WON
    return Appearance.Result.DRAW if result.is_draw else Appearance.Result.LOST


def _keys(appearance: Appearance) -> set[TallyKey]:
    league = (appearance.game, appearance.house_rules, appearance.variant)
    return {(appearance.user_id, *league, role) for role in ("", appearance.role)}


def _add_up(appearances: Iterable[Appearance], tallies: dict[TallyKey, Tally]) -> None:
    for appearance in appearances:
        for key in _keys(appearance):
            tallies[key].count(appearance.result, appearance.score)
    Tally.objects.bulk_update(tallies.values(), Tally.FIGURES)


def _locked(keys: Iterable[TallyKey]) -> dict[TallyKey, Tally]:
    """Rows are made and locked in the order of their users' ids, so matches that end together cannot deadlock."""
    wanted = sorted(set(keys))
    blanks = [
        Tally(user_id=user, game=game, house_rules=house, variant=variant, role=role)
        for user, game, house, variant, role in wanted
    ]
    Tally.objects.bulk_create(blanks, ignore_conflicts=True)
    rows = Tally.objects.select_for_update().filter(user__in={key[0] for key in wanted}).order_by("user_id", "pk")
    found = {(row.user_id, row.game, row.house_rules, row.variant, row.role): row for row in rows}
    return {key: found[key] for key in wanted}


def _as_first_seated(table: WorkingTable) -> list[Player]:
    """The players with the users who began the match, so that moving a seat neither dodges a loss nor gives a win."""
    moves = SeatMove.objects.filter(match=table.match, former_user__isnull=False).order_by("-pk")
    first = dict(moves.values_list("member", "former_user"))
    players = [copy(player) for player in table.players]
    for player in players:
        player.user_id = first.get(player.member_id or 0, player.user_id)
    return players
