"""Ways of showing a value that several staff pages share."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext

from games.registry import DEFINITIONS


def link(url: str, text: object) -> str:
    return format_html('<a href="{}"><bdi translate="no">{}</bdi></a>', url, text)


def list_link(model: str, text: object, **query: Any) -> str:
    return link(reverse(f"admin:{model}_changelist", query=query), text)


def settings_list(game: str, settings: Mapping[str, Any]) -> str:
    """Stored settings under the form's labels. They are not loaded, so damaged ones still show."""
    fields = DEFINITIONS[game].form.base_fields
    rows = [
        (getattr(fields.get(name), "label", name), _setting(fields.get(name), value))
        for name, value in settings.items()
    ]
    return format_html('<dl class="facts">{}</dl>', format_html_join("", "<dt>{}</dt><dd>{}</dd>", rows))


def _setting(field: forms.Field | None, value: Any) -> Any:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if value is None:
        return gettext("Not set")
    return next((label for key, label in getattr(field, "choices", ()) if key == value), value)
