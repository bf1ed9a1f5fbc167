"""A finished match as a run of moments, each drawn by the game's own presenter."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from games.models import Match, Player
from games.presenters.history.archive import entries_of, seats_of
from games.presenters.log import lines_of
from games.presenters.scene import Fragment, Line, Scene
from games.records.format import Entry
from games.rules.chance import OPENING_STEP
from games.rules.contract import NARRATOR, PUBLIC
from games.snapshots.types import Clock, Seat

CHECKPOINT_EVERY = 200  # log entries: the most that are played again to draw one moment
MOMENTS_IN_LOG = 20


class Timeline(Struct, frozen=True):
    moments: "array[int]"  # the log entries that the viewer noticed; pages count these, so a secret leaves no gap
    checkpoints: list[bytes]  # states, as JSON


class Moment(Struct, frozen=True):
    stage: Fragment
    panel: Fragment
    earlier: list[Line]
    latest: list[Line]


class Replay:
    """`viewer` is a seat, PUBLIC, or NARRATOR to see everything."""

    def __init__(self, match: Match, players: list[Player], viewer: int, timeline: Timeline | None = None) -> None:
        self.match, self.viewer, self.seats = match, viewer, seats_of(players)
        self.timeline = timeline or timeline_of(match, viewer)
        self.last = len(self.timeline.moments) - 1

    def moment_of(self, entry: int) -> int:
        """What the viewer had in front of them just after that log entry."""
        return max(0, bisect_right(self.timeline.moments, entry) - 1)

    def draw(self, moment: int) -> Moment:
        match, logged = self.match, self.timeline.moments[max(0, moment + 1 - MOMENTS_IN_LOG) : moment + 1]
        checkpoint = logged[-1] // CHECKPOINT_EVERY
        saved_at = checkpoint * CHECKPOINT_EVERY
        state = match.rules.load_state(msgspec.json.decode(self.timeline.checkpoints[checkpoint]))
        first = min(logged[0], saved_at)
        entries = entries_of(match.log.filter(number__range=(first, logged[-1])))
        *_, state = _states(match, state, entries[saved_at + 1 - first :])
        everything = match.rules.sees_everything(state, self.viewer)
        *earlier, latest = (
            lines_of(match.game, match.public_id, self.seats, entry.step, entry.events, sees_everything=everything)
            for entry in (entries[number - first] for number in logged)
        )
        stage, panel = _draw(match, self.seats, state, self.viewer)
        return Moment(stage, panel, [line for lines in earlier for line in lines], latest)


def timeline_of(match: Match, viewer: int) -> Timeline:
    game, seats, entries = match.rules, seats_of(list(match.players.all())), entries_of(match.log.all())
    before, _ = game.start(match.game_settings(), match.opening_seating(), game.chance(match.seed, OPENING_STEP))
    timeline = Timeline(array("I"), [])
    for number, (entry, state) in enumerate(zip(entries, _states(match, before, entries[1:]), strict=True)):
        if number % CHECKPOINT_EVERY == 0:
            timeline.checkpoints.append(msgspec.json.encode(state))
        told = any(not event.secret or game.sees_everything(state, viewer) for event in entry.events)
        if (
            told
            or number == 0
            or (game.has_secrets and _draw(match, seats, state, viewer) != _draw(match, seats, before, viewer))
        ):
            timeline.moments.append(number)
        before = state
    return timeline


def _states(match: Match, state: Any, entries: Iterable[Entry]) -> Iterator[Any]:
    """The given state, then the state after each entry."""
    game, seed = match.rules, match.seed
    yield state
    for entry in entries:
        if entry.command:
            state, _ = game.apply(state, entry.command, game.chance(seed, entry.step))
        yield state


def _draw(match: Match, seats: tuple[Seat, ...], state: Any, viewer: int) -> tuple[Fragment, Fragment]:
    game, presenter = match.rules, match.definition.presenter
    result, everything = game.result(state), game.sees_everything(state, viewer)

    def scene(seat: int) -> Scene:
        return Scene("", seat, game.view(state, seat), seats, Clock(), result, everything)

    return presenter.stage(scene(NARRATOR if everything else PUBLIC)), presenter.panel(scene(viewer))
