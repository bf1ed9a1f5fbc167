"""The voting record: what happened on each earlier day and night."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games.presenters import engines
from games.presenters.bear_game import deeds, pins, words
from games.presenters.bear_game.words import Seats
from games.rules.bear_game.record import NIGHT, Day, Phase, Poll
from games.rules.bear_game.settings import Mix
from games.rules.bear_game.state import Night
from games.rules.bear_game.view import View
from games.snapshots.types import Seat


def chronicle(view: View, seats: Seats) -> list[SafeString]:
    """Each day whose vote is over, the latest first."""
    closed = view.days if view.phase in (*NIGHT, Phase.OVER) else view.days[:-1]
    nights = view.secrets.nights if view.secrets else ()
    roles = view.secrets.roles if view.secrets else ()
    named = tuple(seat.shown_name for seat in seats)
    entries = []
    for day in reversed(closed):
        ended_at_dawn = view.phase is Phase.OVER and day.number <= len(nights)
        dawned = day.number < view.day or ended_at_dawn
        night = nights[day.number - 1] if dawned and nights else None
        entries.append(_entry(day, night, dawned, view.mix, roles, named, view.over_days, get_language()))
    return entries


@lru_cache(maxsize=1024)
def _entry(
    day: Day,
    night: Night | None,
    dawned: bool,
    mix: Mix,
    roles: tuple[str, ...],
    named: tuple[str, ...],
    over_days: bool,
    language: str,
) -> SafeString:
    """The stage is redrawn at every ballot, while a past day never changes."""
    seats = [Seat(number, text, "", "") for number, text in enumerate(named)]
    facts = [*deeds.verdict(day, seats), *deeds.dart_of(day, day.voted_out, seats)]
    if dawned:
        facts += [*deeds.toll(day, seats), *deeds.dart_of(day, day.killed, seats)]
    if day.report:
        facts.append(words.status_report(day.report.bears, day.report.humans))
    secrets = []
    if night:
        chosen = deeds.moves_of(night, roles, mix)
        moves = [deeds.move(seats, role, None if seat in night.kept_in else target) for role, seat, target in chosen]
        found = [text for _role, text in deeds.findings(night, roles, mix, seats)]
        secrets = [deeds.attack(seats, night.attacked), *moves, *found]
    titles = {
        Phase.VOTE: gettext("Vote"),
        Phase.RUNOFF: gettext("Runoff"),
        Phase.FINAL_WORDS: gettext("After final words"),
    }
    polls = [(title, words.ballot_rows(seats, poll)) for title, poll in titled_polls(day, titles, over_days)]
    context = {"number": day.number, "polls": polls, "facts": facts, "secrets": secrets}
    context["suspicions"] = pins.suspicion_lines(pins.pins_of((day,)).suspects, seats)
    return engines.render("bear_game/chronicle_day.jinja", context)


def titled_polls(day: Day, titles: Mapping[Phase, Any], over_days: bool) -> list[tuple[str, Poll]]:
    """For a day that is over. `titles` are those of a live game."""
    polls = telling_polls(day)
    if not over_days:
        return [(titles[poll.phase], poll) for poll in polls]
    return [(gettext("At dusk") if poll is polls[-1] else gettext("At the last call"), poll) for poll in polls]


def telling_polls(day: Day) -> list[Poll]:
    """Leaves out empty calls, and speeches that changed no ballot."""
    polls: list[Poll] = []
    for poll in day.polls:
        is_same = polls and (set(poll.ballots), poll.counts) == (set(polls[-1].ballots), polls[-1].counts)
        if poll.tally and not (poll.phase is Phase.FINAL_WORDS and is_same):
            polls.append(poll)
    return polls
