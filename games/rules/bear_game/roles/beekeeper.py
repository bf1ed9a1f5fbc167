from games.rules.bear_game.role import PACK, Claim, Dawn, NightRole, register
from games.rules.bear_game.state import State
from games.rules.contract import gettext_noop as _


@register
class Beekeeper(NightRole):
    """Leaves honey for another player each night, who stays in and whose move has no effect."""

    key = "beekeeper"
    title = _("Beekeeper")
    not_cast = _("Choose who is the Beekeeper.")
    claim = Claim(names_a_seat=True)
    move = "leave_honey"
    event = "left_honey"
    place = PACK - 10
    bad_target = _("Leave the honey for another player, and not last night's.")

    def targets(self, state: State, seat: int) -> tuple[int, ...]:
        last = self.chosen(state.nights[-2], seat) if len(state.nights) > 1 else None
        return tuple(other for other in state.living if other not in (seat, last))

    def resolve(self, dawn: Dawn, seat: int, target: int) -> None:
        dawn.kept_in.add(target)
        dawn.left_tent.add(seat)
