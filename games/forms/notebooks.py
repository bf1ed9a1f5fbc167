"""The fields of a guess and of a private mark."""

import re
from typing import Any

from django.core.exceptions import ValidationError

from games.forms.actions import ActionForm, NumberField, OptionField, PatternField, WordField
from games.models.notebooks import MARKS


class PickField(PatternField):
    pattern = re.compile(r"[0-9]{1,9}|nobody")


class GuessForm(ActionForm):
    """A button sends one field, so its name says whether the seat is picked or dropped."""

    topic = WordField()
    pick = PickField(required=False)
    drop = PickField(required=False)

    def clean(self) -> dict[str, Any]:
        pick, drop = self.cleaned_data.get("pick"), self.cleaned_data.get("drop")
        if not self.errors and bool(pick) == bool(drop):
            self.add_error("pick", ValidationError("", code="unreadable"))
        if self.errors:
            return {}
        seat = None if "nobody" in (pick, drop) else int(pick or drop or 0)
        return {"topic": self.cleaned_data["topic"], "seat": seat, "on": bool(pick)}


class MarkForm(ActionForm):
    seat = NumberField()
    mark = OptionField("", *MARKS)
