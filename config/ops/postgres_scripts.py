"""Picking the site's tables out of the SQL that pg_restore writes.

An earlier release's backup holds whatever else its database did, and begins by dropping all of it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path

from config.ops.contents import Migrations

_HEADING = re.compile(rb"-- (?:Data for )?Name: .*; Type: ([A-Z ]+); Schema: ")
_NAME = rb'((?:\w+|"[^"]+")\.\w+)'
_SUBJECT = re.compile(
    rb"(?:CREATE (?:UNLOGGED )?(?:TABLE|SEQUENCE) |ALTER (?:TABLE(?: ONLY)?|SEQUENCE) |COPY "
    rb"|CREATE (?:UNIQUE )?INDEX .+? ON |SELECT pg_catalog\.setval\(')" + _NAME
)
_IDENTITY = re.compile(rb"SEQUENCE NAME " + _NAME)
_OWNER = re.compile(rb" OWNED BY " + _NAME)
_SETTING = re.compile(rb"(DO \$try\$ BEGIN )?SET |SELECT pg_catalog\.set_config|\\restrict ")
_OPENING, _CLOSING, _DATA = b"opening", b"closing", b"TABLE DATA"
# Left out of the search path, the tables would be there and the site would start empty.
_CHECK_PATH = b"""RESET search_path;
DO $check$ BEGIN IF to_regclass('accounts_user') IS NULL THEN
RAISE 'The backup is of a schema that is not on the search path: %%', $name$%s$name$; END IF; END $check$;
"""


def optional(statement: bytes, failures: bytes = b"OTHERS") -> bytes:
    return b"DO $try$ BEGIN %s EXCEPTION WHEN %s THEN NULL; END $try$;\n" % (statement.strip(), failures)


class Script:
    def __init__(self, path: Path, likeliest_schema: str) -> None:
        self.path = path
        self._table_of_sequence: dict[bytes, bytes] = {}
        histories: dict[bytes, set[tuple[str, str]]] = defaultdict(set)
        for kind, subject, lines in self._entries():
            schema, _, name = subject.rpartition(b".")
            if kind == _DATA and name == b"django_migrations":
                rows = (line.decode(errors="replace").split("\t") for line in lines)
                histories[schema].update((row[1], row[2]) for row in rows if len(row) > 2)
            elif kind == b"SEQUENCE" and (sequence := _IDENTITY.search(b"".join(lines))):
                self._table_of_sequence[sequence[1]] = subject
            elif kind == b"SEQUENCE OWNED BY" and (table := _OWNER.search(b"".join(lines))):
                self._table_of_sequence[subject] = table[1]
        sites = [schema for schema, history in histories.items() if ("games", "0001_initial") in history]
        self._schema = min(sites, key=lambda schema: schema != likeliest_schema.encode(), default=b"")
        self.migrations: Migrations = frozenset(histories[self._schema])

    def write_part(self, tables: set[str], path: Path) -> None:
        """The SQL that makes and fills these tables, and touches nothing else."""
        wanted = {b"%s.%s" % (self._schema, table.encode()) for table in tables}
        with path.open("wb") as output:
            for kind, subject, lines in self._entries():
                if kind == _OPENING:
                    output.writelines(filter(_SETTING.match, lines))
                    output.write(optional(b"CREATE SCHEMA %s;" % self._schema))
                elif kind == b"INDEX" and subject in wanted:
                    # An administrator's index may need an extension that is not here.
                    output.write(optional(b"".join(lines), b"undefined_object OR undefined_function"))
                elif kind == _CLOSING or self._table_of_sequence.get(subject, subject) in wanted:
                    output.writelines(lines)
            output.write(_CHECK_PATH % self._schema)

    def _entries(self) -> Iterator[tuple[bytes, bytes, Iterator[bytes]]]:
        """Each entry's kind, the table or sequence that it is about, and its lines."""
        for (_, kind), labelled in groupby(self._labelled_lines(), key=lambda pair: pair[0]):
            lines = (line for _, line in labelled)
            first = next(lines)
            subject = _SUBJECT.match(first)
            yield kind, subject[1] if subject else b"", chain([first], lines)

    def _labelled_lines(self) -> Iterator[tuple[tuple[int, bytes], bytes]]:
        number, kind, copying = 0, _OPENING, False
        with self.path.open("rb") as lines:
            for line in lines:
                if copying:  # Any line may be a player's text.
                    copying = line.rstrip(b"\r\n") != b"\\."
                elif heading := _HEADING.match(line):
                    number, kind = number + 1, heading[1]
                    continue
                elif line.startswith(b"--") or not line.strip():
                    continue
                elif line.startswith(b"\\unrestrict "):
                    kind = _CLOSING
                else:
                    copying = kind == _DATA and line.startswith(b"COPY ")
                yield (number, kind), line
