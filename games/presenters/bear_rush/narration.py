"""The race in plain sentences. Only its start, jams, the bear's meals and its end are read out."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, gettext_noop

from games.presenters.bear_rush import trails
from games.presenters.scene import Line, isolated, sentence
from games.rules.bear_rush.pieces import Card
from games.rules.contract import Event
from games.snapshots.types import Seat

CARD_NAMES = {
    Card.IMPULSION: gettext_noop("Impulsion"),
    Card.SUPER_IMPULSION: gettext_noop("Super Impulsion"),
    Card.BACKWARD_PUSH: gettext_noop("Backward Push"),
    Card.RANDOM_GIFT: gettext_noop("Random Gift"),
    Card.TIREDNESS: gettext_noop("Tiredness"),
    Card.HUNGER: gettext_noop("Hunger"),
}

MEALS = (
    gettext_noop("The bear eats %(name)s on square %(square)s."),
    gettext_noop("The bear catches %(name)s on square %(square)s, and eats well."),
    gettext_noop("One gulp, and %(name)s is eaten on square %(square)s."),
)

TONES = {"bear": "bear", "eaten": "bad", "all_eaten": "bad", "escaped": "good"}
ANNOUNCED = {"start", "eaten", "all_eaten", "escaped"}


def lines(event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
    if event.kind in ("trails", "trail", "reveal", "lot"):
        return trails.lines(event, seats)
    parts = dict(event.data)
    if event.kind == "start":
        parts["seat"] = parts["order"][0]
    if "seat" in parts:
        parts["name"] = isolated(seats[parts["seat"]].name)
    if parts.get("card"):
        parts |= {"card": gettext(CARD_NAMES[parts["card"]]), "distance": abs(parts["shift"])}
    if event.kind == "bear":
        parts["distance"] = parts["square"] - parts["origin"]
    html = sentence(_wording(event.kind, event.data, variant), **parts)
    return [Line(html, TONES.get(event.kind, ""), announce=event.kind in ANNOUNCED)]


def _wording(kind: str, data: dict[str, Any], variant: int) -> str:
    match kind:
        case "start" if data.get("together"):
            return gettext(
                "The race is on, from square %(square)s to %(end_line)s. The bear wakes, and everyone moves at once."
            )
        case "start":
            return gettext(
                "The race is on, from square %(square)s to %(end_line)s. The bear wakes, and %(name)s goes first."
            )
        case "roll" if data["timed_out"]:
            return gettext("Time is up, so the die rolls for %(name)s: %(die)s, to square %(square)s.")
        case "roll":
            return gettext("%(name)s rolls %(die)s and runs to square %(square)s.")
        case "custom":
            return gettext("%(name)s sets a custom die to %(die)s and runs to square %(square)s.")
        case "draw":
            return _card_wording(data)
        case "bear":
            return _bear_wording(data)
        case "eaten":
            return gettext(MEALS[(variant + data["seat"]) % len(MEALS)])
        case "escaped":
            return gettext("%(name)s crosses the end line and escapes the bear!")
        case "all_eaten":
            return gettext("The bear has eaten everyone. Nobody wins.")
    raise ValueError(f"Bear Rush has no event {kind!r}")


def _card_wording(data: dict[str, Any]) -> str:
    if data["card"] is None:
        return gettext("%(name)s reaches for a card and runs to square %(square)s before it can be turned.")
    if data["shift"] > 0:
        return gettext("%(name)s runs 3 and draws %(card)s: forward %(distance)s, to square %(square)s.")
    if data["shift"] < 0:
        return gettext("%(name)s runs 3 and draws %(card)s: back %(distance)s, to square %(square)s.")
    if data["energy"] > data["energy_before"]:
        return gettext("%(name)s runs to square %(square)s and draws %(card)s: the bear's energy rises to %(energy)s.")
    if data["energy"] < data["energy_before"]:
        return gettext("%(name)s runs to square %(square)s and draws %(card)s: the bear's energy falls to %(energy)s.")
    return gettext("%(name)s runs to square %(square)s and draws %(card)s, but the bear's energy stays at %(energy)s.")


def _bear_wording(data: dict[str, Any]) -> str:
    if data["energy"] > data["energy_before"]:
        return gettext(
            "The bear rolls %(die)s and charges %(distance)s to square %(square)s. Its energy rises to %(energy)s."
        )
    if data["energy"] < data["energy_before"]:
        return gettext(
            "The bear rolls %(die)s and charges %(distance)s to square %(square)s. Its energy falls to %(energy)s."
        )
    return gettext("The bear rolls %(die)s and charges %(distance)s to square %(square)s.")
