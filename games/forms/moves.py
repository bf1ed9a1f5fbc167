"""Reads a move from a posted form or a socket frame. Both send the same fields."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.forms.actions import ActionForm, NumberField, PatternField, SwitchField, WordField
from games.models.lobby import MAX_SEATS
from games.models.receipts import MAX_MOVE_ID_LENGTH
from games.services.match.play import Move


class SeatsField(NumberField):
    """A list, or one value."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> tuple[int, ...]:
        seats = value if isinstance(value, list) else [] if value in (None, "") else [value]
        if len(seats) > MAX_SEATS:
            raise ValidationError("", code="unreadable")
        return tuple(map(super().clean, seats))


class IdField(forms.Field):
    """Kept exactly as it was sent, since its answer names it."""

    pattern = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_MOVE_ID_LENGTH}}}")

    def clean(self, value: Any) -> str | None:
        if value in (None, ""):
            return None
        if not (isinstance(value, str) and self.pattern.fullmatch(value)):
            raise ValidationError("", code="unreadable")
        return value


class HashField(PatternField):
    pattern = re.compile(r"[0-9a-f]{64}")


class MoveForm(ActionForm):
    id = IdField()
    match = HashField(required=False)
    kind = WordField()
    step = NumberField()
    target = NumberField(required=False)
    value = NumberField(required=False)
    option = WordField(required=False)
    seats = SeatsField()
    for_seat = NumberField(required=False)
    withdraw = SwitchField()


def read_move_id(fields: Mapping[str, Any]) -> str | None:
    """The id to answer under, even if the rest cannot be read."""
    try:
        return IdField().clean(fields.get("id"))
    except ValidationError:
        return None


def read_move(fields: Mapping[str, Any]) -> Move:
    """Making a whole form costs as much as the move's rules, so that is left for one that has a fault to name."""
    try:
        cleaned = {
            name: field.clean(field.widget.value_from_datadict(fields, {}, name))
            for name, field in MoveForm.base_fields.items()
        }
    except ValidationError:
        cleaned = MoveForm.read(fields)
    return Move(**cleaned)
