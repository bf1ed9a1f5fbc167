"""The bot that reasons: it answers, speaks, then votes or acts, and says it is ready when it has no more to say."""

from games.bots.bear_game import answers, speech, suspects, voting, wording
from games.bots.bear_game.mind import Mind, Skill
from games.rules.bear_game.dart import DART
from games.rules.bear_game.night import HUNCH
from games.rules.bear_game.record import NIGHT
from games.rules.bear_game.view import View
from games.rules.contract import Command


class ThinkingBot:
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def __call__(self, view: View, seat: int, seed: int) -> Command | None:
        if view.own is None or not view.actions or (view.phase in NIGHT and not view.own.move and not view.over_days):
            return None
        mind = Mind(view, view.own, seat, seed, self.skill)
        if DART in view.actions:
            target = suspects.own_habits(mind).dart_target(mind)
            if not view.over_days or target != view.own.aim:
                return mind.command(DART, target)
        if view.phase in NIGHT:
            move = suspects.own_habits(mind).at_night(mind) if view.own.move else None
            return move or (_any_choice(mind) if view.over_days and not view.own.tap else None)
        if spoken := answers.answer(mind) or speech.speak(mind) or (view.poll and voting.vote(mind, view.poll)):
            return wording.worded(mind, spoken)
        return mind.command("ready") if "ready" in view.actions else None


def _any_choice(mind: Mind) -> Command:
    """The night waits for everyone, so a bot that made no choice would show its role by the clock."""
    if mind.own.move:
        return mind.command("pick", mind.seat)
    return mind.command(HUNCH, suspects.prime_suspect(mind, mind.others))
