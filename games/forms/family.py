"""The switch for a family table, for each form that offers it."""

from django import forms
from django.utils.translation import gettext_lazy as _


def family_field() -> forms.BooleanField:
    help_text = _("For children: names from the site's list, talk by taps only, gentler words, and never listed.")
    return forms.BooleanField(label=_("Family table"), required=False, help_text=help_text)
