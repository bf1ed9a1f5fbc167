"""Names and short phrases that the stage, the panel and the narration share."""

from collections.abc import Callable, Iterable, Sequence

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_noop, ngettext

from games.definitions.bear_game import DEFINITION
from games.presenters.scene import isolated, sentence
from games.rules.bear_game.record import Ballot, Day, Role, tally
from games.snapshots.types import Seat

Seats = Sequence[Seat]

OUTCOMES = {
    "humans": gettext_noop("The humans win!"),
    "bears": gettext_noop("The bears win!"),
    "draw": gettext_noop("It is a draw."),
}


def role_name(role: Role) -> str:
    return str(DEFINITION.roles[role])


def name(seats: Seats, seat: int) -> SafeString:
    return isolated(seats[seat].shown_name)


def listed(seats: Seats, seat: int) -> SafeString:
    """A name in a list of people, where its owner's page adds "(you)"."""
    return isolated(seats[seat].shown_name, seat)


def names(seats: Seats, chosen: Iterable[int], write: Callable[[Seats, int], SafeString] = name) -> SafeString:
    """For example, "Ann, Ben and Cy"."""
    written = [write(seats, seat) for seat in chosen]
    if len(written) < 2:
        return mark_safe("".join(written))
    return sentence(gettext("%(others)s and %(last)s"), others=mark_safe(", ".join(written[:-1])), last=written[-1])


def ballot_rows(seats: Seats, ballots: Sequence[Ballot]) -> list[tuple[SafeString, str, SafeString]]:
    """Each player who has votes, how many, and whose."""
    return [
        (listed(seats, seat), str(votes), names(seats, (each.seat for each in ballots if each.target == seat), listed))
        for seat, votes in tally(ballots)
    ]


def about(translated: str, seats: Seats, **who: int) -> SafeString:
    """A sentence whose placeholders are all seats."""
    return sentence(translated, **{placeholder: name(seats, seat) for placeholder, seat in who.items()})


def holders(roles: Sequence[str], role: Role) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(roles) if held == role)


def fate(days: Sequence[Day], seat: int) -> str:
    for day in days:
        if day.voted_out == seat:
            return gettext("Voted out on day %(day)s") % {"day": day.number}
        if day.killed == seat:
            return gettext("Killed in night %(night)s") % {"night": day.number}
    return gettext("Survived")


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
