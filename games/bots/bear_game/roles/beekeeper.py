from games.bots.bear_game.habits import Honest, at_random, plays
from games.bots.bear_game.hearsay import WEIGHERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import CLAIM, Day, Statement
from games.rules.bear_game.roles import beekeeper
from games.rules.contract import Command

KEY = beekeeper.Beekeeper.key


def _weigh(said: Statement, before: tuple[Day, ...]) -> tuple[float, float]:
    """Honey before a quiet morning may have kept in the one bear who pointed."""
    return (1.8, 0.6) if before and before[-1].killed is None else (0.85, 1.0)


WEIGHERS[KEY] = _weigh


@plays(KEY)
class Beekeeper(Honest):
    threat = 0.3

    def leanings(self, mind: Mind) -> dict[int, float]:
        nights = zip(mind.own.night_targets, mind.view.days, strict=False)
        return {target: 0.25 if past.killed is None else -0.03 for target, past in nights if target is not None}

    def by_day(self, mind: Mind) -> Command | None:
        last = mind.own.night_targets[-1] if mind.own.night_targets else None
        spoke_today = any(said.seat == mind.seat and said.role for said in mind.said_today)
        has_a_lead = last in mind.others and mind.view.days[-2].killed is None
        is_followed = any(mind.seat in named for named in mind.hearsay.named_by("tracker").values())
        is_due = not mind.has_claimed and (mind.is_about_to_go or mind.hearsay.to(KEY) or is_followed)
        return mind.command(CLAIM + KEY, last) if not spoke_today and (has_a_lead or is_due) else None

    def night_target(self, mind: Mind) -> int | None:
        return mind.most_suspect(mind.own.targets, self.leanings(mind))

    def pose(self, mind: Mind, role: str) -> Command | None:
        humans = [seat for seat in mind.others if seat not in mind.pack]
        return mind.command(CLAIM + KEY, at_random(mind, humans) if humans and mind.view.day > 1 else None)
