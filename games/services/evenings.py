"""Ending a table's evening, and beginning afresh."""

import logging

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.models import Lobby
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services import scoring
from games.services.table import LockedTable
from games.services.writes import write_table

logger = logging.getLogger(__name__)


def end_evening(code: str, user_id: int) -> None:
    """Show its podium, in place of the last result."""
    with write_table(code) as table:
        _require_host_between_matches(table, user_id)
        evening = table.lobby.evening
        if evening is None:
            raise Refusal("no_evening", gettext_noop("There is no score yet. Finish a match with two or more players."))
        if not evening.ended_at:
            scoring.end_evening(table)
            table.lobby.status, table.lobby.game_vote = Lobby.Status.OPEN, None


def new_evening(code: str, user_id: int) -> None:
    """Everyone goes back to no points. The evening so far keeps its page."""
    with write_table(code) as table:
        _require_host_between_matches(table, user_id)
        scoring.put_evening_away(table)


def put_away_old_evenings() -> None:
    """So that a table that is still open next week does not greet anyone with last week's score."""
    for lobby_id, code in _with_an_old_evening().values_list("pk", "code"):
        try:
            with write_table(code, closed_too=True) as table:
                if _with_an_old_evening().filter(pk=lobby_id).exists():
                    scoring.put_evening_away(table)
        except Exception:  # one broken table must not hold up the others
            logger.exception("The evening at table %s could not be ended", lobby_id)


def _with_an_old_evening() -> QuerySet[Lobby]:
    cutoff = timezone.now() - settings.EVENING_ENDS_AFTER
    return Lobby.objects.filter(evening__played_at__lt=cutoff).exclude(status=Lobby.Status.PLAYING)


def _require_host_between_matches(table: LockedTable, user_id: int) -> None:
    table.require(user_id, Power.END)
    if table.is_running:
        raise Refusal("running", gettext_noop("The evening cannot end during a match. Finish or end that first."))
