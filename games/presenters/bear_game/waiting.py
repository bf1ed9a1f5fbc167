"""What the narrator's entries are called while they wait to be sent. The page adds the choice, if there is one."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from accounts.names import set_apart
from games.presenters.bear_game.words import Seats

_NAMES = {
    "assign": _("Role of %(name)s"),
    "show_guru": _("The Guru is shown %(name)s"),
    "hide_from_guru": _("The Guru is not shown %(name)s"),
    "ready": _("%(name)s is ready"),
    "unready": _("%(name)s is not ready"),
    "vote": _("Ballot of %(name)s"),
    "point": _("%(name)s points at"),
    "dart": _("The dart of %(name)s"),
}


def waiting_name(entry: str, seats: Seats, seat: int) -> str:
    return naming(_NAMES[entry], seats, seat)


def naming(text: str, seats: Seats, seat: int) -> str:
    return gettext(text) % {"name": set_apart(seats[seat].shown_name)}
