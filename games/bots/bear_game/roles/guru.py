from games.bots.bear_game.habits import Habits, plays
from games.bots.bear_game.hearsay import WEIGHERS
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import GURU, Saying
from games.rules.contract import Command

WEIGHERS[GURU] = lambda said, before: (1.0, 0.0)


@plays(GURU)
class Guru(Habits):
    def leanings(self, mind: Mind) -> dict[int, float]:
        return dict.fromkeys(mind.own.known_bears, 0.5) if mind.luck("press", mind.view.day) < 0.7 else {}

    def by_day(self, mind: Mind) -> Command | None:
        named = mind.gurus.get(mind.seat, ())
        untold = [bear for bear in mind.own.known_bears if bear not in named]
        living = [bear for bear in untold if bear in mind.view.living]
        if living and (mind.gurus or mind.is_about_to_go or mind.is_time_to_come_out):
            return mind.command(Saying.CLAIM_GURU, living[0])
        if untold and not named and (mind.gurus or mind.is_about_to_go):
            return mind.command(Saying.CLAIM_GURU, untold[0])
        return None

    def pose(self, mind: Mind, role: str) -> Command | None:
        """Names one more human, while a real Guru would have a bear left to name."""
        named, heard = mind.gurus.get(mind.seat, ()), mind.hearsay
        humans = [seat for seat in mind.others if seat not in (*mind.pack, *named, *heard.cards)]
        if not humans or len(named) >= mind.view.mix.guru_knows:
            return None
        # Naming the rival every time would be a tell.
        rivals_first = mind.luck("name the rival") < 0.8
        framed = max(humans, key=lambda seat: (rivals_first and seat in mind.gurus, mind.luck("frame", seat)))
        return mind.command(Saying.CLAIM_GURU, framed)
