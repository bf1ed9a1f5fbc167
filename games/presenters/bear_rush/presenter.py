from collections.abc import Sequence
from typing import Any

from games.presenters.scene import Fragment, Line, Presenter, Scene, sentence
from games.presenters.snapshot import Seat
from games.rules.contract import Event


class BearRushPresenter(Presenter):
    def stage(self, scene: Scene) -> Fragment:
        return Fragment("bear_rush/stage.html", {"view": scene.view, "clock": scene.clock})

    def panel(self, scene: Scene) -> Fragment:
        return Fragment("bear_rush/panel.html", {"view": scene.view, "code": scene.code})

    def lines(self, event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
        return [Line(sentence("%(event)s", event=event))]

    def describe(self, settings: Any, players: int) -> list[str]:
        return []
