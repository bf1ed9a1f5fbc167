from msgspec.structs import replace

from games.rules.bear_game.role import Own, Role, bears_of, register
from games.rules.bear_game.state import State
from games.rules.contract import gettext_noop as _


@register
class Poacher(Role):
    """A human who knows the bears and wins with them. They do not know the Poacher."""

    key = "poacher"
    title = _("Poacher")
    not_cast = _("Choose who is the Poacher.")
    side = "bears"

    def knows(self, state: State, seat: int, own: Own) -> Own:
        return replace(own, known_bears=bears_of(state.cast.roles))
