"""Renders a table. What many onlookers share is rendered once for each language, and only when it changed."""

import re
from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import TypeVar

from django.template.loader import get_template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.presenters.log import lines_of
from games.presenters.onlooker import Onlooker
from games.presenters.scene import Fragment, Line
from games.presenters.snapshot import Entry, Message, Person, Table

_INDENT = re.compile(r"\n\s+")

T = TypeVar("T")


def render_fragment(fragment: Fragment) -> SafeString:
    # A copy, since a tag with `as` writes into the context, and the fragment would never equal another again.
    html = get_template(fragment.template).render(dict(fragment.context))
    return mark_safe(_INDENT.sub("\n", html).strip())


def render_line(line: Line) -> SafeString:
    announce = SafeString(" data-announce") if line.announce else ""
    return format_html('<p class="line {}"{}>{}</p>', line.tone, announce, line.html)


class Painter:
    """Paints one version of a table. Callers activate the language that they name."""

    def __init__(self, table: Table, earlier: "Painter | None" = None) -> None:
        self.table = table
        # The last fragment in each slot outlives the version, so that an equal one is not rendered again.
        self._slots: dict[Hashable, tuple[Fragment, SafeString]] = earlier._slots if earlier else {}
        self._people = {person.user_id: person for person in table.people}
        self._current: dict[Hashable, object] = {}

    def person(self, user_id: int) -> Person | None:
        person = self._people.get(user_id)
        return None if person is None or person.banned else person

    def shared(self, slot: Hashable, language: str, build: Callable[[], Fragment]) -> SafeString:
        return self._once((slot, language), lambda: self._paint((slot, language), build()))

    def feeds(self, onlooker: Onlooker, language: str, after: int) -> tuple[SafeString, SafeString]:
        """The log's and the chat's lines that are newer than version `after`."""
        sees_everything, hears = onlooker.sees_everything, onlooker.voice.hears
        key = ("feeds", language, sees_everything, hears, after)
        return self._once(key, lambda: self._render_feeds(sees_everything, hears, after))

    def _paint(self, slot: Hashable, fragment: Fragment) -> SafeString:
        last = self._slots.get(slot)
        if last is None or last[0] != fragment:
            last = self._slots[slot] = (fragment, render_fragment(fragment))
        return last[1]

    def _once(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._current:
            self._current[key] = compute()
        return self._current[key]  # type: ignore[return-value]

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
                        chat.append((entry.version, log[-1]))
        chat.sort(key=itemgetter(0))
        return mark_safe("".join(log)), mark_safe("".join(html for _, html in chat))

    def _lines(self, entry: Entry, sees_everything: bool) -> list[Line]:
        play = self.table.play
        assert play is not None
        game = self.table.setup.game
        return lines_of(game, play.public_id, play.seats, entry.step, entry.events, sees_everything=sees_everything)

    def _render_message(self, message: Message) -> SafeString:
        return render_fragment(Fragment("table/message.html", {"message": message, "code": self.table.setup.code}))
