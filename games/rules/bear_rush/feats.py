"""What the racers did that may earn an award, from a finished race's log."""

from collections.abc import Iterator, Sequence

from games.rules.bear_rush.state import State
from games.rules.bear_rush.turns import DRAW
from games.rules.contract import Event, Figures


def escapes(state: State, events: Sequence[Event]) -> Iterator[tuple[int, Figures]]:
    """Each racer's smallest lead after a move of the bear's that they lived through."""
    squares = dict.fromkeys(state.order, state.settings.start)
    closest: dict[int, Figures] = {}
    for event in events:
        if "seat" in event.data and "square" in event.data:  # any kind of move
            squares[event.data["seat"]] = event.data["square"]
        elif event.kind == "bear":
            for seat, square in squares.items():
                lead = square - event.data["square"]
                if lead > 0 and (seat not in closest or lead <= closest[seat]["squares"]):
                    closest[seat] = {"squares": lead, "round": event.data["round"]}
    yield from closest.items()


def leaps(state: State, events: Sequence[Event]) -> Iterator[tuple[int, Figures]]:
    """The cards that carried a racer forward."""
    for event in events:
        if event.kind == DRAW and event.data["shift"] > 0:
            data = event.data
            yield data["seat"], {"squares": data["square"] - data["origin"], "round": data["round"]}
