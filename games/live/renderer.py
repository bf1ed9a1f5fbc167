"""Renders a table. What many viewers share is rendered once for each language, and only when it changed."""

from collections.abc import Hashable
from operator import itemgetter

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.live.deltas import delta
from games.presenters.engines import render_fragment
from games.presenters.layout import REGIONS
from games.presenters.log import lines_of, render_line, start_of_match
from games.presenters.moments import moments_after
from games.presenters.scene import Fragment, Line
from games.presenters.viewer import Viewer
from games.snapshots.types import LogEntry, MemberSnapshot, TableSnapshot
from games.snapshots.windows import may_lack_talk

ALIKE_COMPARED = 3


class Renderer:
    """Renders one version of a table, in the active language."""

    def __init__(self, table: TableSnapshot, earlier: "Renderer | None" = None) -> None:
        self.table = table
        # Inputs that are as they were stay the same object, so that a page need not compare them.
        self.inputs = {name: region.inputs(table) for name, region in REGIONS.items()}
        if earlier:
            self.inputs |= {name: old for name, old in earlier.inputs.items() if old == self.inputs[name]}
        self._members = {member.user_id: member for member in table.members}
        self.forget_frames()

    def forget_frames(self) -> None:
        """Let go of what served only to bring the open pages up to this version."""
        self._regions: dict[Hashable, SafeString] = {}
        self._own: dict[Hashable, list[tuple[Fragment, SafeString]]] = {}
        self._feeds: dict[Hashable, tuple[SafeString, SafeString]] = {}
        self._deltas: dict[tuple[str, str], str] = {}

    def member(self, user_id: int) -> MemberSnapshot | None:
        member = self._members.get(user_id)
        return None if member is None or member.banned else member

    def shared_region(self, name: str, viewer: Viewer, language: str) -> SafeString:
        draw, _, audience, _ = REGIONS[name]
        key = (name, language, audience and audience(viewer))
        if key not in self._regions:
            self._regions[key] = render_fragment(draw(self.table, viewer))
        return self._regions[key]

    def own_region(self, fragment: Fragment, language: str) -> tuple[Fragment, SafeString]:
        """One viewer's. A crowd's are mostly alike, and then share both the fragment and its HTML."""
        recent = self._own.setdefault((fragment.template, language), [])
        for other in recent[-ALIKE_COMPARED:]:
            if other[0] == fragment:
                return other
        recent.append((fragment, render_fragment(fragment)))
        return recent[-1]

    def delta(self, old: str, new: str) -> str:
        if (old, new) not in self._deltas:
            self._deltas[old, new] = delta(old, new)
        return self._deltas[old, new]

    def moments(self, language: str, after: int, podium: str | None) -> SafeString:
        key = ("moments", language, after, podium)
        if key not in self._regions:
            self._regions[key] = mark_safe("".join(map(render_fragment, moments_after(self.table, after, podium))))
        return self._regions[key]

    def feeds(self, viewer: Viewer, language: str, after: int) -> tuple[SafeString, SafeString]:
        """The log's and the chat's lines that are newer than version `after`."""
        key = (language, viewer.sees_everything, viewer.voice.hears, after)
        if key not in self._feeds:
            self._feeds[key] = self._render_feeds(viewer.sees_everything, viewer.voice.hears, after)
        return self._feeds[key]

    def _render_feeds(self, sees_everything: bool, hears: tuple[str, ...], after: int) -> tuple[SafeString, SafeString]:
        log: list[str] = []
        code = self.table.setup.code
        chat: list[tuple[int, str]] = [
            (message.version, render_fragment(Fragment("table/message.jinja", {"message": message, "code": code})))
            for message in self.table.chat
            if message.version > after and message.channel in hears
        ]
        for entry in self.table.log:
            if entry.version > after:
                for line in self._lines(entry, sees_everything):
                    log.append(render_line(line))
                    if line.talk:
                        chat.append((entry.version, render_line(line, entry.step)))
        if after < 0 and (start := start_of_match(self.table)):
            chat.append((start[0], render_line(start[1])))
        if after < 0 and may_lack_talk(self.table, hears):
            chat.append((after, self._render_earlier(hears)))
        chat.sort(key=itemgetter(0))
        return mark_safe("".join(log)), mark_safe("".join(html for _, html in chat))

    def _render_earlier(self, hears: tuple[str, ...]) -> SafeString:
        """Where the rest of the talk is. The address changes with the audience, as the older lines do."""
        address = reverse("table_talk", args=[self.table.setup.code], query={"hears": "-".join(hears)})
        return format_html('<span data-earlier="{}" hidden></span>', address)

    def _lines(self, entry: LogEntry, sees_everything: bool) -> list[Line]:
        match = self.table.match
        assert match is not None
        seats = match.roster.seats
        return lines_of(match.game, match.public_id, seats, entry.step, entry.events, sees_everything=sees_everything)
