"""A list of matches as CSV, a piece at a time. Headings and values are the same in every language."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from django.urls import reverse
from django.utils.translation import gettext

from games.presenters.history.lists import Row, Search, page_of

COLUMNS = (
    "ended_at",
    "game",
    "rules",
    "outcome",
    "result",
    "role",
    "furthest_square",
    "rating_change",
    "players",
    "winners",
    "link",
)
BOM = "\ufeff"  # without it, Excel reads UTF-8 as the system's own code page
ROWS_A_PIECE = 400


def csv_pieces(search: Search, site: str) -> Iterator[str]:
    yield BOM + _lines([COLUMNS])
    bookmark = None
    while rows := page_of(search, bookmark, size=ROWS_A_PIECE).rows:
        yield _lines(_cells(row, site) for row in rows)
        bookmark = rows[-1].bookmark


def _cells(row: Row, site: str) -> list[object]:
    match, own = row.match, row.appearance
    return [
        f"{match.ended_at:%Y-%m-%d %H:%M:%S}",
        match.game,
        "house" if match.house_rules else "classic",
        match.outcome,
        *((own.result, own.role, own.score or "", own.rating_change) if own else ("",) * 4),
        ", ".join(_as_text(player.name or gettext("Former player")) for player in row.players),
        ", ".join(_as_text(player.name or gettext("Former player")) for player in row.players if player.won),
        site + reverse("match", args=[match.public_id]),
    ]


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return "'" + name if name.lstrip().startswith(("=", "+", "-", "@")) else name


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    # Quotes keep a name whole in spreadsheets that also split at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
