"""What the turn log says that each seat was owed, held against what its browser was pushed. It needs Django.

Alert rows are no witness to this, since a message that was never written down has none.
"""

import re
from collections import Counter
from functools import cache

from games.models import Alert, Match
from games.models.paces import Pace
from games.rules.chance import commitment
from tests.support.replay import replay

END = "The match is over."
HEADLINE = re.compile(r"The match (?:has started|is over)\.|Day \d+ has begun\.|Round \d+ is open\.|Night has fallen\.")


def owed(code):
    """A table's news in order: its match's hash, its step (None for the end), its headline, and for which seats."""
    matches = Match.objects.filter(lobby__code=code, pace=Pace.DAYS).order_by("pk")
    return [news for match in matches.values_list("public_id", "log_length") for news in _owed_for(*match)]


@cache  # tables ask all through a run
def _owed_for(public_id, log_length):
    match = Match.objects.get(public_id=public_id)
    rules, everyone = match.rules, list(range(match.players.count()))
    commands = [row.load_command() for row in match.log.filter(number__lt=log_length) if row.command]
    by_step = {}
    for _, state, _ in replay(rules, match.game_settings(), match.opening_seating(), match.seed, commands):
        step = rules.step(state)
        if rules.result(state) is not None:
            by_step[None] = END, everyone
        elif step.is_long and step.number not in by_step:
            headline = _headline(rules, step) if by_step else "The match has started."
            by_step[step.number] = headline, list(rules.in_play(state)) if step.hushed else everyone
    return [
        {"match": commitment(match.secret), "step": step, "headline": headline, "seats": seats}
        for step, (headline, seats) in by_step.items()
    ]


def _headline(rules, step):
    if step.hushed:
        return "Night has fallen."
    return f"Day {step.round} has begun." if rules.has_nights else f"Round {step.round} is open."


def unsettled():
    return Alert.objects.filter(outcome="").count()


def check(tables):
    """Takes `Evidence.pushes`. News that nobody waited for may have been withdrawn as out of date, but no end."""
    for code, table in tables.items():
        news = owed(code)
        for seat, pushes in enumerate(table["seats"]):
            who, arrived = f"Seat {seat} of {code}", [push for push in pushes if push["arrived"]]
            ends = [each for each in news if each["headline"] == END]
            # Every night is told in the same words, so a later one must not stand in for one that was lost.
            in_time = _told(push for push in arrived if push["in_time"])
            missing = (_due(news[: table["awaited"]], seat) - in_time) | (_due(ends, seat) - _told(arrived))
            for headline in missing:
                yield "lost", f"{who} was not told: {headline}"
            for headline in _told(pushes) - _due(news, seat):
                yield "doubled", f"{who} was sent this under more tags than the log has reasons: {headline}"
    for alert in Alert.objects.filter(outcome__in=["", Alert.Outcome.FAILED]):
        yield "lost", f"Alert {alert} was {'given up' if alert.outcome else 'left waiting'}."


def _due(news, seat):
    return Counter(each["headline"] for each in news if seat in each["seats"])


def _told(pushes):
    """A repeat with the same tag takes the place of the first."""
    shown = {(push["tag"], headline) for push in pushes for headline in HEADLINE.findall(push["body"])}
    return Counter(headline for _, headline in shown)
