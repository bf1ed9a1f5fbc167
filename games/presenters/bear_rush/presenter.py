from collections.abc import Sequence

from games.presenters.bear_rush import house_rules, narration, panel, stage
from games.presenters.scene import Fragment, Line, Presenter, Scene
from games.presenters.snapshot import Seat
from games.rules.bear_rush.settings import Settings
from games.rules.contract import Event


class BearRushPresenter(Presenter):
    def stage(self, scene: Scene) -> Fragment:
        return stage.stage(scene)

    def panel(self, scene: Scene) -> Fragment:
        return panel.panel(scene)

    def lines(self, event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
        return narration.lines(event, seats, variant)

    def describe(self, settings: Settings, players: int) -> list[str]:
        return house_rules.describe(settings, players)
