"""Whether a pooled connection to PostgreSQL still stands."""

import selectors
from typing import Any

import psycopg

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


def has_news(connection: psycopg.BaseConnection[Any]) -> bool:
    """An idle connection has nothing to read unless its server went away. Looking costs no round trip."""
    with _Selector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
