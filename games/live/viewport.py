"""What one open page holds, and the frame that brings it up to date.

A frame carries only the regions whose HTML changed, and no counter. Someone whose view did not change gets nothing,
so secret moves leave no trace on the wire.
"""

from collections.abc import Hashable
from typing import NamedTuple

from django.utils import translation
from django.utils.safestring import SafeString

from games.live.painter import Canvas, Painter
from games.presenters import regions
from games.presenters.onlooker import Onlooker, onlooker_of

FEEDS = ("log", "chat")


class NotAtTable(Exception):
    """The viewport's user is no member of the table, or no longer."""


def partial(region: str, html: str, swap: str = "innerMorph") -> str:
    return f'<hx-partial hx-target="#{region}" hx-swap="{swap}">{html}</hx-partial>'


class _Shown(NamedTuple):
    regions: dict[str, SafeString]
    feed: Hashable  # what decides which lines the feeds hold
    version: int


class _Draft(NamedTuple):
    painter: Painter
    before: _Shown
    after: _Shown
    text: str


class Viewport:
    def __init__(self, user_id: int, language: str, *, screen: bool = False) -> None:
        self.user_id = user_id
        self.language = language
        self.screen = screen
        self._canvas = Canvas()
        self._draft: _Draft | None = None
        self.forget()

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self._shown = _Shown({}, None, -1)

    def page(self, painter: Painter) -> dict[str, SafeString]:
        """Every region's HTML, by its element's id."""
        with translation.override(self.language):
            onlooker = self._onlooker(painter)
            feeds = painter.feeds(onlooker, self.language, after=-1)
            return self._regions(painter, onlooker) | dict(zip(FEEDS, feeds, strict=True))

    def frame(self, painter: Painter) -> str:
        """The changes since the last frame; empty when there are none."""
        draft, self._draft = self._draft, None
        if not (draft and draft.painter is painter and draft.before is self._shown):
            draft = self._compose(painter)
        self._shown = draft.after
        return draft.text

    def prepare(self, painter: Painter) -> None:
        """Render ahead a frame that may never be asked for."""
        self._draft = self._compose(painter)

    def _compose(self, painter: Painter) -> _Draft:
        table, shown = painter.table, self._shown
        with translation.override(self.language):
            onlooker = self._onlooker(painter)
            current = self._regions(painter, onlooker)
            # A new match, or new rights such as a ghost's, changes what the older lines are too.
            feed = (table.play and table.play.id, onlooker.sees_everything, onlooker.voice.hears)
            restart = feed != shown.feed
            feeds = painter.feeds(onlooker, self.language, after=-1 if restart else shown.version)
        parts = [partial(region, html) for region, html in current.items() if html != shown.regions.get(region)]
        for region, html in zip(FEEDS, feeds, strict=True):
            if restart or html:
                parts.append(partial(region, html, "innerMorph" if restart else "beforeend"))
        return _Draft(painter, shown, _Shown(current, feed, table.version), "".join(parts))

    def _onlooker(self, painter: Painter) -> Onlooker:
        person = painter.person(self.user_id)
        if person is None:
            raise NotAtTable
        return onlooker_of(painter.table, person, screen=self.screen)

    def _regions(self, painter: Painter, onlooker: Onlooker) -> dict[str, SafeString]:
        table, language = painter.table, self.language
        sees_everything, is_host = onlooker.sees_everything, onlooker.is_host
        html = {
            "banner": painter.shared("banner", language, lambda: regions.banner(table)),
            "stage": painter.shared(
                ("stage", sees_everything, self.screen),
                language,
                lambda: regions.stage(table, sees_everything=sees_everything, screen=self.screen),
            ),
        }
        if not self.screen:
            html["people"] = painter.shared(
                ("people", is_host), language, lambda: regions.people(table, for_host=is_host)
            )
            html["panel"] = self._canvas.paint("panel", regions.panel(table, onlooker))
            html["tools"] = self._canvas.paint("tools", regions.tools(table, onlooker))
            html["composer"] = self._canvas.paint("composer", regions.composer(table, onlooker))
        return html
