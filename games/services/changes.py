"""Works out what a write changed, by comparing its rows with what they held when they were read."""

from collections.abc import Iterator
from copy import copy
from enum import IntEnum
from functools import cache
from typing import Any

from django.db.models import JSONField, Model

from games.models import Lobby, Match, Member, Player, batch

Values = dict[str, Any]


class Extent(IntEnum):
    """How much of a table's snapshot a change makes out of date. Each includes those before it."""

    NONE = 0
    STATE = 1  # and the clock
    ROSTER = 2  # the members, and who plays the match
    ALL = 3


# A column that is not listed counts as ALL, which is slower but never wrong.
_EXTENTS: dict[type[Model], dict[str, Extent]] = {
    Lobby: dict.fromkeys(("version", "seated", "resting"), Extent.NONE),
    Match: {
        **dict.fromkeys(("bots_at", "wake_at", "wake_queued", "failures"), Extent.NONE),
        **dict.fromkeys(("state", "log_length", "step_started_at", "overtime"), Extent.STATE),
        **dict.fromkeys(("pause", "paused_at", "skipping", "frozen_marks", "narrator_left"), Extent.ROSTER),
    },
    Member: {
        **dict.fromkeys(("last_seen", "excused_at", "contribution", "removed", "coming_at"), Extent.NONE),
        **dict.fromkeys(("place", "ready", "muted", "banned", "presence"), Extent.ROSTER),
        **dict.fromkeys(("queued_at", "hand_raised_at", "moved"), Extent.ROSTER),
    },
    Player: {
        **dict.fromkeys(("active_round", "role"), Extent.NONE),
        **dict.fromkeys(("held", "auto", "removed", "misses", "wants_end"), Extent.ROSTER),
    },
}


class Changes:
    def __init__(self) -> None:
        self._rows: dict[int, Model] = {}  # each by its identity
        self._read: dict[int, Values] = {}
        self._saved: dict[int, Values] = {}
        self._least = Extent.NONE

    def track(self, *rows: Model) -> None:
        """Follow rows that are as the database has them."""
        for row in rows:
            if id(row) not in self._rows:
                self._rows[id(row)] = row
                self._read[id(row)] = self._saved[id(row)] = _values(row)

    def track_anew(self, row: Model) -> None:
        self._read[id(row)] = self._saved[id(row)]

    def include(self, extent: Extent) -> None:
        """For what no comparison can show: a new row, or a change outside the table's own rows."""
        self._least = max(self._least, extent)

    def as_read(self, row: Model) -> Values:
        return self._read[id(row)]

    def of(self, row: Model) -> Values:
        """The row's columns that differ from what was read."""
        return _difference(row, self.as_read(row))

    def extent(self) -> Extent:
        changed = (_EXTENTS[type(row)].get(name, Extent.ALL) for row in self._rows.values() for name in self.of(row))
        return max(self._least, max(changed, default=Extent.NONE))

    def save_now(self, row: Model) -> None:
        if unsaved := _difference(row, self._saved[id(row)]):
            row.save(update_fields=list(unsaved))
            self._saved[id(row)] = _values(row)

    def unsaved(self) -> Iterator[batch.Statement]:
        for key, row in self._rows.items():
            if values := _difference(row, self._saved[key]):
                yield batch.update(row, values)


def _values(row: Model) -> Values:
    values = dict(vars(row))
    return values | {name: copy(values[name]) for name in _json_columns(type(row))}


def _difference(row: Model, earlier: Values) -> Values:
    now = vars(row)
    return {} if now == earlier else {name: now[name] for name in _columns(type(row)) if now[name] != earlier[name]}


@cache
def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _json_columns(model: type[Model]) -> list[str]:
    """These are copied, so that a key set in place is noticed too."""
    return [field.attname for field in model._meta.concrete_fields if isinstance(field, JSONField)]
