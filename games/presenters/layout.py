"""The regions of the table page, by their elements' ids, and what each is drawn from.

A region is drawn again only when its inputs or its viewer differ. If you draw one from more, add that to its inputs.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from games.presenters import evening, regions
from games.presenters.scene import Fragment
from games.presenters.sidelines import sidelines
from games.presenters.viewer import Viewer
from games.snapshots.types import TableSnapshot


class Region(NamedTuple):
    draw: Callable[[TableSnapshot, Viewer], Fragment]
    inputs: Callable[[TableSnapshot], object]
    audience: Callable[[Viewer], Hashable] | None = None  # all that a shared region takes from its viewer
    on_screens: bool = False


def _company(table: TableSnapshot) -> object:
    """The table and who is at it, whatever has been played."""
    match = table.match and (table.match.id, table.match.roster)
    return table.setup, table.members, table.owner_id, table.host_id, table.keeper_id, match


def _evening(table: TableSnapshot) -> object:
    return _company(table), table.evening, table.game_vote, table.match and table.match.guess_scores


def _tools(table: TableSnapshot) -> object:
    in_play = table.match and table.match.rules.in_play(table.match.state)
    return _evening(table), table.awaits_keeper, table.seat_requests, in_play


def _composer(table: TableSnapshot) -> object:
    return _company(table), table.match and table.match.rules.step(table.match.state).hushed


def _play(table: TableSnapshot) -> object:
    return _company(table), table.match and (table.match.state, table.match.clock)


def _notes(table: TableSnapshot) -> object:
    return _play(table), table.match and (table.match.notes, table.match.guess_scores)


def _panel(table: TableSnapshot) -> object:
    return _notes(table), table.log


def _talk(table: TableSnapshot) -> object:
    return _panel(table), table.chat


REGIONS = {
    "banner": Region(lambda table, _: regions.banner(table), _company, lambda _: (), on_screens=True),
    "evening": Region(evening.board, _evening, lambda viewer: viewer.screen, on_screens=True),
    "people": Region(regions.people, _company, lambda viewer: viewer.is_host),
    "stage": Region(regions.stage, _play, lambda viewer: (viewer.sees_everything, viewer.screen), on_screens=True),
    "panel": Region(regions.panel, _panel),
    "understood": Region(regions.understood, _talk),
    "sidelines": Region(sidelines, _notes),
    "tools": Region(regions.tools, _tools),
    "composer": Region(regions.composer, _composer),
}
