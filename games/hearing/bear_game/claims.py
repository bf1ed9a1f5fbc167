"""Puts together the role that a line claims, and what it says that role did."""

from games.hearing.bear_game.findings import Finding, seats
from games.hearing.bear_game.kinds import Role, Trail
from games.hearing.bear_game.language import Sense
from games.hearing.contract import Heard

# What only one role can say, so that saying it is a claim
_DEEDS = {
    Sense.PROTECTED: Role.HEALER,
    Sense.TWINNED: Role.TWINS,
    Sense.TRACKED: Role.TRACKER,
    Sense.GAVE_HONEY: Role.BEEKEEPER,
}
# Where a claim's target is found, surest first
_TARGETS = {
    Role.HEALER: (Sense.PROTECTED, Sense.SAVED, Sense.VISITED),
    Role.TWINS: (Sense.TWINNED, Sense.PAIRED),
    Role.TRACKER: (Sense.TRACKED, Sense.FOLLOWED, Sense.LEFT, Sense.STAYED, Sense.CHECKED, Sense.VISITED),
    Role.BEEKEEPER: (Sense.GAVE_HONEY, Sense.BLOCKED, Sense.VISITED),
}
_TRAILS = {Sense.LEFT: Trail.LEFT, Sense.STAYED: Trail.STAYED}


def claim_in(found: list[Finding], accused: list[int], speaker: int | None) -> Heard | None:
    """A role that is named counts before one that is only implied. A line that claims two claims none."""
    exposed = [seat for seat in seats(found, Sense.SHOWN, Sense.CHECKED) if seat in accused]
    roles = {each.role for each in found if each.role} or _implied(found, exposed)
    if len(roles) != 1:
        return None
    role = roles.pop()
    if role is Role.GURU:
        seen = [seat for seat in seats(found, Sense.SEEN) if seat not in (speaker, *seats(found, Sense.DEFEND))]
        return Heard(role.claim, next(iter(exposed or seen or accused), None))
    named = (seat for sense in _TARGETS.get(role, ()) for seat in seats(found, sense))
    target = next((seat for seat in named if seat != speaker or role is Role.HEALER), None)
    return Heard(role.claim, target, finding=_trail(found, target) if role is Role.TRACKER else None)


def _implied(found: list[Finding], exposed: list[int]) -> set[Role]:
    roles = {_DEEDS[each.sense] for each in found if each.sense in _DEEDS}
    if exposed:
        roles.add(Role.GURU)
    if set(seats(found, Sense.FOLLOWED)) & set(seats(found, *_TRAILS)):
        roles.add(Role.TRACKER)
    return roles


def _trail(found: list[Finding], followed: int | None) -> Trail | None:
    trails = [trail for sense, trail in _TRAILS.items() if followed in seats(found, sense)]
    return trails[0] if len(trails) == 1 else None
