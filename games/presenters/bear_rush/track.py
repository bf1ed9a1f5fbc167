"""The drawn track and the overview of the course. Figures go to templates as text, which no locale reformats."""

from typing import Any

from django.utils.safestring import SafeString

from games.presenters import engines
from games.presenters.art import art_url
from games.presenters.bear_rush import best, trails
from games.presenters.bear_rush.camera import BEAR_ROOM, WIDTH, Camera, Spot, aim, crowds, place
from games.presenters.partials import EACH_SEAT, cached_partial
from games.presenters.scene import Scene
from games.rules.bear_rush.pieces import CARD_EVERY, Card
from games.rules.bear_rush.state import View

FAR_BEAR_X = 84
RESTLESS_ENERGY = 4
SQUARE = 20  # units on the ground before the zoom; a browser blurs what it must scale up a lot


def track(scene: Scene, language: str) -> SafeString:
    view: View = scene.view
    meal = view.last_bear_move.eaten if view.last_bear_move else ()
    living = {seat: racer.square for seat, racer in enumerate(view.racers) if racer.eaten_in is None}
    waiting = frozenset(view.still_to_move)
    # The last meal stays for a round, as ghosts that rise from the bear's mouth, and keeps the bear in view.
    eaten = dict.fromkeys(meal, view.bear)
    camera = trails.aim(view) if view.trails else aim(view, living | eaten, waiting)
    spots = trails.place(view, camera, living) if view.trails else place(camera, living, view.order)
    stuck = {move.seat for move in view.moves if move.jammed}
    ghosts = place(camera, eaten, view.order) if meal else {}
    latest = view.last_move.seat if view.last_move else None
    pawns = []
    for seat in view.order:
        if seat in ghosts:
            pawns.append(_pawn(language, seat, "ghost", ghosts[seat], "eaten"))
        elif seat in spots:
            # Two names for one animation: changing from one to the other plays it again.
            hop = "hop-b" if (view.round - (seat in waiting)) % 2 else "hop-a"
            role = " turn" if seat == view.turn else " won" if seat == view.winner else " latest" * (seat == latest)
            spot = spots[seat]
            if view.trails:  # the stylesheet moves it into its lane
                role += f" lane-{spot.lane}" + " stuck" * (seat in stuck)
                spot = Spot(spot.x, 0)
            pawns.append(_pawn(language, seat, scene.seats[seat].avatar, spot, hop + role))
    origin, end_line = view.settings.bear_start, view.settings.end_line
    length = end_line - origin
    lanes = trails.lanes(language, trails.shown(scene)) if view.trails else ""
    behind = min(living.values()) - view.bear if camera.first > view.bear else 0
    parts = {
        "end_line": str(end_line),
        "ground": _ground(language, camera, view.bear, view.bear_reach, end_line, lanes),
        "best_flags": best.flags(scene, camera, language),
        "bear": _bear(language, mood(view), behind, view.last_bear_move.round if view.last_bear_move else 0),
        "pawns": SafeString("".join(pawns)),
        "crowds": [(str(x), str(count)) for x, count in crowds(spots).items()],
        "course": _course(language, camera, view.bear, origin, end_line),
        "dots": SafeString(
            "".join(f'<circle cx="{_share(square - origin, length)}" r="4"/>' for square in living.values())
        ),
    }
    return engines.render("bear_rush/track.jinja", parts)


def mood(view: View) -> str:
    last, draw = view.last_bear_move, view.last_draw
    card = draw.card if draw and draw.round == view.round else None
    if view.winner is not None:
        return "sad"
    if view.bears_turn:
        return "charging"
    if last and last.eaten:
        return "eating"
    if card is Card.HUNGER:
        return "hungry"
    if card is Card.TIREDNESS or last is None:
        return "sleepy"
    if view.last_move and view.last_move.round == last.round:
        return "charging"
    in_reach = any(racer.eaten_in is None and racer.square <= view.bear_reach[1] for racer in view.racers)
    return "hungry" if in_reach or view.energy >= RESTLESS_ENERGY else "calm"


@cached_partial("bear_rush/ground.jinja")
def _ground(camera: Camera, bear: int, reach: tuple[int, int], end_line: int, lanes: str) -> dict[str, Any]:
    # The road's stripes are dashes, so they cost the same at any length. They start half a square before a card.
    start = (camera.first - camera.span) // CARD_EVERY * CARD_EVERY * SQUARE - SQUARE // 2
    finish = camera.x(end_line - 0.5)
    return {
        "view": f"translate({BEAR_ROOM - camera.first * camera.zoom:.2f}) scale({camera.zoom / SQUARE:.7f} 1)",
        "start": str(start),
        "length": str(camera.span * 3 * SQUARE),
        "lanes": lanes,
        "close": camera.span < 100,
        "bear": str(bear * SQUARE - SQUARE // 2),
        "certain": str((reach[0] - bear + 1) * SQUARE),
        "possible": str((reach[1] - bear + 1) * SQUARE),
        "milestones": [(str(square), str(camera.x(square))) for square in camera.milestones()],
        "finish": str(finish) if finish < 2 * WIDTH else "",
    }


@cached_partial("bear_rush/bear.jinja")
def _bear(mood: str, behind: int, moves: int) -> dict[str, Any]:
    return {
        "mood": mood,
        "picture": art_url(f"bear-{mood}"),
        "x": str(FAR_BEAR_X if behind else BEAR_ROOM),
        "behind": behind,
        "stride": "b" if moves % 2 else "a",
    }


@cached_partial("bear_rush/pawn.jinja", EACH_SEAT)
def _pawn(seat: int, picture: str, spot: Spot, classes: str) -> dict[str, Any]:
    return {
        "seat": str(seat),
        "picture": art_url(picture or "avatar-paw"),
        "at": f"{spot.x} {90 + 40 * spot.lane}",
        "classes": classes + " folded" * spot.folded,
    }


@cached_partial("bear_rush/course.jinja")
def _course(camera: Camera, bear: int, origin: int, end_line: int) -> dict[str, Any]:
    in_view, length = min(camera.span, end_line - camera.first), end_line - origin
    return {
        "bear": _share(bear - origin, length),
        "first": _share(camera.first - origin, length),
        "span": _share(in_view, length),
    }


def _share(squares: int, length: int) -> str:
    return f"{min(max(squares, 0) / length, 1):.1%}"
