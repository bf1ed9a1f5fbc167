from games.bots.bear_game.habits import Honest, at_random, plays
from games.bots.bear_game.hearsay import WEIGHERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import CLAIM, HEALER, Day, Statement
from games.rules.bear_game.roles import tracker
from games.rules.bear_game.roles.tracker import LEFT, STAYED
from games.rules.contract import Command

KEY = tracker.Tracker.key
WALKERS = (HEALER, "beekeeper")  # humans who leave their tents
ODDS: dict[str | None, tuple[float, float]] = {LEFT: (1.2, 0.3), STAYED: (1.0, 1.3), None: (1.0, 1.0)}
LEANINGS: dict[str | None, float] = {LEFT: 0.3, STAYED: -0.04}


def _weigh(said: Statement, before: tuple[Day, ...]) -> tuple[float, float]:
    return ODDS[said.finding]


WEIGHERS[KEY] = _weigh


def _has_an_excuse(mind: Mind, seat: int) -> bool:
    return mind.hearsay.claimed.get(seat) in WALKERS


def _found(mind: Mind) -> dict[int, str]:
    """One night out counts for more than any number spent in."""
    nights = list(zip(mind.own.night_targets, mind.own.findings, strict=True))
    return {seat: what for what in (STAYED, LEFT) for seat, found in nights if seat is not None and found == what}


@plays(KEY)
class Tracker(Honest):
    threat = 0.5

    def leanings(self, mind: Mind) -> dict[int, float]:
        return {seat: LEANINGS[what] for seat, what in _found(mind).items() if not _has_an_excuse(mind, seat)}

    def by_day(self, mind: Mind) -> Command | None:
        """Comes out to name someone who left, and from then on tells all that it finds."""
        own = (said for day in mind.view.days for said in day.statements if said.seat == mind.seat)
        told = {(said.target, said.finding) for said in own}
        untold = [each for each in _found(mind).items() if each not in told and each[0] in mind.view.living]
        leads = [(seat, what) for seat, what in untold if what == LEFT and not _has_an_excuse(mind, seat)]
        spoke_today = any(said.seat == mind.seat and said.role for said in mind.said_today)
        is_out = mind.has_claimed or mind.is_about_to_go or mind.hearsay.to(KEY)
        if (news := leads or (untold if is_out else [])) and not spoke_today:
            return mind.command(CLAIM + KEY, *news[-1])
        return super().by_day(mind)

    def night_target(self, mind: Mind) -> int | None:
        """Someone in doubt, of whom there is still something to learn."""
        known = {seat: -0.1 if what == STAYED else -1.0 for seat, what in _found(mind).items()}
        excused = {seat: -1.0 for seat in mind.hearsay.claimed if _has_an_excuse(mind, seat)}
        return mind.most_suspect(mind.own.targets, known | excused)

    def pose(self, mind: Mind, role: str) -> Command | None:
        humans = [seat for seat in mind.others if seat not in mind.pack and seat not in mind.hearsay.cards]
        if mind.view.day == 1 or not humans:
            return mind.command(CLAIM + KEY)
        rivals = [seat for seat in humans if seat in mind.hearsay.to(KEY)]
        finding = LEFT if rivals or mind.luck("false trail") < 0.5 else STAYED
        return mind.command(CLAIM + KEY, at_random(mind, rivals or humans), finding)
