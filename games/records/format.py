"""The record's fields, and reading and writing it as JSON."""

import codecs
import json
from typing import Any

import msgspec
from msgspec import Struct

from games.registry import DEFINITIONS
from games.rules.contract import Command, Event, Result, Seating

FORMAT_NAME = "beargames-record"
MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 2**20
# `[]` is two bytes in a file and about 70 in memory. The longest race, of some 85,000 entries, has half of each.
MAX_ARRAYS_AND_OBJECTS = 900_000
MAX_VALUES = 2_000_000
MAX_BYTES_BESIDES_SPACING = 32 * 2**20


class UnreadableRecord(Exception):
    """A file that cannot be checked at all. The message is one line."""


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A command and what came of it. The opening and the table's notices have no command."""

    step: int
    command: Command | None
    events: tuple[Event, ...]


class Contributor(Struct, frozen=True):
    seat: int
    name: str
    kind: str
    contribution: str


class Record(Struct, frozen=True):
    format: str
    version: int
    match: str
    game: str
    started_at: str
    ended_at: str
    commitment: str
    secret: str
    settings: dict[str, Any]
    seating: Seating
    players: tuple[Contributor, ...]
    result: Result
    log: tuple[Entry, ...]


class _Label(Struct):
    """What every version of the format will keep."""

    format: Any = None
    version: Any = None
    game: Any = None


def write(record: Record) -> bytes:
    """One line for each field and for each entry of the log, so that people can read and compare records."""
    encode = msgspec.json.encode
    fields = msgspec.structs.asdict(record)
    log = b",\n".join(b"    " + encode(entry) for entry in fields.pop("log"))
    head = b"".join(b"  %s: %s,\n" % (encode(name), encode(value)) for name, value in fields.items())
    return b'{\n%s  "log": [\n%s\n  ]\n}\n' % (head, log)


def read(data: bytes) -> Record:
    if len(data) > MAX_BYTES:
        raise UnreadableRecord(f"The file is larger than {MAX_MEGABYTES} MB, the limit for a record.")
    text = _as_utf_8(data)
    if not text:
        raise UnreadableRecord("The file is empty.")
    if not text.startswith(b"{"):
        raise UnreadableRecord("This is not a Bear Games record: a record is a JSON object.")
    if _is_padded(text):
        raise UnreadableRecord("This is not a Bear Games record: it holds far more than the longest match.")
    try:
        _check_label(msgspec.json.decode(text, type=_Label))
        record = msgspec.json.decode(text, type=Record)
    except msgspec.ValidationError as error:
        raise UnreadableRecord(f"The record is damaged: {one_line(str(error))}.") from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise UnreadableRecord("The file is cut short. Download the record again.") from None
        raise UnreadableRecord(f"The file is not valid JSON: {one_line(str(error))}.") from None
    except RecursionError:
        raise UnreadableRecord("This is not a Bear Games record: it is nested too deeply.") from None
    if record.game not in DEFINITIONS:
        raise UnreadableRecord(f"The record is of a game that this release does not know: {one_line(record.game)}.")
    return record


def one_line(text: str, most: int = 200) -> str:
    """Text from a file, made fit for a terminal."""
    shown = "".join(character if character.isprintable() else "?" for character in text[:most])
    return shown + "..." if len(text) > most else shown


def _as_utf_8(data: bytes) -> bytes:
    # Piece by piece, since one emoji would make a whole string take four bytes a character.
    pieces = (data[start : start + 2**20] for start in range(0, len(data), 2**20))
    try:
        text = b"".join(piece.encode() for piece in codecs.iterdecode(pieces, json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise UnreadableRecord("The file is cut short. Download the record again.") from None
        raise UnreadableRecord("This is not a Bear Games record: it is not UTF-8 or UTF-16 text.") from None
    # Editors leave a BOM, now and then two, and DOS tools a Ctrl-Z.
    return text.strip(codecs.BOM_UTF8 + b"\x1a \t\r\n")


def _is_padded(text: bytes) -> bool:
    return (
        text.count(b"[") + text.count(b"{") > MAX_ARRAYS_AND_OBJECTS
        or text.count(b",") > MAX_VALUES
        or len(text) - sum(map(text.count, b" \t\r\n")) > MAX_BYTES_BESIDES_SPACING
    )


def _check_label(label: _Label) -> None:
    if label.format != FORMAT_NAME:
        raise UnreadableRecord(f'This is not a Bear Games record: it lacks "format": "{FORMAT_NAME}".')
    if type(label.version) is not int or label.version < 1:
        raise UnreadableRecord('The record is damaged: "version" must be written as an integer, such as 1.')
    game = DEFINITIONS.get(label.game) if isinstance(label.game, str) else None
    newest = game.rules.version if game else max(each.rules.version for each in DEFINITIONS.values())
    if label.version > newest:
        raise UnreadableRecord(
            f"The record has format version {one_line(str(label.version), 20)}, and this release reads up to "
            f"{newest}. Upgrade Bear Games to check it."
        )
