"""A browser's push subscription, and a reader's quiet hours."""

from base64 import urlsafe_b64decode
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from games.forms.zones import ZoneField
from games.models.alerts import MAX_ADDRESS_LENGTH
from games.services.alerts.push_hosts import service_of


def browsers_zone(name: str) -> str:
    """Blank for one that the site does not know, which is no reason to refuse anybody."""
    return name if ZoneField().valid_value(name) else ""


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=MAX_ADDRESS_LENGTH)
    # 65 and 16 bytes, in base64url.
    p256dh = forms.RegexField(r"^[A-Za-z0-9_-]{87}=?\Z")
    auth = forms.RegexField(r"^[A-Za-z0-9_-]{22}(==)?\Z")
    zone = forms.CharField(required=False)

    def clean_endpoint(self) -> str:
        if service_of(endpoint := self.cleaned_data["endpoint"]) is None:
            raise ValidationError(_("The site does not send to this browser's push service."))
        return endpoint

    def clean_p256dh(self) -> str:
        key = self.cleaned_data["p256dh"]
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{key}="))
        except ValueError:
            raise ValidationError(RegexValidator.message) from None
        return key

    def clean_zone(self) -> str:
        return browsers_zone(self.cleaned_data["zone"])


def _time_field(label: Any) -> forms.TimeField:
    return forms.TimeField(label=label, input_formats=["%H:%M"], widget=forms.TimeInput({"type": "time"}, "%H:%M"))


class QuietHoursForm(forms.Form):
    quiet = forms.BooleanField(label=_("Hold messages back during these hours"), required=False)
    quiet_from = _time_field(_("Quiet from"))
    quiet_until = _time_field(_("Quiet until"))
    zone = ZoneField(label=_("Time zone"), help_text=_("Messages give their times in this zone too."))

    def clean_quiet_until(self) -> Any:
        until = self.cleaned_data["quiet_until"]
        if self.cleaned_data.get("quiet") and until == self.cleaned_data.get("quiet_from"):
            raise ValidationError(_("Quiet hours must end at another time than they begin."))
        return until
