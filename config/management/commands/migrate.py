from typing import Any

from django.core.management.commands import migrate
from django.db import OperationalError

from config.ops import database


class Command(migrate.Command):
    """Django's, naming the database: with DATABASE_URL lost, it would quietly make a new SQLite file."""

    def execute(self, *args: Any, **options: Any) -> Any:
        database.require_reachable()
        try:
            return super().execute(*args, **options)
        except OperationalError as error:
            raise database.unusable(error) from error

    def handle(self, *args: Any, **options: Any) -> None:
        if options["verbosity"]:
            self.stdout.write(f"Using {database.describe()}.")
        super().handle(*args, **options)
