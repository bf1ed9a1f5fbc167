"""A table that is played over days, on the fake clock: people drop in, and the site's tasks run in between."""

from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from games import tasks
from games.models import Alert, Contact
from games.rules.bear_game import casting
from games.services.match import clock
from games.services.seats import presence
from games.services.upkeep import clean_up
from tests.rules.bear_game.table import LETTERS

HOUR = timedelta(hours=1)


def deal(monkeypatch, letters):
    cast = casting.Cast(tuple(LETTERS[letter] for letter in letters), (letters.index("B"),) * ("G" in letters))
    monkeypatch.setattr(casting, "shuffled_cast", lambda mix, chance: cast)


def subscribe(users):
    for user in users:
        Contact.objects.create(user=user, service="mail", address=f"{user.pk}@example.org", language="en")


def told(user):
    """What waits to be sent to them."""
    return list(Alert.objects.filter(contact__user=user).order_by("pk").values_list("kind", flat=True))


def run_until(table, time):
    while table.lobby.match_id and (wake_at := table.match.wake_at) and wake_at <= time:
        table.traveller.move_to(max(wake_at, timezone.now()))
        clock.wake(table.code)
    table.traveller.move_to(max(time, timezone.now()))
    clean_up.mind_tables_over_days()


def run_for(table, **length):
    run_until(table, timezone.now() + timedelta(**length))


def run_to_close(table):
    """A Stampede's reveal comes before its next round."""
    run_until(table, table.match.closes_at + timedelta(seconds=5))


def go_offline(table):
    run_for(table, seconds=30)
    tasks.check_absences()


@contextmanager
def visit(table, user):
    presence.arrive(table.code, user.pk)
    yield
    go_offline(table)
