"""The bot that reasons: it answers, speaks, then votes or acts, and says it is ready when it has no more to say."""

from games.bots.bear_game import answers, speech, suspects, voting, wording
from games.bots.bear_game.mind import Mind, Skill
from games.rules.bear_game.dart import DART
from games.rules.bear_game.record import NIGHT
from games.rules.bear_game.view import View
from games.rules.contract import Command


class ThinkingBot:
    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def __call__(self, view: View, seat: int, seed: int) -> Command | None:
        if view.own is None or not view.actions or (view.phase in NIGHT and not view.own.move):
            return None
        mind = Mind(view, view.own, seat, seed, self.skill)
        if view.own.move:
            return suspects.own_habits(mind).at_night(mind)
        if DART in view.actions:
            return mind.command(DART, suspects.own_habits(mind).dart_target(mind))
        if spoken := answers.answer(mind) or speech.speak(mind) or (view.poll and voting.vote(mind, view.poll)):
            return wording.worded(mind, spoken)
        return mind.command("ready") if "ready" in view.actions else None
