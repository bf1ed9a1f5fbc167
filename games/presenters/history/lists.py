"""Pages of finished matches, newest first. Each walks an index from a bookmark, so a late page costs no more."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.safestring import SafeString
from msgspec import Struct

from accounts.models import User
from games.models import Appearance, Match, Player
from games.models.match import OPEN_TO_ALL
from games.presenters.history.words import headline, house_rules_name, picture

PAGE_SIZE = 20
RECENT_MATCHES = 100

Bookmark = tuple[datetime, int]  # a match's end and id


class Search(Struct, frozen=True):
    """`owner`'s matches, or everyone's public ones. Private matches need an owner, and `public_only` off."""

    owner: int | None = None
    public_only: bool = True
    game: str = ""
    result: str = ""
    role: str = ""
    played_with: int | None = None


class Row(Struct, frozen=True):
    match: Match
    players: list[Player]
    appearance: Appearance | None  # the owner's

    @property
    def bookmark(self) -> Bookmark:
        assert self.match.ended_at is not None
        return self.match.ended_at, self.match.pk

    @property
    def headline(self) -> SafeString:
        return headline(self.match, self.players)

    @property
    def picture(self) -> str:
        return picture(self.match)

    @property
    def house_rules(self) -> str:
        return house_rules_name(self.match, len(self.players))

    @property
    def role(self) -> Any:
        return self.match.definition.roles.get(self.appearance.role, "") if self.appearance else ""

    @property
    def score(self) -> str:
        score = self.match.definition.score
        return (
            score.phrase % {"score": self.appearance.score}
            if score and self.appearance and self.appearance.score
            else ""
        )


class Page(Struct, frozen=True):
    rows: list[Row]
    has_newer: bool
    has_older: bool


def page_of(search: Search, bookmark: Bookmark | None = None, *, newer: bool = False, size: int = PAGE_SIZE) -> Page:
    """The matches just older than the bookmark, or just newer."""
    appearances: dict[int, Appearance] = {}
    if search.owner is None:
        public = Match.objects.filter(OPEN_TO_ALL, **({"game": search.game} if search.game else {}))
        ids = list(_beyond(public, "id", bookmark, newer).values_list("id", flat=True)[: size + 1])
    else:
        found = _beyond(_appearances(search), "match_id", bookmark, newer)[: size + 1]
        appearances = {appearance.match_id: appearance for appearance in found}
        ids = list(appearances)
    more, ids = len(ids) > size, ids[:size]
    matches = Match.objects.defer("state", "secret", "contributions").in_bulk(ids)
    players = defaultdict(list)
    for player in Player.objects.filter(match__in=ids):
        players[player.match_id].append(player)
    rows = [Row(matches[pk], players[pk], appearances.get(pk)) for pk in (reversed(ids) if newer else ids)]
    return Page(rows, more, True) if newer else Page(rows, bookmark is not None, more)


def bookmark_at(public_id: str) -> Bookmark | None:
    finished = Match.objects.filter(public_id=public_id, status=Match.Status.FINISHED)
    return next(((ended_at, pk) for ended_at, pk in finished.values_list("ended_at", "pk") if ended_at), None)


def recently_played_with(user_id: int) -> list[User]:
    """Not at family tables, where nobody learns another's account."""
    latest = Appearance.objects.filter(user=user_id).order_by("-ended_at", "-match_id")
    match_ids = list(latest.values_list("match_id", flat=True)[:RECENT_MATCHES])
    others = Appearance.objects.filter(match__in=match_ids, match__family=False).values("user")
    people = User.objects.filter(pk__in=others).exclude(pk=user_id).only("public_id", "display_name")
    return sorted(people, key=lambda person: person.display_name.casefold())


def _appearances(search: Search) -> QuerySet[Appearance]:
    chosen = {name: value for name in ("game", "result", "role") if (value := getattr(search, name))}
    found = Appearance.objects.filter(user=search.owner, **chosen)
    if search.public_only:
        found = found.filter(is_public=True)
    if search.played_with:
        together = Appearance.objects.filter(match=OuterRef("match"), user=search.played_with)
        found = found.filter(Exists(together), match__family=False)
    return found


def _beyond(rows: QuerySet[Any], tiebreak: str, bookmark: Bookmark | None, newer: bool) -> QuerySet[Any]:
    past, sign = ("gt", "") if newer else ("lt", "-")
    if bookmark:
        ended_at, pk = bookmark
        # The first condition alone is a range that the index can start from.
        rows = rows.filter(
            Q(**{f"ended_at__{past}e": ended_at}), ~Q(ended_at=ended_at) | Q(**{f"{tiebreak}__{past}": pk})
        )
    return rows.order_by(f"{sign}ended_at", f"{sign}{tiebreak}")
