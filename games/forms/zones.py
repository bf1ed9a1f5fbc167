"""Choosing a time zone: a short list is offered, and any IANA name is taken."""

from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.rules.dusk import known_zones

# Places on one line change their clocks together.
OFFERED = {
    "Pacific/Honolulu": _("Honolulu"),
    "America/Anchorage": _("Anchorage"),
    "America/Los_Angeles": _("Los Angeles, Seattle"),
    "America/Phoenix": _("Phoenix"),
    "America/Denver": _("Denver"),
    "America/Mexico_City": _("Mexico City, Guatemala"),
    "America/Chicago": _("Chicago, Houston"),
    "America/Bogota": _("Bogotá, Lima, Quito"),
    "America/New_York": _("New York, Toronto"),
    "America/Caracas": _("Caracas, La Paz"),
    "America/Halifax": _("Halifax"),
    "America/Santiago": _("Santiago de Chile"),
    "America/Sao_Paulo": _("São Paulo, Buenos Aires"),
    "UTC": _("Universal time"),
    "Europe/London": _("London, Dublin, Lisbon"),
    "Africa/Casablanca": _("Casablanca"),
    "Africa/Lagos": _("Lagos, Algiers"),
    "Europe/Madrid": _("Madrid, Paris, Berlin"),
    "Africa/Johannesburg": _("Johannesburg"),
    "Africa/Cairo": _("Cairo"),
    "Europe/Athens": _("Athens, Helsinki"),
    "Asia/Jerusalem": _("Jerusalem"),
    "Europe/Istanbul": _("Istanbul, Moscow, Nairobi"),
    "Asia/Tehran": _("Tehran"),
    "Asia/Dubai": _("Dubai"),
    "Asia/Karachi": _("Karachi"),
    "Asia/Kolkata": _("Delhi, Mumbai"),
    "Asia/Dhaka": _("Dhaka"),
    "Asia/Bangkok": _("Bangkok, Jakarta"),
    "Asia/Shanghai": _("Beijing, Singapore, Perth"),
    "Asia/Tokyo": _("Tokyo, Seoul"),
    "Australia/Adelaide": _("Adelaide"),
    "Australia/Brisbane": _("Brisbane"),
    "Australia/Sydney": _("Sydney, Melbourne"),
    "Pacific/Auckland": _("Auckland"),
}


def _offset(name: str) -> timedelta:
    return timezone.now().astimezone(ZoneInfo(name)).utcoffset() or timedelta()


def _label(name: str) -> str:
    offset = f"{timezone.now().astimezone(ZoneInfo(name)):%z}"
    return f"{OFFERED.get(name) or name.rpartition('/')[2].replace('_', ' ')} (UTC{offset[:3]}:{offset[3:]})"


class ZoneSelect(forms.Select):
    def optgroups(self, name: str, value: list[str], attrs: dict[str, Any] | None = None) -> Any:
        """From west to east, with the zone that is chosen among them. With none chosen, UTC is."""
        chosen = [zone for zone in value if zone in known_zones()] or ["UTC"]
        self.choices = [(zone, _label(zone)) for zone in sorted([*(OFFERED | dict.fromkeys(chosen))], key=_offset)]
        return super().optgroups(name, chosen, attrs)


class ZoneField(forms.ChoiceField):
    widget = ZoneSelect

    def valid_value(self, value: str) -> bool:
        return value in known_zones()
