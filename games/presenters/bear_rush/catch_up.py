"""For someone who comes back to a Stampede over days: the rounds that they missed."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext

from games.presenters.bear_rush import narration
from games.presenters.scene import Scene, Section
from games.rules.contract import Event

ROUNDS_IN_FULL = 3  # the latest; of earlier ones, only who was eaten
FATES = ("eaten", "escaped", "all_eaten")
OWN_MOVES = ("trail", "draw", "custom")


def catch_up(scene: Scene, missed: Sequence[Event]) -> list[Section]:
    def is_told(event: Event) -> bool:
        is_own = event.kind in OWN_MOVES and event.data["seat"] == scene.viewer
        return is_own or event.kind in ("reveal", "bear", "lot", *FATES)

    rounds = [(n, list(events)) for n, events in groupby(filter(is_told, missed), lambda event: event.data["round"])]
    sections = []
    for number, events in rounds:
        in_full = number > rounds[-1][0] - ROUNDS_IN_FULL
        told = (event for event in events if in_full or event.kind in FATES)
        lines = [line.html for event in told for line in narration.lines(event, scene.seats, 0)]
        sections.append(Section(gettext("Round %(number)d") % {"number": number}, lines))
    return sections
