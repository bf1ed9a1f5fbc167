"""What one open page holds, and the frame that brings it up to date.

A frame carries only the regions whose HTML changed, and no counter. Someone whose view did not change gets nothing,
so secret moves leave no trace on the wire.
"""

from collections.abc import Hashable

from django.utils import translation
from django.utils.safestring import SafeString

from games.live.painter import Painter, render_fragment
from games.presenters import regions
from games.presenters.onlooker import Onlooker, onlooker_of
from games.presenters.scene import Fragment

FEEDS = ("log", "chat")
_OWN_REGIONS = {"panel": regions.panel, "tools": regions.tools, "composer": regions.composer}


class NotAtTable(Exception):
    """The viewport's user is no member of the table, or no longer."""


def partial(region: str, html: str, swap: str = "innerMorph") -> str:
    return f'<hx-partial hx-target="#{region}" hx-swap="{swap}">{html}</hx-partial>'


class Viewport:
    def __init__(self, user_id: int, language: str, *, screen: bool = False) -> None:
        self.user_id = user_id
        self.language = language
        self.screen = screen
        self.forget()

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self._sent: dict[str, int] = {}  # hashes: the HTML itself would be a sixth of an idle socket's memory
        self._own: dict[str, Fragment] = {}
        self._feed: Hashable = None
        self._feed_version = -1

    def page(self, painter: Painter) -> dict[str, SafeString]:
        """Every region's HTML, by its element's id."""
        self.forget()
        with translation.override(self.language):
            onlooker = self._onlooker(painter)
            feeds = painter.feeds(onlooker, self.language, after=-1)
            return self._regions(painter, onlooker) | dict(zip(FEEDS, feeds, strict=True))

    def frame(self, painter: Painter) -> str:
        """The changes since the last frame; empty when there are none."""
        table = painter.table
        with translation.override(self.language):
            onlooker = self._onlooker(painter)
            current = self._regions(painter, onlooker)
            # A new match, or new rights such as a ghost's, changes what the older lines are too.
            feed = (table.play and table.play.id, onlooker.sees_everything, onlooker.voice.hears)
            restart = feed != self._feed
            feeds = painter.feeds(onlooker, self.language, after=-1 if restart else self._feed_version)
        parts = [partial(region, html) for region, html in current.items() if hash(html) != self._sent.get(region)]
        for region, html in zip(FEEDS, feeds, strict=True):
            if restart or html:
                parts.append(partial(region, html, "innerMorph" if restart else "beforeend"))
        self._sent |= {region: hash(html) for region, html in current.items()}
        self._feed, self._feed_version = feed, table.version
        return "".join(parts)

    def _onlooker(self, painter: Painter) -> Onlooker:
        person = painter.person(self.user_id)
        if person is None:
            raise NotAtTable
        return onlooker_of(painter.table, person, screen=self.screen)

    def _regions(self, painter: Painter, onlooker: Onlooker) -> dict[str, SafeString]:
        """The shared regions, and those of this person's own that may have changed."""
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
            for region, build in _OWN_REGIONS.items():
                if (fragment := build(table, onlooker)) != self._own.get(region):
                    self._own[region], html[region] = fragment, render_fragment(fragment)
        return html
