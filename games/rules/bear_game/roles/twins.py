from msgspec.structs import replace

from games.rules.bear_game.role import Claim, Own, Role, register
from games.rules.bear_game.state import State
from games.rules.contract import gettext_noop as _


@register
class Twins(Role):
    """Two humans who know each other."""

    key = "twins"
    title = _("Twins")
    not_cast = _("Choose the two Twins.")
    seats = 2
    claim = Claim(names_a_seat=True)

    def knows(self, state: State, seat: int, own: Own) -> Own:
        twins = (other for other, role in enumerate(state.cast.roles) if role == self.key and other != seat)
        return replace(own, known_humans=tuple(twins))
