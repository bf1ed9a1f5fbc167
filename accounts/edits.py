"""Forms that save only what was edited on them, so that a page left open cannot undo a change made elsewhere."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict


class EditsMixin(forms.BaseForm):
    """Each field is rendered with a hidden copy of the value that it showed, named `initial-<field>`.

    A posted field that still equals its copy takes today's value, from `initial`. The form is therefore checked,
    and shown again after a refusal, as today's values with the edits laid over them. A post with no copies is
    taken whole, and so is any post to a form made with `whole=True`: one that creates something from what it shows.
    """

    def __init__(self, *args: Any, whole: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields = [field for field in self if not field.field.disabled]
        for field in fields:
            field.field.show_hidden_initial = True
        self.from_page = any(field.html_initial_name in self.data for field in fields)
        self.data = posted = _changeable_copy(self.data)
        if self.from_page and not whole:
            chosen = self.chosen_with(set(self.changed_data))
            for field in fields:
                if field.name not in chosen:
                    posted.setlist(field.html_name, _as_posted(field))
                    posted.setlist(field.html_initial_name, _as_posted(field))
        elif self.is_bound and not self.from_page:
            for field in fields:
                posted.setlist(field.html_initial_name, _as_posted(field))

    def chosen_with(self, edited: set[str]) -> set[str]:
        """The fields to take as they were posted: the edited ones, and any that make one choice with them."""
        return edited

    def edits(self) -> dict[str, Any]:
        """What to save, once the form is valid."""
        return {name: value for name, value in self.cleaned_data.items() if name in self.changed_data}


class EditsAdmin(admin.ModelAdmin):
    """Writes only the columns that were edited."""

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        return type(form.__name__, (EditsMixin, form), {}) if obj else form

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        edited = [column.name for column in obj._meta.concrete_fields if column.name in form.changed_data]
        obj.save(update_fields=None if obj._state.adding else edited)


def _changeable_copy(data: Any) -> MultiValueDict[str, Any]:
    lists = data.lists() if isinstance(data, MultiValueDict) else ((name, [value]) for name, value in data.items())
    return MultiValueDict(dict(lists))


def _as_posted(field: forms.BoundField) -> list[str]:
    """Today's value, as a browser would send it."""
    value = field.field.prepare_value(field.initial)
    return ["" if one is None else str(one) for one in (value if isinstance(value, list) else [value])]
