from games.bots.bear_game.habits import Habits, habits_of, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import GURU
from games.rules.bear_game.roles import poacher
from games.rules.contract import Command

LOST_CAUSE = 0.9  # a suspicion so plain that shielding its object is no use


@plays(poacher.Poacher.key)
class Poacher(Habits):
    """Draws the fire, since the humans gain nothing by voting out a Poacher."""

    threat = -1.0

    def leanings(self, mind: Mind) -> dict[int, float]:
        return {bear: -2.0 for bear in mind.pack if mind.suspicion[bear] < LOST_CAUSE}

    def by_day(self, mind: Mind) -> Command | None:
        if not mind.may_be_about(GURU) or any(bear in mind.gurus for bear in mind.pack):
            return None
        strikes_first = not mind.gurus and mind.is_time_to_come_out and mind.dares(0.5, "strike first")
        is_due = mind.seat in mind.gurus or strikes_first or (mind.gurus and mind.dares(0.6, "answer the guru"))
        return habits_of(GURU).pose(mind, GURU) if is_due else None
