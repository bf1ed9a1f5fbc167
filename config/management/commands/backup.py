from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.ops import contents, database
from config.ops.backups import FAILURES, back_up


class Command(BaseCommand):
    help = "Save the database and the generated secret key to one file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the zip file to create")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        found = contents.of_database()
        found.refuse_unusable()
        try:
            back_up(file, found)
        except FAILURES as error:
            raise CommandError(f"No backup was made of {database.describe()}: {database.first_line(error)}") from None
        self.stdout.write(f"Saved {file} from {database.describe()}. It holds private data, so keep it safe.")
