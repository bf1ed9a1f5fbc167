from argparse import ArgumentTypeError
from collections.abc import Iterator
from datetime import date
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from games.cases.case import Case
from games.models import DailyCase
from games.presenters.daily import board
from games.services.daily.cases import made_for, stored_case


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-03-01") from None


class Command(BaseCommand):
    help = "Print a date's case: the stored one, or else the one that would be made. It stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("day", metavar="DATE", type=_date, help="as YYYY-MM-DD")
        parser.add_argument("--json", action="store_true", help="as one JSON object, with the answer")

    def handle(self, *args: Any, day: date, json: bool, **options: Any) -> None:
        is_migrated = DailyCase._meta.db_table in connection.introspection.table_names()
        case = (stored_case(day) if is_migrated else None) or made_for(day)
        self.stdout.write(msgspec.json.encode(case).decode() if json else "\n".join(_lines(case)))


def _lines(case: Case) -> Iterator[str]:
    yield f"{case.date}: {case.bears} bears among {', '.join(case.players)}"
    for day in board.told_days(case):
        ballots = (f"For {votes.name}: {votes.voters}." for votes in day.votes)
        yield f"\nDay {day.number}"
        yield from (f"  {line}" for line in (*day.claims, *ballots, *day.outcome))
