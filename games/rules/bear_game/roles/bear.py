from msgspec.structs import replace

from games.rules.bear_game.dawn import counts_at_dawn, most_pointed_at
from games.rules.bear_game.record import BEAR, Day, Phase
from games.rules.bear_game.role import Own, Role, bears_of, nights_lived, register
from games.rules.bear_game.state import Night, State
from games.rules.contract import gettext_noop as _


@register
class Bear(Role):
    """Knows the other bears, and points with them at night."""

    key = BEAR
    title = _("Bear")
    is_house = False
    is_bear = True
    side = "bears"
    claim = None

    def knows(self, state: State, seat: int, own: Own) -> Own:
        nights = nights_lived(state, seat)
        attacks = map(_meant, nights, state.days) if counts_at_dawn(state.mix) else (each.attacked for each in nights)
        pointing = state.nights[-1].pointing if state.phase is Phase.BEARS and seat in state.living else ()
        return replace(own, known_bears=bears_of(state.cast.roles), night_targets=tuple(attacks), pointing=pointing)


def _meant(night: Night, day: Day) -> int | None:
    """From what the pack saw for itself, since the real count would tell that one of them was kept in."""
    return next(iter(most_pointed_at(night.pointing)), None) if day.killed is None else day.killed
