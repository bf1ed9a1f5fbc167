"""Who opens a socket. Channels' own middleware would keep the session and the user for as long as it stays open."""

from django.contrib.auth import get_user
from django.http import HttpRequest
from django.http.cookie import parse_cookie

from accounts.cookies import session_in


def signed_in_by(cookie_header: str) -> tuple[int | None, str]:
    """The user's id, if there is one, and the session's key."""
    request = HttpRequest()
    request.session = session_in(parse_cookie(cookie_header))
    return get_user(request).pk, request.session.session_key or ""
