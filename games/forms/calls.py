"""The two fields of a table on a call, for each form that offers them."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.models.call_links import clean_call_link
from games.presenters.refusals import refusal_text
from games.rules.contract import Refusal


def on_call_field() -> forms.BooleanField:
    help_text = _("Players can raise a hand, and nobody is prompted to write.")
    return forms.BooleanField(label=_("We're on a call"), required=False, help_text=help_text)


class CallLinkField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Link to the call"),
            required=False,
            help_text=_("Optional. Everyone who joins the table can open it."),
            widget=forms.TextInput({"inputmode": "url", "placeholder": "https://", "autocapitalize": "none"}),
        )

    def clean(self, value: str | None) -> str:
        try:
            return clean_call_link(super().clean(value))
        except Refusal as refusal:
            raise ValidationError(refusal_text(refusal)) from None
