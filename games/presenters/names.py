"""The few names that a family table offers, in place of a box to type one in."""

from itertools import islice

from accounts.names import name_key
from accounts.suggestions import suggested_names
from config.languages import active_language
from games.models import Lobby, Member, Place
from games.models.lobby import MAX_SEATS

OFFERED = 6


def names_on_offer(lobby: Lobby, own: str = "", count: int = OFFERED) -> list[str]:
    """A new draw each time, after one's `own`. Names that somebody has come only when the list has no others."""
    members = list(lobby.members.values_list("name", "name_key", "place"))
    here = [name for name, _, place in members if place != Place.GONE]
    taken = {key for _, key, place in members if place != Place.GONE or lobby.lasts}
    drawn = islice(suggested_names(beside=here[:MAX_SEATS]), len(active_language().names))
    names = [own, *sorted(drawn, key=lambda name: name_key(name) in taken)]
    return list(dict.fromkeys(filter(None, names)))[:count]


def names_for_no_device(lobby: Lobby, count: int = OFFERED) -> list[str]:
    """With those who played without one before, who get their points back with their name."""
    away = lobby.members.filter(kind=Member.Kind.DEVICELESS, place=Place.GONE).values_list("name", flat=True)
    return list(dict.fromkeys([*names_on_offer(lobby, count=count), *away]))
