"""Renders a table. What many viewers share is rendered once for each language, and only when it changed."""

import re
from collections.abc import Callable, Hashable
from operator import itemgetter

from django.template.loader import get_template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from msgspec.structs import replace

from games.live.deltas import delta
from games.presenters import evening, regions
from games.presenters.log import lines_of
from games.presenters.scene import Fragment, Line
from games.presenters.viewer import Viewer
from games.snapshots.types import Clock, LogEntry, MemberSnapshot, Message, TableSnapshot
from games.snapshots.windows import may_lack_talk

ALIKE_COMPARED = 3
_INDENT = re.compile(r"\n\s+")


def render_fragment(fragment: Fragment) -> SafeString:
    # A copy, since a tag with `as` writes into the context, and the fragment would never equal another again.
    html = get_template(fragment.template).render(dict(fragment.context))
    return mark_safe(_INDENT.sub("\n", html).strip())


def render_line(line: Line, step: int | None = None) -> SafeString:
    """A page tells a line from a like one by its step. An entry's number would count the secret ones before it."""
    marks = SafeString(" data-announce" * line.announce + ("" if step is None else f' data-step="{step:d}"'))
    return format_html('<p class="line {}"{}>{}</p>', line.tone, marks, line.html)


def _surroundings(table: TableSnapshot) -> object:
    """All that the banner, the evening, the people and `PageState`'s steady regions are drawn from."""
    match = table.match
    if match is None:
        return replace(table, version=0, chat=())
    rules, state = match.rules, match.state
    play = (rules.in_play(state), rules.step(state).hushed)
    return replace(table, version=0, log=(), chat=(), match=replace(match, state=play, clock=Clock(), notes={}))


class Renderer:
    """Renders one version of a table, in the active language."""

    def __init__(self, table: TableSnapshot, earlier: "Renderer | None" = None) -> None:
        self.table = table
        # The last fragment in each slot outlives the version, so that an equal one is not rendered again.
        self._slots: dict[Hashable, tuple[Fragment, SafeString]] = earlier._slots if earlier else {}
        self._surroundings = _surroundings(table)
        same = earlier if earlier and earlier._surroundings == self._surroundings else None
        self.epoch: object = same.epoch if same else object()  # lasts while only the match's play changes
        self._members: dict[int | None, MemberSnapshot] = (
            same._members if same else {m.user_id: m for m in table.members}
        )
        self._steady: dict[Hashable, dict[str, SafeString]] = same._steady if same else {}
        self._regions: dict[Hashable, SafeString] = {}
        self._own: dict[Hashable, list[tuple[Fragment, SafeString]]] = {}
        self._deltas: dict[tuple[str, str], str] = {}
        self._feeds: dict[Hashable, tuple[SafeString, SafeString]] = {}

    def member(self, user_id: int) -> MemberSnapshot | None:
        member = self._members.get(user_id)
        return None if member is None or member.banned else member

    def shared_regions(self, viewer: Viewer, language: str) -> dict[str, SafeString]:
        """By their elements' ids."""
        audience = (language, viewer.screen, viewer.is_host)
        if audience not in self._steady:
            steady = self._steady[audience] = {
                "banner": self._shared(regions.banner, language),
                "evening": self._shared(evening.board, language, screen=viewer.screen),
            }
            if not viewer.screen:
                steady["people"] = self._shared(regions.people, language, for_host=viewer.is_host)
        stage = self._shared(regions.stage, language, sees_everything=viewer.sees_everything, screen=viewer.screen)
        return self._steady[audience] | {"stage": stage}

    def own_region(self, fragment: Fragment, language: str) -> SafeString:
        """One viewer's, though a crowd's are mostly alike."""
        recent = self._own.setdefault((fragment.template, language), [])
        for other, html in recent[-ALIKE_COMPARED:]:
            if other == fragment:
                return html
        recent.append((fragment, render_fragment(fragment)))
        return recent[-1][1]

    def delta(self, old: str, new: str) -> str:
        if (old, new) not in self._deltas:
            self._deltas[old, new] = delta(old, new)
        return self._deltas[old, new]

    def forget_frames(self) -> None:
        """Let go of what served only to bring the open pages up to this version."""
        self._own, self._deltas, self._feeds = {}, {}, {}

    def feeds(self, viewer: Viewer, language: str, after: int) -> tuple[SafeString, SafeString]:
        """The log's and the chat's lines that are newer than version `after`."""
        key = (language, viewer.sees_everything, viewer.voice.hears, after)
        if key not in self._feeds:
            self._feeds[key] = self._render_feeds(viewer.sees_everything, viewer.voice.hears, after)
        return self._feeds[key]

    def _shared(self, region: Callable[..., Fragment], language: str, **audience: bool) -> SafeString:
        slot = (region, language, *audience.values())
        if slot not in self._regions:
            fragment, last = region(self.table, **audience), self._slots.get(slot)
            if last is None or last[0] != fragment:
                last = self._slots[slot] = (fragment, render_fragment(fragment))
            self._regions[slot] = last[1]
        return self._regions[slot]

    def _render_feeds(self, sees_everything: bool, hears: tuple[str, ...], after: int) -> tuple[SafeString, SafeString]:
        log: list[str] = []
        chat: list[tuple[int, str]] = [
            (message.version, self._render_message(message))
            for message in self.table.chat
            if message.version > after and message.channel in hears
        ]
        for entry in self.table.log:
            if entry.version > after:
                for line in self._lines(entry, sees_everything):
                    log.append(render_line(line))
                    if line.talk:
                        chat.append((entry.version, render_line(line, entry.step)))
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

    def _render_message(self, message: Message) -> SafeString:
        return render_fragment(Fragment("table/message.html", {"message": message, "code": self.table.setup.code}))
