"""Who took which trail in each round of a Stampede."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.presenters.bear_rush.trails import NAMES
from games.records.format import Entry
from games.rules.bear_rush.rounds import TRAIL
from games.rules.bear_rush.state import View
from games.rules.bear_rush.turns import CUSTOM, DRAW
from games.rules.contract import Event
from games.snapshots.types import Seat


class Cell(NamedTuple):
    gain: str
    trail: int | None
    jammed: bool
    label: str


def trail_grid(view: View, seats: Sequence[Seat], entries: Sequence[Entry]) -> dict[str, Any]:
    cells: dict[int, list[Cell]] = {seat.number: [] for seat in seats}
    for entry in entries:
        for event in entry.events:
            if event.kind in (TRAIL, DRAW, CUSTOM):
                cells[event.data["seat"]].append(_cell(event))
    furthest_first = sorted(seats, key=lambda seat: (seat.number != view.winner, -view.racers[seat.number].furthest))
    return {
        "rounds": range(1, view.round + 1),
        "rows": [
            (seat, cells[seat.number], sum(cell.jammed for cell in cells[seat.number])) for seat in furthest_first
        ],
        "names": [gettext(name) for name in NAMES],
    }


def _cell(event: Event) -> Cell:
    data = event.data
    gain = str(data["square"] - data["origin"])
    if event.kind != TRAIL:
        return Cell(gain, None, False, gettext("Card or custom die"))
    name = gettext(NAMES[data["trail"]])
    label = gettext("%(trail)s, jammed") % {"trail": name} if data["jammed"] else name
    return Cell(gain, data["trail"], data["jammed"], label)
