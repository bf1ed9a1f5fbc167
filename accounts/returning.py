"""Brings a visitor back to where they were, such as an invitation, after signing in or switching language."""

from urllib.parse import quote, urlsplit, urlunsplit

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def with_way_back(request: HttpRequest, url: str) -> str:
    """`url`, a step of signing in or up, with the page to end on as its `next`."""
    if request.path.startswith(reverse("accounts")):
        back = _on_this_site(request, request.POST.get("next") or request.GET.get("next", ""))
    else:
        back = page_address(request)
    return url if back in ("", "/") else f"{url}?next={quote(back)}"


def page_address(request: HttpRequest) -> str:
    """Where to load this page again. A form's own address may take only POST, so there it is the form's page."""
    form_page = _on_this_site(request, request.headers.get("Referer", "")) if request.method == "POST" else ""
    return form_page or request.get_full_path()


def _on_this_site(request: HttpRequest, url: str) -> str:
    if not url_has_allowed_host_and_scheme(url, request.get_host()):
        return ""
    return urlunsplit(urlsplit(url)._replace(scheme="", netloc=""))
