"""The hats in the store. Each has the picture `static/art/hat-KEY.svg`, and a price in `StoreTerms`."""

from django.db import models
from django.utils.translation import gettext_lazy as _

HATS = {
    "party": _("Party hat"),
    "acorn": _("Acorn cap"),
    "bobble": _("Bobble hat"),
    "straw": _("Straw hat"),
    "flowers": _("Flower wreath"),
    "toadstool": _("Toadstool"),
    "chef": _("Chef's hat"),
    "top": _("Top hat"),
    "pirate": _("Pirate hat"),
    "viking": _("Viking helmet"),
    "wizard": _("Wizard's hat"),
    "honeypot": _("Honey pot"),
}


def hat_column() -> "models.CharField[str, str]":
    """Blank for a bare head."""
    return models.CharField(max_length=16, blank=True, default="", editable=False)


def face_of(avatar: str, hat: str) -> str:
    """The name of the picture: "fox", or "fox-top" in a hat."""
    return f"{avatar}-{hat}" if hat else avatar
