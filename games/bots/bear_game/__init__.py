"""The Bear Game's bots. Each fits `games.bots.contract.Bot` and knows only what its seat's view shows."""

from games.bots.bear_game import roles as roles
from games.bots.bear_game.mind import Skill
from games.bots.bear_game.thinking import ThinkingBot
from games.bots.bear_game.uniform import random_bot

easy_bot = ThinkingBot(Skill(reads_votes=False, whim=1.2, cunning=0.4))
hard_bot = ThinkingBot(Skill(reads_votes=True, whim=0.08, cunning=1.0))

__all__ = ["easy_bot", "hard_bot", "random_bot"]
