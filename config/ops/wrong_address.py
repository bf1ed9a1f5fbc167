"""A visit by an address that the site was not told of gets a page that says how to tell it.

A proxy that keeps visitors' addresses to itself gets a line in the log.
"""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import csrf, defaults

logger = logging.getLogger(__name__)

_PROBES = ("/healthz", "/metrics")  # monitoring asks a process directly


class NoticeBareProxy:
    """Comes before the redirect to HTTPS, which is all that such a proxy gets from `beargames web`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.told = False

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if settings.PROXY_COUNT and not self.told and _lacks_its_address(request):
            self.told = True
            logger.warning(
                "A visit came without X-Forwarded-For. If it came through your proxy, all visitors share one rate "
                "limit. In nginx, add: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; "
                "proxy_set_header X-Forwarded-Proto $scheme; proxy_set_header Host $http_host;"
            )
        return self.get_response(request)


def _lacks_its_address(request: HttpRequest) -> bool:
    is_direct = request.path_info in _PROBES or getattr(request, "scope", {}).get("direct")
    return not is_direct and "HTTP_X_FORWARDED_FOR" not in request.META


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(400) if isinstance(exception, DisallowedHost) else defaults.bad_request(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A proxy that asks by the site's own address gets its pages, and is found out only by the first form."""
    return _page(403) if reason.startswith("Origin checking failed") else csrf.csrf_failure(request, reason)


def _page(status: int) -> HttpResponse:
    return HttpResponse(render_to_string("site/wrong_address.html"), status=status)
