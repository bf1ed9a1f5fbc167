from collections.abc import Callable

from msgspec.structs import replace

from games.rules.bear_game import dart
from games.rules.bear_game.record import Phase
from games.rules.bear_game.role import Own, Role, register
from games.rules.bear_game.state import Change, Handlers, State
from games.rules.contract import gettext_noop as _


@register
class Ranger(Role):
    """When voted out or killed, may send a dart at a living player, who is out too."""

    key = "ranger"
    title = _("Ranger")
    not_cast = _("Choose who is the Ranger.")
    commands = {dart.DART: (dart.send, (Phase.DART,))}
    shows_when_out = True  # the game's waiting would tell anyway

    @property
    def commands_over_days(self) -> Handlers:
        return {dart.DART: (dart.aim_ahead, (Phase.DISCUSSION, Phase.BEARS))}

    def knows(self, state: State, seat: int, own: Own) -> Own:
        return replace(own, aim=dart.aim_of(state, seat))

    def when_out(self, state: State, seat: int, go_on: Callable[[State], Change]) -> Change | None:
        if state.over_days:
            return dart.fly(state, seat, dart.aim_of(state, seat), go_on)
        return dart.take_aim(state, seat)
