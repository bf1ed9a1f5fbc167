import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.names import MAX_NAME_LENGTH
from games.hearing.contract import MAX_LINE_LENGTH, Reader
from games.records.format import one_line
from games.registry import DEFINITIONS

BAD_INPUT = 2
MAX_INPUT = 100_000  # characters in one line of input
MAX_PLAYERS = 100


class Line(msgspec.Struct):
    players: list[str]
    text: str
    speaker: str | None = None


class BadLine(Exception):
    pass


class Command(BaseCommand):
    help = (
        "Read lines of chat as the bots do. Each line of input is JSON, such as "
        '{"speaker": "Bo", "players": ["Ann", "Bo"], "text": "it\'s ann"}, and gets one line of output. '
        f"A bad line is reported and the rest are still read; the exit code is then {BAD_INPUT}."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        games = [key for key, game in DEFINITIONS.items() if game.reader]
        parser.add_argument("file", metavar="FILE", nargs="?", default="-", help="UTF-8 (default: standard input)")
        parser.add_argument("--game", choices=games, default=games[0], help="whose reader (default: %(default)s)")

    def handle(self, *args: Any, file: str, game: str, **options: Any) -> None:
        reader, failed = DEFINITIONS[game].reader, False
        assert reader
        for number, data in _lines(file):
            try:
                answer: dict[str, Any] = {"statements": _statements(_parse(data), reader)}
            except BadLine as error:
                self.stderr.write(f"Line {number}: {error}")
                answer, failed = {"statements": [], "error": str(error)}, True
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if failed:
            sys.exit(BAD_INPUT)


def _lines(file: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers. Bytes that are not UTF-8 become lone surrogates."""
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            stream = TextIOWrapper(source, encoding="utf-8-sig", errors="surrogateescape")
            for number, line in enumerate(iter(lambda: stream.readline(MAX_INPUT + 1), ""), 1):
                if "\0" in line:
                    raise CommandError(f"Line {number} is not UTF-8 text. Save it as UTF-8.", returncode=BAD_INPUT)
                if len(line) > MAX_INPUT:
                    raise CommandError(f"Line {number} has over {MAX_INPUT} characters.", returncode=BAD_INPUT)
                if line.strip():
                    yield number, line
    except OSError as error:
        raise CommandError(f"Cannot read {one_line(file)}: {error.strerror}.", returncode=BAD_INPUT) from None


def _parse(data: str) -> Line:
    try:
        line = msgspec.json.decode(data.encode(), type=Line)
    except UnicodeError:
        raise BadLine("This is not UTF-8 text. Save it as UTF-8.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadLine(f"{error}. Each line is one JSON object, with speaker, players and text.") from None
    if len(line.text) > MAX_LINE_LENGTH:
        raise BadLine(f"The text can have at most {MAX_LINE_LENGTH} characters; this one has {len(line.text)}.")
    if len(line.players) > MAX_PLAYERS:
        raise BadLine(f"There can be at most {MAX_PLAYERS} players; this line has {len(line.players)}.")
    for name in line.players:
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise BadLine(f'A name has 1 to {MAX_NAME_LENGTH} characters; "{one_line(name, 40)}" does not.')
        if line.players.count(name) > 1:
            raise BadLine(f'Two players are called "{one_line(name)}".')
    return line


def _statements(line: Line, reader: Reader) -> list[dict[str, str | None]]:
    speaker = line.players.index(line.speaker) if line.speaker in line.players else None
    return [
        {
            "kind": heard.kind,
            "target": None if heard.target is None else line.players[heard.target],
            **({"topic": heard.topic} if heard.topic else {}),
            **({} if heard.about is None else {"about": line.players[heard.about]}),
            **({"finding": heard.finding} if heard.finding else {}),
        }
        for heard in reader(line.text, speaker, line.players)
    ]
