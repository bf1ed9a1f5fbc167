"""A small Classic race is a test of how far you get: each person's best square, and beating it."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext

from games.definitions.bear_rush import DEFINITION
from games.presenters.bear_rush.camera import Camera
from games.presenters.partials import EACH_SEAT, cached_partial
from games.presenters.scene import Scene
from games.rules.bear_rush.state import View

SMALL_RACE = 8  # racers; with more, an escape is no longer rare


def is_distance_test(view: View) -> bool:
    return len(view.racers) <= SMALL_RACE and not DEFINITION.rules.house_rules(view.settings)


def _to_beat(scene: Scene, seat: int) -> int | None:
    """Whoever has been past this race's end line has nothing to beat in it."""
    best = scene.seats[seat].best_before
    return best if best and best < scene.view.settings.end_line else None


def flags(scene: Scene, camera: Camera, language: str) -> SafeString:
    """The stage is shared, so it has everyone's flag, and the stylesheet shows each viewer their own."""
    view: View = scene.view
    drawn = []
    for seat, racer in enumerate(view.racers if is_distance_test(view) else ()):
        best = _to_beat(scene, seat)
        if best and camera.first - camera.span < best < camera.first + 2 * camera.span:
            drawn.append(_flag(language, seat, best, camera.x(best), racer.furthest > best))
    return SafeString("".join(drawn))


@cached_partial("bear_rush/best_flag.jinja", EACH_SEAT)
def _flag(seat: int, square: int, x: int, beaten: bool) -> dict[str, Any]:
    return {"seat": str(seat), "square": str(square), "x": str(x), "beaten": beaten}


def note(scene: Scene) -> SafeString:
    """The viewer's progress towards their best square, or their verdict on it once their race is run."""
    view: View = scene.view
    if not scene.code or scene.viewer < 0 or not is_distance_test(view):
        return SafeString()
    racer, best = view.racers[scene.viewer], _to_beat(scene, scene.viewer)
    is_run = view.over or racer.eaten_in is not None
    if best is not None:
        return _note(get_language(), best, racer.furthest, racer.square, is_run)
    is_first = is_run and not scene.seats[scene.viewer].best_before and scene.viewer != view.winner
    return _note(get_language(), None, racer.furthest, racer.square, is_run) if is_first else SafeString()


@cached_partial("bear_rush/best.jinja", EACH_SEAT)
def _note(best: int | None, furthest: int, square: int, is_run: bool) -> dict[str, Any]:
    if best is None:
        return {"text": gettext("Square %(best)d is yours to beat. Next race, a flag marks it.") % {"best": furthest}}
    if (gain := furthest - best) > 0:
        text = ngettext("%(gain)d square past your old %(best)d.", "%(gain)d squares past your old %(best)d.", gain)
        return {"beaten": True, "is_run": is_run, "text": text % {"gain": gain, "best": best}}
    if is_run:
        text = gettext("Your best is still square %(best)d.") if gain else gettext("You matched your best, %(best)d.")
        return {"text": text % {"best": best}}
    text = gettext("Your best is square %(best)d: %(left)d more to beat it.")
    return {"text": text % {"best": best, "left": best + 1 - square}}
