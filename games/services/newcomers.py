"""What a person's earlier matches mean for the next one: whether it is their first, and the score to beat."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_noop

from games.definitions.contract import GameDefinition
from games.models import Tally
from games.rules.contract import Refusal


def best_scores(game: str, user_ids: Iterable[int]) -> dict[int, int]:
    """For those who have a counted match of the game. House rules set no best, so they alone give 0."""
    best: dict[int, int] = {}
    for tally in Tally.objects.filter(user__in=user_ids, game=game, role="", played__gt=0):
        best[tally.user_id] = max(best.get(tally.user_id, 0), 0 if tally.house_rules else tally.best_score)
    return best


def teaching_settings(game: GameDefinition, user_id: int, lesson: str) -> dict[str, Any]:
    """What a one-click table adds for a first match, and for the lesson that was picked, if any."""
    offer = game.quick_play
    if lesson and lesson not in offer.lessons:
        raise Refusal("no_such_lesson", gettext_noop("This game has no such lesson."))
    is_first = not best_scores(game.key, [user_id])
    return {**(offer.first_settings if is_first else {}), **offer.lessons.get(lesson, {})}
