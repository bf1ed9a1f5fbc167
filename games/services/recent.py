"""The tables that this process has lately moved at, as it left them. The next move there need not read them again.

PostgreSQL marks each row with the transaction that last wrote it, so any change by anyone shows a copy to be stale.
"""

import threading
from typing import Any

from cachetools import TTLCache
from msgspec import Struct

from games.models import Lobby, Match, Player, batch

_ROW_MARKS = (
    "SELECT string_agg(xmin::text, ' ') FROM (SELECT xmin FROM games_lobby WHERE id = %s"
    " UNION ALL SELECT xmin FROM games_match WHERE id = %s"
    " UNION ALL (SELECT xmin FROM games_player WHERE match_id = %s ORDER BY seat)) marks"
)


class Recent(Struct, frozen=True):
    lobby: Lobby
    match: Match
    players: list[Player]
    state: Any
    marks: str


_tables: TTLCache[str, Recent] = TTLCache(maxsize=1000, ttl=30)
_lock = threading.Lock()


def marks_of(match: Match) -> batch.Statement:
    return _ROW_MARKS, (match.lobby_id, match.pk, match.pk)


def is_unchanged(recent: Recent) -> batch.Statement:
    """A condition."""
    sql, params = marks_of(recent.match)
    return f"({sql}) = %s", (*params, recent.marks)


def keep(recent: Recent) -> None:
    for row in (recent.lobby, recent.match, *recent.players):
        row._state.fields_cache.clear()  # related rows have no mark
    with _lock:
        _tables[recent.lobby.code] = recent


def take(code: str) -> Recent | None:
    """The caller may change its rows, so nobody else gets them."""
    with _lock:
        return _tables.pop(code, None)
