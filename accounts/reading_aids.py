"""Larger text, and a card that is read aloud. They suit a device and not an account, so a cookie keeps them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

AIDS = frozenset({"large", "aloud"})


def chosen_aids(request: HttpRequest) -> frozenset[str]:
    return AIDS.intersection(request.COOKIES.get(settings.READING_COOKIE_NAME, "").split("."))


def remember_aids(request: HttpRequest, response: HttpResponse, aids: frozenset[str]) -> None:
    response.set_cookie(
        settings.READING_COOKIE_NAME,
        ".".join(sorted(aids)),
        max_age=settings.LANGUAGE_COOKIE_AGE if aids else 0,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def template_context(request: HttpRequest) -> dict[str, frozenset[str]]:
    return {"reading_aids": chosen_aids(request)}
