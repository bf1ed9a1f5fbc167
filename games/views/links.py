"""Addresses that leave the site: in an invitation, its preview, or a calendar."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def public_link(request: HttpRequest, path: str) -> str:
    """A host who opened the site by a nearer address must not pass that one on."""
    link = request.build_absolute_uri(path)
    on_loopback = urlsplit(link).hostname in LOOPBACK_NAMES
    past_the_proxy = settings.SITE_URL.startswith("https:") and not request.is_secure()
    public_address = settings.SITE_URL or settings.LAN_URL
    return public_address.rstrip("/") + path if public_address and (on_loopback or past_the_proxy) else link
