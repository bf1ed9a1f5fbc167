from games.rules.bear_game.game import BearGame
from games.rules.bear_rush.game import BearRush
from games.rules.contract import AnyGame

GAMES: dict[str, AnyGame] = {game.key: game for game in (BearRush(), BearGame())}
