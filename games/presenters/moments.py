"""The big moments, which a page plays once as they happen. They show nothing that the public log does not say."""

import re
from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.scene import Fragment, isolated, sentence
from games.registry import DEFINITIONS
from games.snapshots.types import TableSnapshot

MOST_IN_A_ROW = 2
MOST_FACES = 5
BOOKMARK = re.compile(r"(?P<match>[^.]*)\.(?P<step>[0-9]{0,9})\.(?P<podium>[^.]*)")


def moments_after(table: TableSnapshot, version: int, podium: str | None) -> list[Fragment]:
    """For a page that has shown that version, and that `podium_id`."""
    if podium_id(table) not in (None, podium):
        return _podium(table)
    match = table.match
    if match is None or match.roster.skipping:
        return []
    presenter, moments = DEFINITIONS[match.game].presenter, []
    for entry in table.log:
        if entry.version > version and entry.is_public:
            moments += presenter.moments([event for event in entry.events if not event.secret], match.roster.seats)
    return moments[-MOST_IN_A_ROW:]


def plays_moments(table: TableSnapshot, screen: bool) -> bool:
    """A living room has them on its TV."""
    return screen or not table.setup.living_room


def bookmark(table: TableSnapshot) -> str:
    """How far a page that polls has come. Unlike a version, it does not count the night's moves."""
    match = table.match
    played = f"{match.public_id}.{match.rules.step(match.state).number}" if match else "."
    return f"{played}.{podium_id(table) or ''}"


def left_off_at(table: TableSnapshot, earlier_bookmark: str) -> tuple[int, str] | None:
    """The version and the podium that its page has shown. None for no bookmark, or one that is still current."""
    parts = BOOKMARK.fullmatch(earlier_bookmark)
    if parts is None or earlier_bookmark == bookmark(table):
        return None
    same_match = table.match and str(table.match.public_id) == parts["match"]
    step = int(parts["step"] or 0) if same_match else 0
    version = max((entry.version for entry in table.log if entry.step < step), default=-1)
    return version, parts["podium"]


def podium_id(table: TableSnapshot) -> str | None:
    return table.evening.public_id if table.evening and table.evening.ended else None


def _podium(table: TableSnapshot) -> list[Fragment]:
    best = [total for total in table.evening.totals if total.rank == 1] if table.evening else []
    if not best:
        return []
    text = gettext("%(name)s wins the evening!") if len(best) == 1 else gettext("The evening ends in a tie!")
    return [triumph(sentence(text, name=isolated(best[0].shown_name)), [total.avatar for total in best])]


def triumph(title: SafeString, avatars: Sequence[str], picture: str = "") -> Fragment:
    return Fragment("table/triumph.jinja", {"title": title, "faces": avatars[:MOST_FACES], "picture": picture})
