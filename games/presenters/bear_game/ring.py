"""The players around the fire, and the arrows between them."""

import math
from collections import Counter
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from msgspec import Struct

from config.formats import html_listing
from games.models import Member
from games.presenters import engines
from games.presenters.bear_game.last_call import in_danger
from games.presenters.bear_game.pins import open_suspicions, pins_of
from games.presenters.bear_game.words import Seats, about, role_name, vote_count
from games.presenters.scene import is_alone
from games.rules.bear_game.record import NIGHT, Phase, cards_shown
from games.rules.bear_game.view import View
from games.snapshots.types import Seat

# The ring is wider than it is tall, so seats are drawn towards its top and bottom to keep the gaps even.
# static/css/bear-game/ring.css places the seats by the same formula.
EVENING_OUT = 0.08


class Place(Struct, frozen=True):
    """One seat as it is drawn. Numbers are text, which spares the template from localising them."""

    seat: str
    number: str
    name: str
    avatar: str
    classes: str
    mark: str  # an icon for who plays it
    role: str  # for those who see everything, or once its card is shown
    votes: str
    aim: str  # the avatar of the seat that a bear points at, for where the arrows have no room
    spoken: SafeString  # all of this for a screen reader
    claim: str = ""  # a role
    suspect: str = ""  # an avatar; it gives way to the seat's ballot


class Arrow(Struct, frozen=True):
    id: str
    x1: str
    y1: str
    x2: str
    y2: str
    strong: bool


@lru_cache
def points(players: int) -> tuple[tuple[str, str], ...]:
    """Each seat's x and y in percent, clockwise from the top."""
    angles = (math.tau * (seat + 0.5) / players for seat in range(players))
    evened = (angle - EVENING_OUT * math.sin(2 * angle) for angle in angles)
    return tuple((f"{50 + 50 * math.sin(angle):.1f}%", f"{50 - 50 * math.cos(angle):.1f}%") for angle in evened)


@lru_cache(maxsize=4096)
def drawn(place: Place) -> SafeString:
    """Most seats look the same from one move to the next."""
    return engines.render("bear_game/seat.jinja", {"place": place})


def aims(view: View) -> dict[int, int]:
    """Who points at whom: open ballots, or the bears for those who see everything."""
    if view.poll:
        return {ballot.seat: ballot.target for ballot in view.poll.ballots}
    if view.secrets and view.phase is Phase.BEARS:
        return {tap.seat: tap.target for tap in view.secrets.nights[-1].pointing if tap.target is not None}
    return {}


def arrows(view: View) -> list[Arrow]:
    aimed, at = aims(view), points(view.mix.players)
    votes = Counter(dict(view.poll.tally) if view.poll else aimed.values())
    most = max(votes.values(), default=0)
    return [
        Arrow(f"arrow-{seat}-{target}", *at[seat], *at[target], strong=votes[target] == most)
        for seat, target in sorted(aimed.items())
    ]


def places(view: View, seats: Seats) -> list[Place]:
    aimed = aims(view)
    votes = Counter(dict(view.poll.tally if view.poll else ()))
    most = max(votes.values(), default=0)
    states, state_words, mark_words = _states(view), _state_words(), _mark_words()
    votes_for = gettext("votes for %(name)s")
    cards, suspects = cards_shown(view.days), open_suspicions(view.days, view.living)
    claims = {seat: role for seat, role in pins_of(view.days).claims.items() if seat not in cards}
    result, alone = [], is_alone(seats)
    for seat, player in enumerate(seats):
        held = [state for state, members in states.items() if seat in members]
        mark = "" if alone and player.kind == Member.Kind.BOT else _mark(player)
        role = view.secrets.roles[seat] if view.secrets else cards.get(seat)
        spoken = [state_words[state] for state in held]
        if mark:
            spoken.append(mark_words[mark])
        if role:
            spoken.append(role_name(role))
        if seat in claims:
            spoken.append(gettext("claims the role of %(role)s") % {"role": role_name(claims[seat])})
        if seat in suspects:
            spoken.append(about(gettext("suspects %(name)s"), seats, name=suspects[seat]))
        if votes[seat]:
            spoken.append(vote_count(votes[seat]))
        if view.poll and seat in aimed:
            spoken.append(about(votes_for, seats, name=aimed[seat]))
        if seat in cards:
            held.append("shown")
        if most and votes[seat] == most:
            held.append("leading")
        if 4 * seat + 2 < len(seats) or 4 * seat + 2 > 3 * len(seats):
            held.append("upper")
        result.append(
            Place(
                seat=str(seat),
                number=str(seat + 1),
                name=player.shown_name,
                avatar=player.avatar,
                classes=" ".join(f"is-{state}" for state in held),
                mark=mark,
                role=role or "",
                votes=str(votes[seat] or ""),
                aim=seats[aimed[seat]].avatar if seat in aimed and not view.poll else "",
                spoken=html_listing(spoken, brief=True),
                claim=claims.get(seat, ""),
                suspect=seats[suspects[seat]].avatar if seat in suspects and seat not in aimed else "",
            )
        )
    return result


def _states(view: View) -> dict[str, tuple[int | None, ...]]:
    states: dict[str, tuple[int | None, ...]] = {
        "ghost": tuple(seat for seat in range(view.mix.players) if seat not in view.living),
        "ready": view.ready,
        "prompted": (view.prompted,),
        "aiming": (view.aiming,),
    }
    if view.poll:
        accused = in_danger(view) if view.over_days else (view.poll.accused,)
        states |= {"accused": accused, "candidate": view.poll.candidates}
    if view.secrets and view.phase in NIGHT:
        tonight = view.secrets.nights[-1]
        states |= {"attacked": (tonight.attacked,), "protected": (tonight.protected,)}
    return states


def _state_words() -> dict[str, str]:
    return {
        "ghost": gettext("ghost"),
        "ready": gettext("ready"),
        "prompted": gettext("pointed out by the narrator"),
        "accused": gettext("accused"),
        "aiming": gettext("has a dart"),
        "candidate": gettext("in the runoff"),
        "attacked": gettext("attacked"),
        "protected": gettext("protected"),
    }


def _mark(player: Seat) -> str:
    if player.kind == Member.Kind.BOT or player.held:
        return "bot"
    return "clock" if player.kind == Member.Kind.PERSON and not player.online else ""


def _mark_words() -> dict[str, str]:
    return {"bot": gettext("played by a bot"), "clock": gettext("away")}
