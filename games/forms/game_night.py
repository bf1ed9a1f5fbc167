"""Naming and keeping a table, and its game nights. The host admin shows these forms, and the actions read them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import clean_name
from games.forms.actions import ActionForm, SwitchField
from games.forms.zones import ZoneField
from games.models.lobby import MAX_TABLE_NAME
from games.services.kept.game_nights import Answers


class TableNameForm(ActionForm):
    name = forms.CharField(
        label=_("Name of the table"),
        required=False,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off", "placeholder": _("Friday game night")}),
    )

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"]
        return typed and clean_name(typed, MAX_TABLE_NAME)


class KeepForm(TableNameForm):
    on = SwitchField()


class PlanForm(ActionForm):
    day = forms.DateField(
        label=_("Date"),
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        input_formats=["%Y-%m-%d"],
        error_messages=dict.fromkeys(("required", "invalid"), _("Give the date as year-month-day.")),
    )
    time = forms.TimeField(
        label=_("Time"),
        initial="20:00",
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        input_formats=["%H:%M"],
        error_messages=dict.fromkeys(("required", "invalid"), _("Give the time as hours:minutes.")),
    )
    zone = ZoneField(
        label=_("Time zone"),
        help_text=_("The night stays at this hour there, summer and winter. Everyone sees it in their own time."),
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose a time zone, such as Europe/Madrid.")),
    )
    weekly = forms.BooleanField(label=_("Every week"), required=False)
    answers = forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Answers],
        coerce=Answers,
        empty_value=Answers.DROP,
        required=False,
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": _("Choose whether to keep the answers.")},
    )

    def clean_weekly(self) -> bool:
        return SwitchField().clean(self.data.get("weekly"))  # a checkbox would take "0" for a tick


class AnswerForm(ActionForm):
    on = SwitchField()
    name = forms.CharField(
        label=_("Your name"), required=False, widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"})
    )
    night = forms.DateTimeField(required=False)  # the one that the page showed

    def __init__(self, *args: Any, needs_name: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.needs_name = needs_name

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"]
        return clean_name(typed) if typed or self.needs_name else ""
