"""Opening a table from the home page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.forms.calls import CallLinkField, on_call_field
from games.forms.family import family_field
from games.forms.joining import JoinForm
from games.presenters.refusals import refusal_text
from games.services.lobby import family_tables


class OpeningForm(JoinForm):
    """The host is asked what their guests will be, and how the table meets."""

    is_public = forms.BooleanField(label=_("List it for anyone to join"), required=False)
    living_room = forms.BooleanField(label=_("Living room: we share a TV"), required=False)
    family = family_field()
    on_call = on_call_field()
    call_link = CallLinkField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["place"]
        if self.is_bound and "name" not in self.data:  # a program's post: the user's own name stands
            del self.fields["name"]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data["family"]:
            for refusal in family_tables.check_options(
                is_public="is_public" in self.data, call_link=data.get("call_link")
            ):
                self.add_error(refusal.field, refusal_text(refusal))
        return data

    def table_options(self) -> dict[str, Any]:
        ticked = {name: name in self.data for name in ("is_public", "living_room", "on_call")}
        return ticked | {"call_link": self.cleaned_data["call_link"]}
