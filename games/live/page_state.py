"""What one open page holds, and the frame that brings it up to date.

A frame carries only the regions whose HTML changed, and no counter. Someone whose view did not change gets nothing,
so secret moves leave no trace on the wire. A delta compares two things that this page may see, so it tells no more.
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
_PLAY_REGIONS = {"panel": regions.panel, "understood": regions.understood, "sidelines": sidelines}
_STEADY_REGIONS = {"tools": regions.tools, "composer": regions.composer}  # the same for one viewer and one epoch


class NotAtTable(Exception):
    """The page's user is no member of the table, or no longer."""


def partial(region: str, html: str, swap: str = "innerMorph") -> str:
    return f'<hx-partial hx-target="#{region}" hx-swap="{swap}">{html}</hx-partial>'


def notice_frame(text: str, code: str = "") -> str:
    return partial("notice", render_fragment(Fragment("table/notice.html", {"text": text, "code": code})), "innerHTML")


def refusal_frame(refusal: Refusal | LimitReached) -> str:
    return notice_frame(refusal_text(refusal), refusal_code(refusal))


class PageState:
    def __init__(self, user_id: int, language: str, *, screen: bool = False, deltas: bool = False) -> None:
        self.user_id = user_id
        self.language = language
        self.screen = screen
        self.deltas = deltas
        self.forget()

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self._sent: dict[str, str] = {}
        self._steady: object = None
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
        parts = [self._part(renderer, *each) for each in current.items() if each[1] != self._sent.get(each[0])]
        for region, html in zip(FEEDS, feeds, strict=True):
            if restart or html:
                parts.append(partial(region, html, "innerMorph" if restart else "beforeend"))
        self._sent |= current
        self._feed, self._feed_version = feed, table.version
        return "".join(parts)

    def _part(self, renderer: Renderer, region: str, html: str) -> str:
        old = self._sent.get(region)
        if self.deltas and old and len(delta := renderer.delta(old, html)) < len(html):
            return partial(region, delta, "delta")
        return partial(region, html)

    def _viewer(self, renderer: Renderer) -> Viewer:
        member = renderer.member(self.user_id)
        if member is None:
            raise NotAtTable
        return viewer_of(renderer.table, member, screen=self.screen)

    def _regions(self, renderer: Renderer, viewer: Viewer) -> dict[str, SafeString]:
        """The shared regions, and those of this person's own that may have changed."""
        html = renderer.shared_regions(viewer, self.language)
        if self.screen:
            return html
        before, self._steady = self._steady, (renderer.epoch, viewer)
        for region, build in (_PLAY_REGIONS if before == self._steady else _PLAY_REGIONS | _STEADY_REGIONS).items():
            if (fragment := build(renderer.table, viewer)) != self._own.get(region):
                self._own[region], html[region] = fragment, renderer.own_region(fragment, self.language)
        return html
