"""Bears claim at the same moments as the real holders, so the moment proves nothing."""

from games.bots.bear_game import hunting
from games.bots.bear_game.habits import Habits, at_random, habits_of, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import ATTACKS, BEAR, CLAIM, GURU, HEALER, Ballot, Statement
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.roles import spirit_bear
from games.rules.contract import Command

# How often, on a given day, a bear shields the others. More would show in the ballots, and a pair gains little by it.
PAIR_LOYALTY = 0.12
PACK_LOYALTY = 0.35
LOST_CAUSE = 0.85  # a suspicion so plain that shielding its object would give a bear away


@plays(spirit_bear.SpiritBear.key)
@plays(BEAR)
class Bear(Habits):
    def leanings(self, mind: Mind) -> dict[int, float]:
        living_pack = sum(bear in mind.view.living for bear in mind.pack)
        can_win_the_vote = 2 * living_pack + 1 >= len(mind.view.living)
        loyal_today = mind.luck("loyal", mind.view.day) < (PAIR_LOYALTY if len(mind.pack) == 2 else PACK_LOYALTY)
        if can_win_the_vote and living_pack > 2:  # so many must agree on a victim, or their ballots scatter
            return dict.fromkeys(mind.pack, -2.0) | _rally(mind)
        return {
            bear: -2.0 for bear in mind.pack if can_win_the_vote or (loyal_today and mind.suspicion[bear] < LOST_CAUSE)
        }

    def by_day(self, mind: Mind) -> Command | None:
        if role := mind.hearsay.claimed.get(mind.seat):
            return habits_of(role).pose(mind, role) if role == GURU else None
        if _is_open(mind, GURU) and _wants_to_pose_as_guru(mind):
            return habits_of(GURU).pose(mind, GURU)
        skipped_a_kill = mind.own.night_targets[-1:] == (None,)
        if skipped_a_kill and _is_open(mind, HEALER) and mind.dares(0.9, "saved myself", mind.view.day):
            return mind.command(CLAIM + HEALER, mind.seat)
        role = _story_to_back(mind) or _story_to_contest(mind) or _last_resort(mind)
        return habits_of(role).pose(mind, role) if role else None

    def at_night(self, mind: Mind) -> Command | None:
        return hunting.point(mind)


def _rally(mind: Mind) -> dict[int, float]:
    """The human whom another bear went after first, by ballot or else by word."""
    ballots = mind.view.poll.ballots if mind.view.poll else ()
    attacks: list[Ballot | Statement] = [*ballots, *(said for said in mind.said_today if said.kind in ATTACKS)]
    targets = (each.target for each in attacks if each.seat in mind.pack)
    return next(({seat: 1.5} for seat in targets if seat in mind.others and seat not in mind.pack), {})


def _is_open(mind: Mind, role: str) -> bool:
    """To a bear's claim: the table has not seen its card, and no other bear has claimed it."""
    if role not in mind.view.mix.special or role in mind.hearsay.cards.values() or not ROLES[role].claim:
        return False
    return not any(bear in mind.hearsay.to(role) for bear in mind.pack)


def _wants_to_pose_as_guru(mind: Mind) -> bool:
    if any(mind.seat in named for named in mind.gurus.values()):
        return mind.dares(0.9, "answer the guru")
    if mind.gurus:
        return False
    if mind.is_about_to_go:
        return mind.dares(0.4, "last resort guru")
    return mind.is_time_to_come_out and mind.dares(0.2 / mind.view.mix.bears, "strike first")


def _story_to_back(mind: Mind) -> str | None:
    """The role that another bear says they share with this one."""
    for role, claims in mind.hearsay.claims.items():
        vouched = any(report.seat == mind.seat for bear in mind.pack for report in claims.get(bear, ()))
        if vouched and ROLES[role].seats > 1:
            return role
    return None


def _story_to_contest(mind: Mind) -> str | None:
    """The house role of someone whose report points at this bear."""
    for role, claims in mind.hearsay.claims.items():
        exposed = any(each.seat == mind.seat and each.incriminates for reports in claims.values() for each in reports)
        if exposed and role != GURU and _is_open(mind, role) and mind.dares(0.5, "contest", role):
            return role
    return None


def _last_resort(mind: Mind) -> str | None:
    if not mind.is_about_to_go or not mind.dares(0.7, "last resort"):
        return None
    unclaimed = [role for role in mind.view.mix.special if _is_open(mind, role) and not mind.hearsay.to(role)]
    roles = [role for role in unclaimed if role != GURU and ROLES[role].side != "bears"]
    roles = [role for role in roles if not habits_of(role).is_provable]
    return roles[at_random(mind, range(len(roles)))] if roles else None
