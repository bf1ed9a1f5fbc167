from msgspec.structs import replace

from games.rules.bear_game.record import HEALER
from games.rules.bear_game.role import PACK, Claim, Dawn, NightRole, register
from games.rules.bear_game.state import Night, State
from games.rules.contract import gettext_noop as _


@register
class Healer(NightRole):
    """Protects one living player a night, and is not told whether it mattered."""

    key = HEALER
    title = _("Healer")
    not_cast = _("Choose who is the Healer.")
    is_house = False
    claim = Claim(names_a_seat=True, may_name_self=True)
    move = "protect"
    event = "protected"
    place = PACK + 10

    def targets(self, state: State, seat: int) -> tuple[int, ...]:
        return state.living

    def resolve(self, dawn: Dawn, seat: int, target: int) -> None:
        dawn.guarded.add(target)
        if target != seat:
            dawn.left_tent.add(seat)

    # Stored matches have this move in a field of its own.
    def chosen(self, night: Night, seat: int) -> int | None:
        return night.protected

    def noted(self, night: Night, seat: int, target: int | None) -> Night:
        return replace(night, protected=target)
