"""The big moments, which a page plays once as they happen. They show nothing that the public log does not say."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters.scene import Fragment, isolated, sentence
from games.registry import DEFINITIONS
from games.snapshots.types import TableSnapshot

MOST_IN_A_ROW = 2
MOST_FACES = 5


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
