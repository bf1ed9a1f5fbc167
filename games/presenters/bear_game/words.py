"""Names and short phrases that the stage, the panel and the narration share."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop, ngettext, pgettext

from config.formats import html_listing, listing, passage
from games.presenters.scene import isolated, sentence
from games.rules.bear_game.record import HUMAN, Day, Fate, Poll, leaving_of
from games.rules.bear_game.role import ROLES
from games.rules.bear_game.view import View
from games.snapshots.types import Seat

Seats = Sequence[Seat]

OUTCOMES = {
    "humans": gettext_noop("The humans win!"),
    "bears": gettext_noop("The bears win!"),
    "draw": gettext_noop("It is a draw."),
}


def role_name(role: str) -> str:
    return gettext(ROLES[role].title)


def name_in_cast(role: str) -> str:
    """A cast holds both Twins, where `role_name` is one player's, and some languages tell the two apart."""
    return pgettext("both of them", "Twins") if role == "twins" else role_name(role)


def role_names(roles: Iterable[str]) -> str:
    return listing(map(role_name, roles), brief=True)


def role_order(role: str) -> tuple[bool, bool, bool, str]:
    """For lists of players: the bears first, then Classic's roles, and the plain humans last."""
    return not ROLES[role].is_bear, role == HUMAN, ROLES[role].is_house, role


def joined(*sentences: str) -> SafeString:
    return format_html(passage(*["{}"] * len(sentences)), *sentences)


def name(seats: Seats, seat: int) -> SafeString:
    return isolated(seats[seat].shown_name)


def listed(seats: Seats, seat: int) -> SafeString:
    """A name in a list of people, where its owner's page adds "(you)"."""
    return isolated(seats[seat].shown_name, seat)


def names(seats: Seats, chosen: Iterable[int], write: Callable[[Seats, int], SafeString] = name) -> SafeString:
    return html_listing(write(seats, seat) for seat in chosen)


def ballot_rows(seats: Seats, poll: Poll) -> list[tuple[SafeString, str, SafeString]]:
    """Each player who has votes, how many, and whose unless that is secret."""
    weights = {ballot.seat: ballot.weight for ballot in poll.ballots}

    def voter(seats: Seats, seat: int) -> SafeString:
        return listed(seats, seat) if weights[seat] == 1 else format_html("{} ({})", listed(seats, seat), weights[seat])

    return [
        (
            listed(seats, seat),
            str(votes),
            names(seats, (each.seat for each in poll.ballots if each.target == seat), voter),
        )
        for seat, votes in poll.tally
    ]


def about(translated: str, seats: Seats, **who: int) -> SafeString:
    """A sentence whose placeholders are all seats."""
    return sentence(translated, **{placeholder: name(seats, seat) for placeholder, seat in who.items()})


def holders(roles: Sequence[str], role: str) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(roles) if held == role)


def fate(days: Sequence[Day], seat: int) -> str:
    if (left := leaving_of(days, seat)) is None:
        return gettext("Survived")
    if left.fate is Fate.DARTED:
        return gettext("Hit by the dart")
    if left.fate is Fate.VOTED_OUT:
        return gettext("Voted out on day %(day)s") % {"day": left.day}
    return gettext("Killed in night %(night)s") % {"night": left.day}


def humans_left(view: View) -> int:
    assert view.secrets is not None
    return sum(not ROLES[view.secrets.roles[seat]].is_bear for seat in view.living)


def bear_count(count: int) -> str:
    return ngettext("%(count)d bear", "%(count)d bears", count) % {"count": count}


def human_count(count: int) -> str:
    return ngettext("%(count)d human", "%(count)d humans", count) % {"count": count}


def vote_count(count: int) -> str:
    return ngettext("%(count)d vote", "%(count)d votes", count) % {"count": count}


def status_report(bears: int, humans: int) -> SafeString:
    return sentence(
        gettext("Still alive: %(bears)s and %(humans)s."), bears=bear_count(bears), humans=human_count(humans)
    )


def night_toll(seats: Seats, killed: int | None) -> SafeString:
    if killed is None:
        return sentence(gettext("Nobody was killed in the night."))
    return about(gettext("%(name)s was killed in the night."), seats, name=killed)


def draw_warning() -> SafeString:
    return sentence(gettext("If nobody is out by tomorrow morning, the game is a draw."))
