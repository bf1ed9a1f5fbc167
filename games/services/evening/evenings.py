"""Ending a table's evening, and beginning afresh."""

import logging
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.models import Evening, Lobby
from games.models.powers import Power
from games.rules.contract import Refusal
from games.services.evening import scoring
from games.services.evening.awards import awards_of
from games.services.table.store import for_each_table, using, write_table

logger = logging.getLogger(__name__)

_NOT_NOW = gettext_noop("The evening cannot end during a match. Finish or end that first.")


def end_evening(code: str, user_id: int) -> None:
    """Show its podium, in place of the last result."""
    with using(Power.END, code, user_id) as table:
        table.require_between_matches(_NOT_NOW)
        evening = table.lobby.evening
        if evening is None:
            raise Refusal("no_evening", "There is no score yet. Finish a match with two or more players.")
        if not evening.ended_at:
            scoring.end_evening(table)
            table.lobby.status, table.lobby.game_vote = Lobby.Status.OPEN, None


def new_evening(code: str, user_id: int) -> None:
    """Everyone goes back to no points. The evening so far keeps its page."""
    with using(Power.END, code, user_id) as table:
        table.require_between_matches(_NOT_NOW)
        scoring.put_evening_away(table)


def put_away_old_evenings() -> None:
    """So that a table that is still open next week does not greet anyone with last week's score."""
    cutoff = timezone.now() - settings.EVENING_ENDS_AFTER
    old = Lobby.objects.filter(evening__played_at__lt=cutoff).exclude(status=Lobby.Status.PLAYING)
    for_each_table(old, scoring.put_evening_away)


def give_awards() -> None:
    """They take reading every match of the evening, so that is done outside its table's lock."""
    for evening in Evening.objects.filter(awards_due=True).order_by("-pk"):
        try:
            _show_awards(evening, awards_of(evening))
        except Exception:  # one broken evening must not hold up the others
            logger.exception("Evening %s could not be given its awards", evening.pk)


def _show_awards(evening: Evening, awards: list[dict[str, Any]]) -> None:
    shown_at = Lobby.objects.filter(evening=evening).first()
    with write_table(shown_at.code, closed_too=True) if shown_at else nullcontext() as table:
        Evening.objects.filter(pk=evening.pk).update(awards=awards, awards_due=False)
        if table:
            table.needs_reread = True
