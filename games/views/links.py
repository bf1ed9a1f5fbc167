"""Addresses that leave the site: in an invitation, its preview, or a calendar."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def public_link(request: HttpRequest, path: str) -> str:
    """A host who opened the site on loopback must not pass that address on."""
    link = request.build_absolute_uri(path)
    public_address = settings.SITE_URL or settings.LAN_URL
    if public_address and urlsplit(link).hostname in LOOPBACK_NAMES:
        return public_address.rstrip("/") + path
    return link
