"""Reads a move from a posted form or a socket frame. Both send the same fields."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.forms.actions import ActionForm, NumberField, WordField
from games.models.lobby import MAX_SEATS
from games.services.play import Move


class SeatsField(NumberField):
    """A list, or one value."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> tuple[int, ...]:
        seats = value if isinstance(value, list) else [] if value in (None, "") else [value]
        if len(seats) > MAX_SEATS:
            raise ValidationError("", code="unreadable")
        return tuple(map(super().clean, seats))


class MoveForm(ActionForm):
    kind = WordField()
    step = NumberField()
    target = NumberField(required=False)
    value = NumberField(required=False)
    option = WordField(required=False)
    seats = SeatsField()
    for_seat = NumberField(required=False)


def read_move(fields: Mapping[str, Any]) -> Move:
    return Move(**MoveForm.read(fields))
