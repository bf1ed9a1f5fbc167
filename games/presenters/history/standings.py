"""Profiles and leaderboards, read from stored totals."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.models import User
from games.definitions.contract import League
from games.models import Appearance, Rating, Tally
from games.registry import DEFINITIONS, leagues

LEADERS_SHOWN = 20

FIGURES = {  # a game names its own "best_score"
    "points": _("Rating"),
    "won": _("Wins"),
    "best_streak": _("Longest winning streak"),
}


class Leader(Struct, frozen=True):
    rank: int
    user: User
    value: int


class Board(Struct, frozen=True):
    title: Any
    leaders: list[Leader]
    own: int | None  # the reader's figure, if they have one but are not among the leaders


class Career(Struct, frozen=True):
    key: str
    league: League
    total: Tally
    roles: list[tuple[Any, Tally]]
    rating: Rating | None

    @property
    def score_title(self) -> Any:
        return _title(self.league, "best_score")


def is_listed(user_id: int) -> bool:
    return _listed().filter(pk=user_id).exists()


def _listed() -> QuerySet[User]:
    """Those whom anyone may find: by their own choice, or, until they make one, by a match at a public table."""
    in_public = Exists(Appearance.objects.filter(user=OuterRef("pk"), is_public=True))
    return User.objects.filter(
        Q(listing=User.Listing.ALWAYS) | Q(in_public, listing=User.Listing.UNCHOSEN), is_active=True
    )


def careers_of(user_id: int) -> list[Career]:
    tallies = {(row.game, row.house_rules, row.variant, row.role): row for row in Tally.objects.filter(user=user_id)}
    ratings = {(row.game, row.house_rules): row for row in Rating.objects.filter(user=user_id, matches__gt=0)}
    careers = []
    for key, league in leagues().items():
        wanted = [league.game, league.house_rules, league.variant]
        own = {role: row for (*kind, role), row in tallies.items() if kind == wanted}
        if own:
            roles = [(name, own[role]) for role, name in DEFINITIONS[league.game].roles.items() if role in own]
            careers.append(Career(key, league, own[""], roles, ratings.get((league.game, league.house_rules))))
    return careers


def boards_of(league: League, reader_id: int | None) -> list[Board]:
    return [_board(league, figure, reader_id) for figure in league.figures]


def _board(league: League, figure: str, reader_id: int | None) -> Board:
    rows: QuerySet[Any]
    # Value() makes it `house_rules = false`. SQLite cannot look up the usual `NOT house_rules` in an index.
    if figure == "points":
        rows = Rating.objects.filter(game=league.game, house_rules=Value(league.house_rules), matches__gt=0)
    else:
        rows = Tally.objects.filter(
            game=league.game, house_rules=Value(league.house_rules), variant=league.variant, role=""
        )
        rows = rows.filter(**{f"{figure}__gt": 0})
    leaders: list[Leader] = []
    listed = Exists(_listed().filter(pk=OuterRef("user")))
    best: QuerySet[Any] = rows.filter(listed).select_related("user").order_by(f"-{figure}", "id")
    for place, row in enumerate(best[:LEADERS_SHOWN], 1):
        value = getattr(row, figure)
        leaders.append(Leader(leaders[-1].rank if leaders and leaders[-1].value == value else place, row.user, value))
    own = rows.filter(user=reader_id).values_list(figure, flat=True).first() if reader_id else None
    return Board(
        _title(league, figure), leaders, None if any(leader.user.pk == reader_id for leader in leaders) else own
    )


def _title(league: League, figure: str) -> Any:
    score = DEFINITIONS[league.game].score
    return score.title if figure == "best_score" and score else FIGURES.get(figure, "")
