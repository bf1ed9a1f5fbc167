"""“Since you were here”, with which a table over days opens. It is built from the viewer's own view."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.models import Lobby
from games.presenters.engines import render_fragment
from games.presenters.log import lines_of, render_line
from games.presenters.scene import Fragment, Line, Section
from games.presenters.viewer import Viewer, scene_of
from games.registry import DEFINITIONS
from games.rules.contract import NOTICE_PREFIX, Event
from games.snapshots.missed import Missed
from games.snapshots.types import LogEntry, TableSnapshot
from games.snapshots.windows import narrates_in_chat


def digest(table: TableSnapshot, viewer: Viewer, missed: Missed) -> SafeString:
    """Empty if there is nothing new."""
    is_first = table.setup.status == Lobby.Status.PLAYING and any(entry.number == 0 for entry in missed.entries[:1])
    sections = [section for section in _sections(table, viewer, missed) if section.lines or section.covered]
    spoken = list(_spoken(table, viewer, missed))
    unread = missed.messages + len(spoken)
    if not unread and not missed.result and not any(section.is_news for section in sections):
        return SafeString()
    context = {
        "heading": gettext("The game has begun") if is_first else gettext("Since you were here"),
        "sections": [(section, section.covered and render_fragment(section.covered)) for section in sections],
        "result": missed.result,
        "unread": unread,
        "first_unread": _first_unread(missed, spoken),
    }
    return render_fragment(Fragment("table/digest.jinja", context))


def _sections(table: TableSnapshot, viewer: Viewer, missed: Missed) -> list[Section]:
    if table.match is None or not table.match.rules.dusk(table.match.settings):  # it may have been played live
        return []
    events = [event for entry in missed.entries for event in entry.events if not event.secret]
    played = [event for event in events if not event.kind.startswith(NOTICE_PREFIX)]
    sections = DEFINITIONS[table.match.game].presenter.catch_up(scene_of(table, viewer.seat), played)
    if Event(f"{NOTICE_PREFIX}held", {"seat": viewer.seat}) in events:
        return [Section("", [gettext("A bot played for you while you were away.")]), *sections]
    return sections


def _spoken(table: TableSnapshot, viewer: Viewer, missed: Missed) -> Iterator[tuple[LogEntry, Line]]:
    """The chat's lines that other players tapped. The narrator's are told by the sections."""
    match = table.match
    if match is None or not narrates_in_chat(match.game):
        return
    for entry in missed.entries:
        others = [event for event in entry.events if event.data.get("seat") != viewer.seat]
        for line in lines_of(
            match.game, match.public_id, match.roster.seats, entry.step, others, sees_everything=False
        ):
            if line.is_speech:
                yield entry, line


def _first_unread(missed: Missed, spoken: list[tuple[LogEntry, Line]]) -> str:
    """As the chat has it, so that the page can find it there."""
    message = missed.first_message
    if spoken and (message is None or spoken[0][0].version < message.version):
        return render_line(spoken[0][1], spoken[0][0].step)
    return render_fragment(Fragment("table/message.jinja", {"message": message})) if message else ""
