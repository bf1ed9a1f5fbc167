"""What every answer says unless its view has said otherwise."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

# Nor may the browser keep it, or Back would show a stale table, or a role to whoever holds the phone next.
PRIVATE = "private, no-store"


def default_headers(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Comes first, so that it also sees errors, redirects and repeated answers. Static files never reach it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", PRIVATE)
        # Django sends no header for 0, which would leave browsers with the last one that they saw.
        if not settings.SECURE_HSTS_SECONDS and settings.SITE_URL.startswith("https:") and request.is_secure():
            response.setdefault("Strict-Transport-Security", "max-age=0")
        return response

    return middleware
