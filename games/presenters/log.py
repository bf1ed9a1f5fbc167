"""Turns log entries into sentences: a game's events through its presenter, and the table's own notices here."""

import zlib
from collections.abc import Iterable, Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from games.presenters.scene import NO_NEWS, Line, isolated, sentence
from games.registry import DEFINITIONS
from games.rules.contract import NOTICE_PREFIX, Event
from games.snapshots.types import Seat, TableSnapshot

NOTICES = {
    "muted": gettext_noop("The host muted %(name)s."),
    "unmuted": gettext_noop("The host let %(name)s speak again."),
    "removed": gettext_noop("The host removed %(name)s from the table."),
    "held": gettext_noop("A bot is playing for %(name)s."),
    "returned": gettext_noop("%(name)s is back."),
    "moved": gettext_noop("%(name)s has moved to another device."),
    "new_host": gettext_noop("%(name)s is now the host."),
    "paused": gettext_noop("The game is paused."),
    "resumed": gettext_noop("The game goes on."),
    "end_proposed": gettext_noop("%(name)s asks to end this match with no result."),
    "end_declined": gettext_noop("The match is not ended."),
    "practice_lesson": gettext_noop("“Learn by playing” is practice: no honey, and no leaderboards."),
    "practice_rushed": gettext_noop("This game was over too quickly to count: no honey, and no leaderboards."),
    "practice_uncontested": gettext_noop(
        "With no rival, these house rules are practice: no honey, and no leaderboards."
    ),
}


def lines_of(
    game: str, match_id: str, seats: Sequence[Seat], step: int, events: Iterable[Event], *, sees_everything: bool
) -> list[Line]:
    lines = []
    for event in events:
        if event.secret and not sees_everything:
            continue
        if event.kind.startswith(NOTICE_PREFIX):
            lines.append(_notice(event, seats))
        else:
            variant = zlib.crc32(f"{match_id}:{step}:{event.kind}".encode())
            lines += DEFINITIONS[game].presenter.lines(event, seats, variant)
    return lines


def render_line(line: Line, step: int | None = None) -> SafeString:
    """A page tells a line from a like one by its step. An entry's number would count the secret ones before it."""
    marks = SafeString(" data-announce" * line.announce + ("" if step is None else f' data-step="{step:d}"'))
    return format_html('<p class="line {}"{}>{}</p>', line.tone, marks, line.html)


def start_of_match(table: TableSnapshot) -> tuple[int, Line] | None:
    """The rule that sets apart what was said before the table's match, and the version that it follows."""
    if not table.match or not table.log:
        return None
    # Talk after the match is not the match's either, but is newer than all of its log.
    before = [m.version for m in table.chat if m.match != table.match.id and m.version < table.log[0].version]
    return (max(before), Line(sentence(gettext("New match")), f"new-match {NO_NEWS}")) if before else None


def _notice(event: Event, seats: Sequence[Seat]) -> Line:
    name = seats[event.data["seat"]].name if "seat" in event.data else event.data.get("name", "")
    wording = gettext(NOTICES[event.kind.removeprefix(NOTICE_PREFIX)])
    return Line(sentence(wording, name=isolated(name)), tone="aside", talk=True, announce=True)
