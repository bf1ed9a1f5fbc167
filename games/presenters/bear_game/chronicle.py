"""The voting record: what happened on each earlier day and night."""

from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games.presenters import engines
from games.presenters.bear_game import narration, pins, words
from games.presenters.bear_game.words import Seats, about
from games.presenters.scene import sentence
from games.rules.bear_game.record import NIGHT, Day, Phase, Poll
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import View
from games.snapshots.types import Seat


def chronicle(view: View, seats: Seats) -> list[SafeString]:
    """Each day whose vote is over, the latest first."""
    closed = view.days if view.phase in (*NIGHT, Phase.OVER) else view.days[:-1]
    nights = view.secrets.nights if view.secrets else ()
    named = tuple(seat.shown_name for seat in seats)
    entries = []
    for day in reversed(closed):
        ended_at_dawn = view.phase is Phase.OVER and day.number <= len(nights)
        dawned = day.number < view.day or ended_at_dawn
        night = nights[day.number - 1] if dawned and nights else None
        entries.append(_entry(day, night, dawned, view.mix.healer, named, get_language()))
    return entries


@lru_cache(maxsize=1024)
def _entry(
    day: Day, night: Night | None, dawned: bool, healer: bool, named: tuple[str, ...], language: str
) -> SafeString:
    """The stage is redrawn at every ballot, while a past day never changes."""
    seats = [Seat(number, text, "", "") for number, text in enumerate(named)]
    if day.voted_out is None:
        facts = [sentence(gettext("Nobody was voted out."))]
    else:
        facts = [about(gettext("%(name)s was voted out."), seats, name=day.voted_out)]
    if dawned:
        facts.append(words.night_toll(seats, day.killed))
    if day.report:
        facts.append(words.status_report(day.report.bears, day.report.humans))
    secrets = [narration.attack(seats, night.attacked)] if night else []
    if night and healer:
        secrets.append(narration.protection(seats, night.protected))
    titles = {
        Phase.VOTE: gettext("Vote"),
        Phase.RUNOFF: gettext("Runoff"),
        Phase.FINAL_WORDS: gettext("After final words"),
    }
    polls = [(titles[poll.phase], words.ballot_rows(seats, poll.ballots)) for poll in telling_polls(day)]
    context = {"number": day.number, "polls": polls, "facts": facts, "secrets": secrets}
    context["suspicions"] = pins.suspicion_lines(pins.pins_of((day,)).suspects, seats)
    return engines.render("bear_game/chronicle_day.jinja", context)


def telling_polls(day: Day) -> list[Poll]:
    """Leaves out empty calls, and speeches that changed no ballot."""
    polls: list[Poll] = []
    for poll in day.polls:
        unmoved = poll.phase is Phase.FINAL_WORDS and polls and set(poll.ballots) == set(polls[-1].ballots)
        if poll.ballots and not unmoved:
            polls.append(poll)
    return polls
