from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.ops import database
from config.ops.backups import FAILURES, KEY
from config.ops.restoring import restore


class Command(BaseCommand):
    help = "Fill this site from a backup; stop the site first. A SQLite backup can also fill PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `beargames backup`")
        parser.add_argument("--replace", action="store_true", help="overwrite a site that already has players")
        parser.add_argument("--no-copy", action="store_false", dest="copy", help="keep no copy of what is overwritten")

    def handle(self, *args: Any, file: Path, replace: bool, copy: bool, **options: Any) -> None:
        try:
            key_fits = restore(file, replace=replace, copy=copy, say=self.stdout.write)
        except FAILURES as error:
            raise CommandError(f"Could not restore into {database.describe()}: {database.first_line(error)}") from None
        self.stdout.write(f"Restored {file} into {database.describe()}.")
        if not key_fits:
            self.stderr.write(
                f"BEARGAMES_SECRET_KEY differs from the file {KEY} in the backup. "
                "Set it to that value, or everyone is signed out and guests lose their history."
            )
