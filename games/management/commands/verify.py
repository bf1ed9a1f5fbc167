import sys
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from games.records.check import Mismatch, verify
from games.records.format import MAX_BYTES, UnreadableRecord, one_line, read
from games.registry import rules_for

DIFFERS = 1
UNREADABLE = 2


class Command(BaseCommand):
    help = (
        "Replay a downloaded match record through the rules. "
        f"Exits 0 if it holds, {DIFFERS} if it differs and {UNREADABLE} if it cannot be read."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a record from a match's page, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            record = read(_contents(file))
            steps = verify(record)
        except (UnreadableRecord, Mismatch) as error:
            self.stderr.write(str(error))
            sys.exit(DIFFERS if isinstance(error, Mismatch) else UNREADABLE)
        title = rules_for(record.game).title
        self.stdout.write(
            f"The record holds: all {steps} steps of this match of {title} follow from the seed.\n"
            f"Hash to compare with the one shown before the start: {record.commitment}"
        )


def _contents(file: str) -> bytes:
    """At most one byte too many, so that an endless file is refused too."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableRecord(f"Cannot read {one_line(file)}: {error.strerror}.") from None
