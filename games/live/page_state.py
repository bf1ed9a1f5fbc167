"""What one open page holds, and the frame that brings it up to date.

A frame carries only the regions whose HTML changed, and no counter. Someone whose view did not change gets nothing,
so secret moves leave no trace on the wire.
"""

from collections.abc import Hashable

from django.utils import translation
from django.utils.safestring import SafeString

from accounts.limits import LimitReached
from games.live.renderer import Renderer, render_fragment
from games.presenters import regions
from games.presenters.refusals import refusal_code, refusal_text
from games.presenters.scene import Fragment
from games.presenters.sidelines import sidelines
from games.presenters.viewer import Viewer, viewer_of
from games.rules.contract import Refusal
from games.snapshots.windows import may_lack_talk

FEEDS = ("log", "chat")
_OWN_REGIONS = {
    "panel": regions.panel,
    "tools": regions.tools,
    "composer": regions.composer,
    "understood": regions.understood,
    "sidelines": sidelines,
}


class NotAtTable(Exception):
    """The page's user is no member of the table, or no longer."""


def partial(region: str, html: str, swap: str = "innerMorph") -> str:
    return f'<hx-partial hx-target="#{region}" hx-swap="{swap}">{html}</hx-partial>'


def notice_frame(text: str, code: str = "") -> str:
    return partial("notice", render_fragment(Fragment("table/notice.html", {"text": text, "code": code})), "innerHTML")


def refusal_frame(refusal: Refusal | LimitReached) -> str:
    return notice_frame(refusal_text(refusal), refusal_code(refusal))


class PageState:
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

    def page(self, renderer: Renderer) -> dict[str, SafeString]:
        """Every region's HTML, by its element's id. The next frame is a whole one."""
        self.forget()
        with translation.override(self.language):
            viewer = self._viewer(renderer)
            feeds = renderer.feeds(viewer, self.language, after=-1)
            html = self._regions(renderer, viewer) | dict(zip(FEEDS, feeds, strict=True))
        self.forget()
        return html

    def frame(self, renderer: Renderer) -> str:
        """The changes since the last frame; empty when there are none."""
        table = renderer.table
        with translation.override(self.language):
            viewer = self._viewer(renderer)
            current = self._regions(renderer, viewer)
            # A new match, or new rights such as a ghost's, changes what the older lines are too.
            feed = (table.match and table.match.id, viewer.sees_everything, viewer.voice.hears)
            # A page that fell behind by a whole window starts over too, and so learns to ask for the rest.
            restart = feed != self._feed or may_lack_talk(table, viewer.voice.hears, self._feed_version)
            feeds = renderer.feeds(viewer, self.language, after=-1 if restart else self._feed_version)
        parts = [partial(region, html) for region, html in current.items() if hash(html) != self._sent.get(region)]
        for region, html in zip(FEEDS, feeds, strict=True):
            if restart or html:
                parts.append(partial(region, html, "innerMorph" if restart else "beforeend"))
        self._sent |= {region: hash(html) for region, html in current.items()}
        self._feed, self._feed_version = feed, table.version
        return "".join(parts)

    def _viewer(self, renderer: Renderer) -> Viewer:
        member = renderer.member(self.user_id)
        if member is None:
            raise NotAtTable
        return viewer_of(renderer.table, member, screen=self.screen)

    def _regions(self, renderer: Renderer, viewer: Viewer) -> dict[str, SafeString]:
        """The shared regions, and those of this person's own that may have changed."""
        html = renderer.shared_regions(viewer, self.language)
        if not self.screen:
            for region, build in _OWN_REGIONS.items():
                if (fragment := build(renderer.table, viewer)) != self._own.get(region):
                    self._own[region], html[region] = fragment, render_fragment(fragment)
        return html
