"""Reads a move from a posted form or a socket frame. Both send the same fields."""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_noop

from games.models.lobby import MAX_SEATS
from games.rules.contract import Refusal
from games.services.play import Move

_NUMBER = re.compile(r"-?[0-9]{1,9}")
_WORD = re.compile(r"[a-z0-9_:-]{1,32}")


def read_move(fields: Mapping[str, Any]) -> Move:
    """An empty field counts as absent. `seats` is a list, or one value."""
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    seats = given.get("seats", [])
    seats = seats if isinstance(seats, list) else [seats]
    if len(seats) > MAX_SEATS:
        raise _unreadable("seats")
    optional = {name: read_number(name, given[name]) for name in ("target", "value", "for_seat") if name in given}
    return Move(
        kind=_word("kind", given.get("kind")),
        step=read_number("step", given.get("step")),
        option=_word("option", given["option"]) if "option" in given else None,
        seats=tuple(read_number("seats", seat) for seat in seats),
        **optional,
    )


def read_number(name: str, value: object) -> int:
    return int(_matching(_NUMBER, name, value))


def _word(name: str, value: object) -> str:
    return _matching(_WORD, name, value)


def _matching(pattern: re.Pattern[str], name: str, value: object) -> str:
    text = str(value).strip().lower() if isinstance(value, str | int) else ""
    if not pattern.fullmatch(text):
        raise _unreadable(name)
    return text


def _unreadable(name: str) -> Refusal:
    return Refusal("unreadable", gettext_noop("That could not be read: “%(name)s” is missing or wrong."), name=name)
