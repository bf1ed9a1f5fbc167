"""The part of a settings form that is the same for each game that can be played over days."""

import json
from collections.abc import Mapping
from ipaddress import ip_address
from typing import Any, ClassVar
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.forms.choices import Option
from games.forms.settings import SettingsForm
from games.forms.zones import ZoneField
from games.models.paces import Pace
from games.rules.dusk import USUAL
from games.services.lobby import hosting

DUSK_FIELDS = ("dusk_hour", "dusk_zone", "dusk_every")
PACE_FIELDS = ("pace", *DUSK_FIELDS)
OVER_DAYS = Option(_("Over days"), "tent", {"pace": Pace.DAYS.value}, _("A round a day"))


def _is_nearby(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))


class OverDaysForm(SettingsForm):
    """Subclasses add the field `pace`."""

    days_need: ClassVar[Mapping[str, Any]]  # the values of other settings, without which that pace is refused
    live_pace: ClassVar[str]  # what it gives way to
    live_fields: ClassVar[tuple[str, ...]]  # have no effect over days

    dusk_hour = forms.TypedChoiceField(
        label=_("Dusk"),
        required=False,
        coerce=int,
        choices=[(hour, f"{hour:02}:00") for hour in range(24)],
        help_text=_("When a round closes."),
    )
    dusk_zone = ZoneField(label=_("Time zone"), required=False, help_text=_("Everyone reads dusk in their own time."))
    dusk_every = forms.TypedChoiceField(
        label=_("How often"),
        required=False,
        coerce=int,
        choices=[(1, _("Every day")), (2, _("Every second day"))],
        help_text=_("The first round lasts at least 12 hours."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        needs = {name: value for name, value in {**self.days_need, "living_room": False}.items() if name in self.fields}
        self.fields["pace"].widget.attrs |= {"data-days-need": json.dumps(needs), "data-live-pace": self.live_pace}
        for pace, names in ((Pace.DAYS, DUSK_FIELDS), (Pace.LIVE, self.live_fields)):
            for name in names:
                self.fields[name].widget.attrs["data-at-pace"] = pace.value
        if self.data.get("pace") == Pace.DAYS and self.fields.keys() & self.data.keys() <= {*PACE_FIELDS}:
            self._fill_in(needs)
        if not self.is_over_days and self["dusk_zone"].value() == USUAL.dusk_zone:
            self.fields["dusk_zone"].widget.attrs["data-own-zone"] = True

    def _fill_in(self, needs: Mapping[str, Any]) -> None:
        """A program that posts the pace alone has tapped its tile."""
        data: Any = self.data
        for field in self:
            if field.name not in data:
                value = field.field.prepare_value(needs.get(field.name, field.initial))
                data[field.name] = "" if value is None else str(value)

    def keep_pace_if_left_out(self) -> None:
        data = self.cleaned_data
        data.update({name: self.stored[name] for name in PACE_FIELDS if data.get(name) == ""})

    def clean(self) -> dict[str, Any]:
        self.keep_pace_if_left_out()
        data = super().clean()
        dusk = self.instance.rules.dusk(self.chosen_settings())
        for problem in hosting.check_room(data.get("living_room", False), dusk):
            self.add_refusal(problem)
        return data

    @property
    def is_over_days(self) -> bool:
        return self["pace"].value() == Pace.DAYS

    @property
    def address_fault(self) -> str:
        """Why friends could not count on the site's address for days, if they could not."""
        if settings.ADDRESS_IS_TEMPORARY:
            return "temporary"
        return "nearby" if _is_nearby(urlsplit(settings.SITE_URL).hostname or "") else ""

    def shown_with_pace(self) -> list[forms.BoundField]:
        return [self[name] for name in DUSK_FIELDS]

    def is_under_more(self, name: str) -> bool:
        return name not in DUSK_FIELDS and super().is_under_more(name)
