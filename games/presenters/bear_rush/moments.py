"""A meal, a jam and an escape."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext

from games.presenters.bear_rush.trails import JAMS, names_of
from games.presenters.moments import MOST_FACES, triumph
from games.presenters.scene import Fragment, isolated, sentence
from games.rules.contract import Event
from games.snapshots.types import Seat

MOST_NAMED = 3
MOST_PILED = 10


def moments(events: Sequence[Event], seats: Sequence[Seat]) -> list[Fragment]:
    eaten = [event.data["seat"] for event in events if event.kind == "eaten"]
    found = [_meal(eaten, seats)] if eaten else []
    for event in events:
        if event.kind == "reveal" and event.data["jammed"] is not None:
            found.append(_jam(event.data["jammed"], event.data["takers"], seats))
        elif event.kind == "escaped":
            winner = seats[event.data["seat"]]
            title = sentence(gettext("%(name)s escaped!"), name=isolated(winner.shown_name))
            found.append(triumph(title, [winner.avatar], "bear-sad"))
    return found


def _meal(eaten: Sequence[int], seats: Sequence[Seat]) -> Fragment:
    if len(eaten) <= MOST_NAMED:
        title = sentence(gettext("The bear eats %(names)s!"), names=names_of(eaten, seats))
    else:
        text = ngettext("The bear eats %(count)d racer!", "The bear eats %(count)d racers!", len(eaten))
        title = sentence(text, count=len(eaten))
    faces = [seats[seat].avatar for seat in eaten[:MOST_FACES]]
    return Fragment("bear_rush/moments/meal.jinja", {"title": title, "faces": faces})


def _jam(jammed: int, takers: Sequence[Sequence[int]], seats: Sequence[Seat]) -> Fragment:
    lanes = [(trail, [seats[seat].avatar for seat in taken[:MOST_PILED]]) for trail, taken in enumerate(takers)]
    context = {"title": gettext(JAMS[jammed]), "jammed": jammed, "lanes": lanes[::-1]}
    return Fragment("bear_rush/moments/jam.jinja", context)
