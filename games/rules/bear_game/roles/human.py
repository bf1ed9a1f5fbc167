from games.rules.bear_game.record import HUMAN
from games.rules.bear_game.role import Role, register
from games.rules.contract import gettext_noop as _


@register
class Human(Role):
    """Talks and votes."""

    key = HUMAN
    title = _("Human")
    is_house = False
    claim = None
