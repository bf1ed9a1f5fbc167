from games.rules.bear_game.role import PACK, Claim, Dawn, NightRole, register, role_of
from games.rules.contract import gettext_noop as _

LEFT, STAYED, NO_TRAIL = "left", "stayed", "no_trail"


@register
class Tracker(NightRole):
    """Follows another player each night, and learns at dawn whether they left their tent."""

    key = "tracker"
    title = _("Tracker")
    not_cast = _("Choose who is the Tracker.")
    claim = Claim(names_a_seat=True, findings=(LEFT, STAYED))
    move = "follow"
    event = "followed"
    place = PACK + 20
    bad_target = _("Choose someone other than yourself.")
    finding_if_kept_in = NO_TRAIL

    def resolve(self, dawn: Dawn, seat: int, target: int) -> None:
        left_tracks = target in dawn.left_tent and not role_of(dawn.state, target).hides
        dawn.findings[seat] = LEFT if left_tracks else STAYED
