from games.bots.bear_game.habits import Habits, at_random, habits_of, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.roles import prankster
from games.rules.contract import Command


@plays(prankster.Prankster.key)
class Prankster(Habits):
    """Claims a role that its holder will contest, and lets the table draw the wrong conclusion."""

    threat = -0.3
    pleads = False

    def by_day(self, mind: Mind) -> Command | None:
        if mind.has_claimed or mind.is_about_to_go or not mind.dares(0.6, "prank", mind.view.day):
            return None
        roles = [role for role in mind.view.mix.special if ROLES[role].claim and ROLES[role].side == "humans"]
        roles = [role for role in roles if mind.hearsay.to(role)] or roles
        if not roles:
            return None
        role = roles[at_random(mind, range(len(roles)))]
        return habits_of(role).pose(mind, role)
