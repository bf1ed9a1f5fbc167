"""Who opens a socket. Channels' own middleware would keep the session and the user for as long as it stays open."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.http.cookie import parse_cookie


def signed_in_by(cookie_header: str) -> tuple[int | None, str]:
    """The user's id, if there is one, and the session's key."""
    key = parse_cookie(cookie_header).get(settings.SESSION_COOKIE_NAME)
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    return get_user(request).pk, request.session.session_key or ""
