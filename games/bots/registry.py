from games.bots import bear_game, bear_rush
from games.bots.contract import Bot, Level
from games.rules.bear_game.game import BearGame
from games.rules.bear_rush.game import BearRush

_BOTS: dict[str, dict[Level, Bot]] = {
    BearRush.key: {Level.EASY: bear_rush.easy_bot, Level.HARD: bear_rush.hard_bot},
    BearGame.key: {Level.EASY: bear_game.easy_bot, Level.HARD: bear_game.hard_bot},
}


def bot_for(game_key: str, level: Level | str) -> Bot:
    return _BOTS[game_key][Level(level)]
