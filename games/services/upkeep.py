"""How the site's own tasks go from table to table."""

import logging
from collections.abc import Callable

from django.db.models import QuerySet

from games.models import Lobby
from games.services.table import LockedTable
from games.services.writes import write_table

logger = logging.getLogger(__name__)


def for_each_table(tables: QuerySet[Lobby], change: Callable[[LockedTable], None]) -> None:
    """Each is looked for again under its lock, since someone may have come meanwhile."""
    for lobby_id, code in tables.values_list("pk", "code"):
        try:
            with write_table(code, closed_too=True) as table:
                if tables.filter(pk=lobby_id).exists():
                    change(table)
        except Exception:  # one broken table must not hold up the others
            logger.exception("Upkeep failed at table %s", lobby_id)
