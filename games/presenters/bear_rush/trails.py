"""A Stampede's three trails: as cards to choose from, as lanes on the track, and in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop

from config.formats import html_listing
from games.presenters.art import avatar
from games.presenters.bear_rush.camera import LANES, Camera, Spot, span_for
from games.presenters.partials import cached_partial
from games.presenters.scene import Line, Scene, isolated, sentence
from games.rules.bear_rush.state import View
from games.rules.bear_rush.trails import FASTEST, JAMMED_GAIN, TRAILS, Trail
from games.rules.contract import Event
from games.snapshots.types import Seat

NAMES = (gettext_noop("Slow trail"), gettext_noop("Middle trail"), gettext_noop("Fast trail"))
JAMS = (
    gettext_noop("Jam on the slow trail!"),
    gettext_noop("Jam on the middle trail!"),
    gettext_noop("Jam on the fast trail!"),
)
ROOM_AHEAD = 13  # squares in view beyond the leader: the longest move, and the signposts
SHOULDER = 9  # track units between pawns on one square


class Shown(NamedTuple):
    """A trail as everyone sees it. It has takers only while a round is being revealed."""

    number: int
    trail: Trail
    revealed: bool
    takers: tuple[str, ...]  # their avatars
    jammed: bool


def shown(scene: Scene) -> tuple[Shown, ...]:
    view: View = scene.view
    moves = view.moves if view.revealing else ()
    return tuple(
        Shown(
            number,
            trail,
            view.revealing,
            tuple(scene.seats[move.seat].avatar for move in moves if move.trail == number),
            any(move.jammed for move in moves if move.trail == number),
        )
        for number, trail in enumerate(view.trails)
    )


@cached_partial("bear_rush/trail_card.jinja")
def card(trail: Shown) -> dict[str, Any]:
    return {
        "name": gettext(NAMES[trail.number]),
        "gain": str(trail.trail.gain),
        "revealed": trail.revealed,
        "takers": [avatar(animal) for animal in trail.takers],
        "jammed": trail.jammed,
    }


def board(scene: Scene, language: str) -> SafeString:
    return _board(language, shown(scene), scene.view.round, scene.view.revealing)


@cached_partial("bear_rush/trail_board.jinja")
def _board(trails: tuple[Shown, ...], round_number: int, revealing: bool) -> dict[str, Any]:
    return {
        "cards": [(str(trail.number), trail.jammed, card(get_language(), trail)) for trail in trails],
        "revealing": revealing,
        "round": str(round_number),
    }


def aim(view: View) -> Camera:
    """The same from a round's choosing to the end of its reveal, so that only the pawns move."""
    origins = [racer.square for racer in view.racers] if view.choosing else [move.origin for move in view.moves]
    return Camera(view.bear, span_for(max(origins) + ROOM_AHEAD - view.bear))


def place(view: View, camera: Camera, squares: Mapping[int, int]) -> dict[int, Spot]:
    """Each racer stands on the trail that they last took. The lane nearest the viewer is for cards and dice."""
    lanes = {move.seat: LANES - 1 if move.trail is None else FASTEST - move.trail for move in view.moves}
    ahead: Counter[tuple[int, int]] = Counter()
    spots = {}
    for position, seat in enumerate(view.order):
        if seat in squares:
            lane = lanes.get(seat, position % len(TRAILS))
            spots[seat] = Spot(camera.x(squares[seat]) - SHOULDER * ahead[lane, squares[seat]], lane)
            ahead[lane, squares[seat]] += 1
    return spots


@cached_partial("bear_rush/trail_lanes.jinja")
def lanes(trails: tuple[Shown, ...]) -> dict[str, Any]:
    return {
        "lanes": [
            {"number": str(each.number), "gain": str(each.trail.gain), "jammed": each.jammed, "y": y}
            for each, y in zip(trails, ("160.75", "121.25", "81.75"), strict=True)
        ]
    }


def lines(event: Event, seats: Sequence[Seat]) -> list[Line]:
    data = event.data
    match event.kind:
        case "trails":
            wording = gettext("The trails of round %(round)s: slow %(slow)s, middle %(middle)s, fast %(fast)s.")
            slow, middle, fast = data["gains"]
            return [Line(sentence(wording, round=data["round"], slow=slow, middle=middle, fast=fast))]
        case "trail" if data["timed_out"]:
            wording = gettext("Time is up, so %(name)s takes the slow trail.")
            return [Line(sentence(wording, name=isolated(seats[data["seat"]].name)))]
        case "reveal":
            return _reveal_lines(data, seats)
        case "lot":
            wording = gettext("Level over the end line: %(names)s. The lot decides.")
            return [Line(sentence(wording, names=names_of(data["seats"], seats)), announce=True)]
    return []


def _reveal_lines(data: dict[str, Any], seats: Sequence[Seat]) -> list[Line]:
    told, jammed = [], data["jammed"]
    for trail, (gain, takers) in enumerate(zip(data["gains"], data["takers"], strict=True)):
        if takers:
            wording = gettext("%(trail)s, forward %(gain)s: %(names)s.")
            parts = {"trail": gettext(NAMES[trail]), "gain": JAMMED_GAIN if trail == jammed else gain}
            told.append(Line(sentence(wording, names=names_of(takers, seats), **parts)))
    verdict = gettext("No trail jams.") if jammed is None else gettext(JAMS[jammed])
    return [*told, Line(sentence(verdict), "good" if jammed is None else "bad", announce=True)]


def names_of(numbers: Sequence[int], seats: Sequence[Seat]) -> SafeString:
    return html_listing((isolated(seats[number].name) for number in numbers), brief=True)
