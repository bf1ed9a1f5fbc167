"""A visit by an address that the site was not told of gets a page that says how to tell it."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import csrf, defaults


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(400) if isinstance(exception, DisallowedHost) else defaults.bad_request(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A proxy that asks by the site's own address gets its pages, and is found out only by the first form."""
    return _page(403) if reason.startswith("Origin checking failed") else csrf.csrf_failure(request, reason)


def _page(status: int) -> HttpResponse:
    return HttpResponse(render_to_string("site/wrong_address.html"), status=status)
