from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from config.ops.backups import back_up


class Command(BaseCommand):
    help = "Save the database and the generated secret key to one file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the zip file to create")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            back_up(file)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"No backup was made: {error}") from None
        self.stdout.write(f"Saved {file}. It holds private data, so keep it safe.")
