"""Most of a region is the same from one move to the next, so its parts are rendered only when they change."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from games.presenters import engines
from games.snapshots.types import Clock

# How many parts of one kind are kept: enough for those in use at a few hundred tables.
EACH_TABLE = 512
EACH_SEAT = 2048


def cached_partial(
    template: str, kept: int = EACH_TABLE
) -> Callable[[Callable[..., dict[str, Any]]], Callable[..., SafeString]]:
    """Turn a function that builds a template's context into one that takes the language first and returns HTML."""

    def decorate(context_of: Callable[..., dict[str, Any]]) -> Callable[..., SafeString]:
        @lru_cache(kept)
        def render(language: str, *facts: Hashable) -> SafeString:
            return mark_safe(engines.render(template, context_of(*facts)).strip())

        return render

    return decorate


def countdown(clock: Clock) -> SafeString:
    return engines.render("table/clock.jinja", {"clock": clock})
