from collections.abc import Sequence
from typing import Any

from games.presenters.bear_rush import house_rules, moments, narration, panel, stage, story
from games.presenters.bear_rush.catch_up import catch_up
from games.presenters.scene import Fragment, Line, Presenter, Scene, Section
from games.records.format import Entry
from games.rules.bear_rush.settings import STAMPEDE_LEAD, STAMPEDE_LENGTH, Settings
from games.rules.bear_rush.state import View
from games.rules.contract import Event
from games.snapshots.types import Seat


class BearRushPresenter(Presenter):
    def stage(self, scene: Scene) -> Fragment:
        return stage.stage(scene)

    def panel(self, scene: Scene) -> Fragment:
        return panel.panel(scene)

    def lines(self, event: Event, seats: Sequence[Seat], variant: int) -> list[Line]:
        return narration.lines(event, seats, variant)

    def moments(self, events: Sequence[Event], seats: Sequence[Seat]) -> list[Fragment]:
        return moments.moments(events, seats)

    def catch_up(self, scene: Scene, missed: Sequence[Event]) -> list[Section]:
        return catch_up(scene, missed)

    def describe(self, settings: Settings, players: int) -> list[str]:
        return house_rules.describe(settings, players)

    def story(self, match_id: str, view: View, seats: Sequence[Seat], entries: Sequence[Entry]) -> Fragment:
        return story.story(match_id, view, seats, entries)

    def rules_context(self) -> dict[str, Any]:
        return {"stampede": {"length": STAMPEDE_LENGTH, "lead": STAMPEDE_LEAD}}
