from games.bots.bear_game.habits import Honest, plays
from games.bots.bear_game.mind import Mind
from games.rules.bear_game.roles import ranger

WORTH_A_DART = 0.3  # a suspicion
LAST_CHANCE = 3  # with so few others left, holding the dart is no safer


@plays(ranger.Ranger.key)
class Ranger(Honest):
    threat = -0.4  # the dart may find a bear

    def dart_target(self, mind: Mind) -> int | None:
        suspect = mind.most_suspect(mind.others, dict.fromkeys(mind.hearsay.cards, -2.0))
        return suspect if mind.suspicion[suspect] > WORTH_A_DART or len(mind.others) <= LAST_CHANCE else None
