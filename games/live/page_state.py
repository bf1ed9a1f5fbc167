"""What one open page holds, and the frame that brings it up to date.

A frame carries only the regions whose HTML changed, and no counter. Someone whose view did not change gets nothing,
so secret moves leave no trace on the wire. A delta compares two things that this page may see, so it tells no more.
"""

from collections.abc import Hashable
from contextlib import nullcontext
from functools import lru_cache

import msgspec
from django.utils import translation
from django.utils.safestring import SafeString

from accounts.limits import LimitReached
from config.gentle import wording_of
from games.live.renderer import Renderer
from games.presenters.engines import render_fragment
from games.presenters.layout import REGIONS
from games.presenters.moments import plays_moments, podium_id
from games.presenters.refusals import refusal_code, refusal_text
from games.presenters.scene import Fragment
from games.presenters.viewer import Viewer, viewer_of
from games.rules.contract import Refusal
from games.snapshots.windows import may_lack_talk

FEEDS = ("log", "chat")
_one_copy = lru_cache(64)(lambda html: html)  # for the pages of a table, which each drew it as they came


class NotAtTable(Exception):
    """The page's user is no member of the table, or no longer."""


def partial(region: str, html: str, swap: str = "innerMorph") -> str:
    return f'<hx-partial hx-target="#{region}" hx-swap="{swap}">{html}</hx-partial>'


def notice_frame(text: str, code: str = "") -> str:
    return partial("notice", render_fragment(Fragment("table/notice.jinja", {"text": text, "code": code})), "innerHTML")


def refusal_frame(refusal: Refusal | LimitReached) -> str:
    return notice_frame(refusal_text(refusal), refusal_code(refusal))


def answer_frame(move_id: str, refusal: Refusal | None = None) -> str:
    """The private answer to a move with an id, by socket or POST. It says whether it counted, never what it did."""
    answer = {"id": move_id, "refusal": refusal and refusal.code, "text": refusal_text(refusal) if refusal else ""}
    return msgspec.json.encode(answer).decode()


class PageState:
    def __init__(self, user_id: int, language: str, *, screen: bool = False, deltas: bool = False) -> None:
        self.user_id = user_id
        self.language = language  # in its table's wording, once that has been drawn
        self.screen = screen
        self.deltas = deltas
        self.forget()

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self._sent: dict[str, int] = {}  # hashes: the HTML itself would be a third of an idle socket's memory
        self._changing: dict[str, str] = {}  # the HTML of regions that have changed before, for their next delta
        self._own: dict[str, Fragment] = {}
        self._inputs: dict[str, object] = {}
        self._last_viewer: Viewer | None = None
        self._feed: Hashable = None
        self._feed_version = -1
        self._podium: str | None = None

    def page(self, renderer: Renderer) -> dict[str, SafeString]:
        """Every region's HTML, by its element's id. The next frame is a whole one."""
        self.forget()
        self._take_wording(renderer)
        with translation.override(self.language):
            viewer = self._viewer(renderer)
            feeds = renderer.feeds(viewer, self.language, after=-1)
            html = self._regions(renderer, viewer) | dict(zip(FEEDS, feeds, strict=True))
        self.forget()
        return html

    def frame(self, renderer: Renderer) -> str:
        """The changes since the last frame; empty when there are none."""
        table = renderer.table
        self._take_wording(renderer)
        with nullcontext() if self.language == translation.get_language() else translation.override(self.language):
            viewer = self._viewer(renderer)
            current = self._regions(renderer, viewer)
            # A new match, or new rights such as a ghost's, changes what the older lines are too.
            feed = (table.match and table.match.id, table.setup.family, viewer.sees_everything, viewer.voice.hears)
            # A page that fell behind by a whole window starts over too, and so learns to ask for the rest.
            restart = feed != self._feed or may_lack_talk(table, viewer.voice.hears, self._feed_version)
            feeds = renderer.feeds(viewer, self.language, after=-1 if restart else self._feed_version)
            plays = self._feed_version >= 0 and plays_moments(table, self.screen)  # a new page skips what it missed
            moments = renderer.moments(self.language, self._feed_version, self._podium) if plays else ""
        changed = ((region, html) for region, html in current.items() if hash(html) != self._sent.get(region))
        parts = [self._part(renderer, region, html) for region, html in changed]
        for region, html in zip(FEEDS, feeds, strict=True):
            if restart or html:
                parts.append(partial(region, html, "innerMorph" if restart else "beforeend"))
        self._feed, self._feed_version, self._podium = feed, table.version, podium_id(table)
        return "".join(parts) + (moments and partial("moments", moments, "innerHTML"))

    def _take_wording(self, renderer: Renderer) -> None:
        """When it changes, everything is drawn again, the lines of the log too."""
        if (language := wording_of(self.language, renderer.table.setup.family)) != self.language:
            self.language, self._own, self._inputs, self._feed = language, {}, {}, None

    def _part(self, renderer: Renderer, region: str, html: str) -> str:
        old = self._changing.get(region)
        if self.deltas and (region in self._sent or region == "stage"):
            self._changing[region] = _one_copy(html)
        self._sent[region] = hash(html)
        if old and len(delta := renderer.delta(old, html)) < len(html):
            return partial(region, delta, "delta")
        return partial(region, html)

    def _viewer(self, renderer: Renderer) -> Viewer:
        member = renderer.member(self.user_id)
        if member is None:
            raise NotAtTable
        return viewer_of(renderer.table, member, screen=self.screen)

    def _regions(self, renderer: Renderer, viewer: Viewer) -> dict[str, SafeString]:
        """Those that may have changed."""
        before = self._inputs if viewer == self._last_viewer else {}
        self._inputs, self._last_viewer = renderer.inputs, viewer
        html = {}
        for name, region in REGIONS.items():
            if before.get(name) is renderer.inputs[name] or (self.screen and not region.on_screens):
                continue
            if region.audience:
                html[name] = renderer.shared_region(name, viewer, self.language)
            elif (fragment := region.draw(renderer.table, viewer)) != self._own.get(name):
                self._own[name], html[name] = renderer.own_region(fragment, self.language)
        return html
