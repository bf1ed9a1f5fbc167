from games.rules.bear_game.role import Role, register
from games.rules.bear_game.state import State
from games.rules.contract import gettext_noop as _


@register
class Prankster(Role):
    """A human who wins alone by being voted out. The game goes on, and nobody is told."""

    key = "prankster"
    title = _("Prankster")
    not_cast = _("Choose who is the Prankster.")
    side = key

    def has_won(self, state: State, seat: int) -> bool:
        return any(day.voted_out == seat for day in state.days)
