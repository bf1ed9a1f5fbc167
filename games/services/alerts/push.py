"""Sending one message to a browser's push service (RFC 8030)."""

import json
from contextlib import suppress
from datetime import UTC, timedelta
from email.utils import parseaddr, parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone

from games.models import Contact
from games.services.alerts.failures import ContactGone, TryLater, Undelivered
from games.services.alerts.push_hosts import service_of
from games.services.alerts.wording import Message

LONGEST_KEPT = timedelta(days=28)  # by any push service


def send(contact: Contact, message: Message, signer: Any) -> None:
    # With aiohttp, these would slow the start of every process, and most never push.
    import pywebpush
    import requests

    if service_of(contact.address) is None:
        raise ContactGone("its host is not allowed")
    shown = {"title": message.title, "body": " ".join(message.lines), "lang": message.language, "tag": message.tag}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            pywebpush.webpush(
                {"endpoint": contact.address, "keys": {"p256dh": contact.p256dh, "auth": contact.auth}},
                json.dumps(shown | {"url": message.url, "icon": static("art/app-192.png")}),
                vapid_private_key=signer,
                vapid_claims={"sub": _operator()},
                ttl=max(0, int(min(message.expires_at - timezone.now(), LONGEST_KEPT).total_seconds())),
                headers={"Topic": message.tag, "Urgency": "high"},  # a dozing phone puts off the rest for hours
                timeout=settings.PUSH_TIMEOUT,
                requests_session=session,
            )
    except pywebpush.WebPushException as error:
        raise _failure(error.response) from None
    except requests.TooManyRedirects:
        raise Undelivered("a redirect") from None
    except requests.RequestException as error:
        raise TryLater(type(error).__name__) from None


def _operator() -> str:
    """Whom a push service can ask about this site."""
    site = urlsplit(settings.SITE_URL)
    if site.scheme == "https":
        return f"https://{site.hostname}"
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"


def _failure(response: Any) -> Undelivered:
    status = response.status_code
    if status in (404, 410):
        return ContactGone(f"status {status}")
    if status == 429 or status >= 500:
        return TryLater(f"status {status}", _wait(response.headers.get("Retry-After", "").strip()))
    return Undelivered(f"status {status}")


def _wait(retry_after: str) -> timedelta:
    """Seconds, or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return timedelta(seconds=int(retry_after))
        return parsedate_to_datetime(retry_after).replace(tzinfo=UTC) - timezone.now()
    return timedelta()
