from games.bots.bear_game.habits import Habits, plays
from games.bots.bear_game.hearsay import WEIGHERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import ATTACKS, CLAIM
from games.rules.bear_game.roles import twins
from games.rules.contract import Command

KEY = twins.Twins.key
WEIGHERS[KEY] = lambda said, before: (0.0, 1.0)


@plays(KEY)
class Twins(Habits):
    threat = 0.2

    def leanings(self, mind: Mind) -> dict[int, float]:
        (twin,) = mind.own.known_humans
        return {guru: 1.0 for guru, named in mind.gurus.items() if twin in named} | {twin: -2.0}

    def by_day(self, mind: Mind) -> Command | None:
        """Two who vouch for each other are believed, and are the next to be eaten."""
        (twin,) = mind.own.known_humans
        if mind.has_claimed:
            return None
        attackers = {said.seat for said in mind.said_today if said.kind in ATTACKS and said.target == twin}
        is_needed = len(attackers) > 2 or any(seat in mind.gurus for seat in attackers) or mind.spare_days <= 0
        return mind.command(CLAIM + KEY, twin) if mind.is_about_to_go or mind.hearsay.to(KEY) or is_needed else None

    def pose(self, mind: Mind, role: str) -> Command | None:
        """Names a bear who has named this one, or else someone who is out and cannot deny it."""
        backers = [seat for seat, named in mind.hearsay.named_by(KEY).items() if mind.seat in named]
        out = [leaving.seat for day in mind.view.days for leaving in day.leavings]
        free = [bear for bear in mind.pack if bear in mind.others and bear not in mind.hearsay.claimed]
        mute = [seat for seat in out if seat not in mind.hearsay.cards and seat not in mind.hearsay.claimed]
        return mind.command(CLAIM + KEY, next(iter(backers or mute or free), None))
