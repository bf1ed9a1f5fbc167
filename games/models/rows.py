"""Model instances as plain data: made, copied and compared without the database."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Field, JSONField, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

Values = dict[str, Any]  # by the attribute of each column


@cache
def fields_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    """All but the primary key."""
    return {field.attname: field for field in model._meta.concrete_fields if not field.primary_key}


def stored(model: type[M], values: Mapping[str, Any]) -> M:
    """A row as the ORM would have loaded it, for a tenth of the cost."""
    row, state = model.__new__(model), ModelState()
    state.db, state.adding = DEFAULT_DB_ALIAS, False
    vars(row).update(values, _state=state)
    return row


def copied(row: M, changes: Values | None = None) -> M:
    """Without its related rows. JSON is copied too, so that a key set in place is noticed."""
    values = vars(row)
    return stored(type(row), values | {name: copy(values[name]) for name in _json_columns(type(row))} | (changes or {}))


def values_of(row: Model) -> Values:
    values = vars(row)
    return {name: values[name] for name in fields_of(type(row))}


def difference(row: Model, earlier: Model) -> Values:
    now, then = vars(row), vars(earlier)
    return {name: now[name] for name in fields_of(type(row)) if now[name] != then[name]}


@cache
def _json_columns(model: type[Model]) -> list[str]:
    return [name for name, field in fields_of(model).items() if isinstance(field, JSONField)]
