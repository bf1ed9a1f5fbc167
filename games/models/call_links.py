"""The link to a table's call. The site only shows it, and never fetches it."""

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext_noop

from games.rules.contract import Refusal

MAX_CALL_LINK_LENGTH = 500


def clean_call_link(typed: str) -> str:
    """The link as it is stored, or Refusal. Its host is in ASCII, so that it cannot pass for another."""
    if not (link := typed.strip()):
        return ""
    if not link.lower().startswith("https://"):
        raise _bad(gettext_noop("The link to the call must begin with https://."))
    try:
        URLValidator(["https"])(link)
        parts = urlsplit(link)
        link = parts._replace(netloc=parts.netloc.encode("idna").decode().lower()).geturl()
    except (ValidationError, ValueError):
        raise _bad(gettext_noop("That is not a whole link. Copy it again from the call.")) from None
    # A browser reads a backslash as a slash, and so would find another host than the one that is shown.
    if "@" in parts.netloc or "\\" in link or not link.isprintable():
        raise _bad(gettext_noop("The link to the call cannot hold a user name, a backslash or hidden characters."))
    if len(link) > MAX_CALL_LINK_LENGTH:
        raise _bad(
            gettext_noop("The link to the call can have at most %(most)s characters."), most=MAX_CALL_LINK_LENGTH
        )
    return link


def host_of(link: str) -> str:
    return urlsplit(link).hostname or ""


def _bad(message: str, **params: int) -> Refusal:
    return Refusal("bad_call_link", message, field="call_link", **params)
