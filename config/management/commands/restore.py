from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from config.ops.backups import KEY, restore


class Command(BaseCommand):
    help = "Fill this site from a backup; stop the site first. A SQLite backup can also fill PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `beargames backup`")
        parser.add_argument("--replace", action="store_true", help="overwrite a site that already has players")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            key_fits = restore(file, replace=replace)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Could not restore: {error}") from None
        self.stdout.write(f"Restored {file}.")
        if not key_fits:
            self.stderr.write(
                f"BEARGAMES_SECRET_KEY differs from the file {KEY} in the backup. "
                "Set it to that value, or everyone is signed out and guests lose their history."
            )
