from games.bots.bear_game.habits import Habits, habits_of, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.record import CLAIM, GURU, HEALER
from games.rules.contract import Command


@plays(HEALER)
class Healer(Habits):
    threat = -0.3  # a Healer who is known guards themselves

    def leanings(self, mind: Mind) -> dict[int, float]:
        """A quiet morning after protecting someone suggests that the bears attacked them."""
        nights = zip(mind.own.night_targets, mind.view.days, strict=False)
        return {target: -0.2 for target, past in nights if target is not None and past.killed is None}

    def by_day(self, mind: Mind) -> Command | None:
        if mind.has_claimed:
            return None
        last = mind.own.night_targets[-1] if mind.own.night_targets else None
        saved = last is not None and mind.view.days[-2].killed is None
        if mind.hearsay.to(HEALER) or mind.is_about_to_go or (saved and mind.luck("boast", mind.view.day) < 0.3):
            return mind.command(CLAIM + HEALER, last if saved else None)
        return None

    def night_target(self, mind: Mind) -> int | None:
        day, heard = mind.view.day, mind.hearsay
        guardable = [seat for seat in mind.others if seat not in heard.cards]
        targets = [seat for seat, role in heard.claimed.items() if role == GURU or habits_of(role).threat > 0]
        believed = [seat for seat in targets if seat in guardable and mind.suspicion[seat] < 0.4]
        if believed and mind.dares(0.6, "guard the guru", day):
            return believed[0]
        if day == 1 or mind.has_claimed or not guardable or mind.luck("guard myself", day) < 0.5:
            return mind.seat
        return min(guardable, key=lambda seat: mind.suspicion[seat] + 0.1 * mind.luck("guard", day, seat))
