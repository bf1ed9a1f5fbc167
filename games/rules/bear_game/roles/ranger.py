from games.rules.bear_game import dart
from games.rules.bear_game.record import Phase
from games.rules.bear_game.role import Role, register
from games.rules.bear_game.state import Change, State
from games.rules.contract import gettext_noop as _


@register
class Ranger(Role):
    """When voted out or killed, may send a dart at a living player, who is out too."""

    key = "ranger"
    title = _("Ranger")
    not_cast = _("Choose who is the Ranger.")
    commands = {dart.DART: (dart.send, (Phase.DART,))}
    shows_when_out = True  # the game's waiting would tell anyway

    def when_out(self, state: State, seat: int) -> Change | None:
        return dart.take_aim(state, seat)
