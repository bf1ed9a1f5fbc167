"""Guards against malformed requests.

Why: Django itself would answer them with a 500.
"""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import BadRequest
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError


class Request(ASGIRequest):
    def _set_content_type_params(self, meta: dict[str, Any]) -> None:
        # Django would decode with any codec that the client names. Some raise, and some give lone surrogates.
        self.content_type = meta.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        self.content_params = {}

    def parse_file_upload(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse_file_upload(*args, **kwargs)
        except (LookupError, ValueError) as error:  # a header names an unknown codec
            raise MultiPartParserError from error


class Handler(ASGIHandler):
    request_class = Request


def guard_admin(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """The admin hands parts of its address to the database unchecked, and looks up a `_to_field` even if empty."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/"):
            has_nul = "%00" in request.get_full_path()
            if has_nul or "" in (request.GET.get("_to_field"), request.POST.get("_to_field")):
                raise BadRequest("A malformed request to the admin")
        return get_response(request)

    return middleware
