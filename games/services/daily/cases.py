"""Each date's case: made ahead by Celery, or else by the first visitor to ask for it."""

import threading
from datetime import date

import msgspec
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.avatars import AVATARS
from games.cases.calendar import DAY, DAYS_TO_CATCH_UP, latest_begun
from games.cases.case import Case
from games.cases.maker import make_case
from games.models import DailyCase
from games.rules.contract import Refusal

_making = threading.Lock()  # a crowd at midnight waits for one case


def made_for(day: date) -> Case:
    return make_case(day, [avatar.title() for avatar in AVATARS])


def stored_case(day: date) -> Case | None:
    return next((row.load() for row in DailyCase.objects.filter(day=day)), None)


def open_case(day: date) -> Case:
    latest = latest_begun(timezone.now())
    if day > latest:
        raise Refusal("not_begun", "That day has not begun anywhere yet.")
    if case := stored_case(day):
        return case
    if day < latest - DAY * (DAYS_TO_CATCH_UP + 2):  # whoever asks may be two dates behind
        message = gettext_noop("There is no case for that day. You can go back %(days)s days.")
        raise Refusal("too_long_ago", message, days=DAYS_TO_CATCH_UP)
    return _store(day)


def make_ahead() -> None:
    """From the date that is ending in the west, to the next that will begin in the east."""
    for days in range(-2, 2):
        _store(latest_begun(timezone.now()) + DAY * days)


def _store(day: date) -> Case:
    if not connection.in_atomic_block:
        connection.close()  # whoever waits must not keep a connection from the tables
    with _making:
        if case := stored_case(day):
            return case
        made = msgspec.to_builtins(made_for(day))
        return DailyCase.objects.get_or_create(day=day, defaults={"case": made})[0].load()
