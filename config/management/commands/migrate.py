from typing import Any

from django.apps import apps
from django.core.management import CommandParser
from django.core.management.commands import migrate
from django.db import OperationalError
from django.db.models.signals import pre_migrate

from config.ops import contents, copies, database
from config.ops.running import migrating


class Command(migrate.Command):
    """Django's, but only on the site's own database, one process at a time, and after taking a copy.

    It names the database: with DATABASE_URL lost, it would quietly make a new SQLite file.
    """

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-copy", action="store_false", dest="copy", help="Keep no copy of the data as it was.")

    def execute(self, *args: Any, **options: Any) -> Any:
        contents.of_database().refuse_foreign()  # before a lock file is left beside it
        with migrating():
            self.found = contents.of_database()
            self.found.refuse_unusable()
            sender = apps.get_app_config("accounts")  # The signal is sent once for each app.
            if options["copy"] and self.found.is_site:
                pre_migrate.connect(self.keep_copy, sender)
            try:
                return super().execute(*args, **options)
            except OperationalError as error:
                raise database.Unusable(error) from error
            finally:
                pre_migrate.disconnect(self.keep_copy, sender)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["verbosity"]:
            self.stdout.write(f"Using {database.describe()}.")
        super().handle(*args, **options)

    def keep_copy(self, plan: list[Any], **signal: Any) -> None:
        if plan:
            self.stdout.write(f"The data as it was before this migration is in {copies.before_migrating(self.found)}.")
