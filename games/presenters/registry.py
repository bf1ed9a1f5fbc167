from games.presenters.bear_game.presenter import BearGamePresenter
from games.presenters.bear_rush.presenter import BearRushPresenter
from games.presenters.scene import Presenter
from games.rules.bear_game.game import BearGame
from games.rules.bear_rush.game import BearRush

PRESENTERS: dict[str, Presenter] = {BearRush.key: BearRushPresenter(), BearGame.key: BearGamePresenter()}
