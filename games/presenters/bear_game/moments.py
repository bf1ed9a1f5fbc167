"""The deal, the count, the leaving, the dawn and the reveal."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext

from games.presenters.bear_game import casts, deeds, narration, words
from games.presenters.bear_game.role_words import WORDS
from games.presenters.bear_game.words import Seats, about, name, names
from games.presenters.scene import Fragment, sentence
from games.rules.bear_game.record import Dart
from games.rules.bear_game.role import ROLES
from games.rules.contract import Event

Data = dict[str, Any]

MOST_COUNTED = 4  # of those who have votes
RING = (290, 112)  # its half width and height, in the deal's picture


def moments(events: Sequence[Event], seats: Seats) -> list[Fragment]:
    return [MOMENTS[event.kind](event.data, seats) for event in events if _has_moment(event)]


def _has_moment(event: Event) -> bool:
    return event.kind in MOMENTS and (event.kind != "last_call" or bool(event.data["leaders"]))


def _deal(data: Data, seats: Seats) -> Fragment:
    size = 56 if len(seats) <= 14 else 38
    angles = (math.tau * (seat + 0.5) / len(seats) for seat in range(len(seats)))
    evened = (angle - 0.2 * math.sin(2 * angle) for angle in angles)
    context = {
        "title": gettext("The cards are dealt"),
        "detail": casts.announced(data["cast"]) if "cast" in data else gettext("Look at yours, and show it to nobody."),
        "size": size,
        "places": [
            (seat.avatar, round(RING[0] * math.sin(angle)), round(-RING[1] * math.cos(angle)))
            for seat, angle in zip(seats, evened, strict=True)
        ],
    }
    return Fragment("bear_game/moments/deal.jinja", context)


def _count(data: Data, seats: Seats) -> Fragment:
    lit = data.get("candidates") or data.get("leaders") or [data["seat"]]
    tally = sorted(data["tally"], key=lambda pair: pair[0] not in lit)[:MOST_COUNTED]
    # Round the piles in turn, so that the leader shows only at the end.
    landing = sorted((height, seat) for seat, votes in tally for height in range(votes))
    piles = [
        (seats[seat].avatar, name(seats, seat), seat in lit, [n for n, (_, to) in enumerate(landing) if to == seat])
        for seat, _ in sorted(tally)
    ]
    if len(lit) > 1:
        title = sentence(gettext("A tie between %(names)s."), names=names(seats, lit))
    else:
        title = about(gettext("%(name)s is accused."), seats, name=lit[0])
    if "leaders" in data:
        detail = gettext("Last call. Votes can change until dusk.")
    elif "candidates" in data:
        detail = gettext("Vote again.")
    else:
        detail = gettext("Final words. You may still change your vote.")
    context = {"title": title, "detail": detail, "piles": piles, "ballots": max(len(landing), 4)}
    return Fragment("bear_game/moments/count.jinja", context)


def _card(data: Data, seats: Seats, seat: int | None) -> Data:
    """For someone who goes out with their card face up."""
    if "card" not in data or seat is None:
        return {}
    return {"card": f"role-{data['card']}", "detail": WORDS[data["card"]].was(seats, seat)}


def _leaving(data: Data, seats: Seats) -> Fragment:
    seat = data["seat"]
    context = {"title": about(gettext("%(name)s was voted out."), seats, name=seat), "face": seats[seat].avatar}
    return Fragment("bear_game/moments/leaving.jinja", context | _card(data, seats, seat))


def _dawn(data: Data, seats: Seats) -> Fragment:
    killed = data["killed"]
    context = {"title": words.night_toll(seats, killed), "killed": killed is not None, **_card(data, seats, killed)}
    return Fragment("bear_game/moments/dawn.jinja", context | {"face": "" if killed is None else seats[killed].avatar})


def _dart(data: Data, seats: Seats) -> Fragment:
    seat, target = data["seat"], data["target"]
    context = {
        "title": deeds.dart(seats, Dart(seat, target)),
        "ranger": seats[seat].avatar,
        "flies": target is not None,
    }
    context["face"] = "" if target is None else seats[target].avatar
    return Fragment("bear_game/moments/dart.jinja", context | _card(data, seats, target))


def _showing(data: Data, seats: Seats) -> Fragment:
    seat, role = data["seat"], WORDS[data["card"]]
    context = {
        "title": sentence(gettext("%(name)s is %(role)s."), name=name(seats, seat), role=role.named),
        "detail": gettext(role.shown),
        "face": seats[seat].avatar,
        "card": f"role-{role.key}",
    }
    return Fragment("bear_game/moments/showing.jinja", context)


def _reveal(data: Data, seats: Seats) -> Fragment:
    roles = data["roles"]
    turning = sorted(range(len(seats)), key=lambda seat: words.role_order(roles[seat]), reverse=True)
    context = {
        "title": gettext(words.OUTCOMES[data["outcome"]]),
        "detail": narration.unmasking(roles, seats, data.get("also_won", ())),
        "cards": [
            (each.avatar, name(seats, n), f"role-{roles[n]}", turning.index(n), ROLES[roles[n]].is_bear)
            for n, each in enumerate(seats)
        ],
    }
    return Fragment("bear_game/moments/reveal.jinja", context)


MOMENTS: dict[str, Callable[[Data, Seats], Fragment]] = {
    "choosing_began": _deal,
    "runoff_called": _count,
    "final_words": _count,
    "last_call": _count,
    "voted_out": _leaving,
    "morning": _dawn,
    "dart": _dart,
    "card_shown": _showing,
    "game_over": _reveal,
}
