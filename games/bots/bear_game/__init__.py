"""The Bear Game's bots. Each fits `games.bots.contract.Bot` and knows only what its seat's view shows."""

from games.bots.bear_game.uniform import random_bot

easy_bot = random_bot
hard_bot = random_bot

__all__ = ["easy_bot", "hard_bot", "random_bot"]
