"""A chosen language is kept on the account, and in a cookie for when nobody is signed in."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.models import User
from accounts.profiles import update_profile


def is_offered(language: str) -> bool:
    return language in dict(settings.LANGUAGES)


def remember_language(request: HttpRequest, response: HttpResponse, language: str) -> None:
    """Blank goes back to the browser's own preference."""
    if language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=request.is_secure(),
            samesite="Lax",
        )
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")


def adopt_chosen_language(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Carry a choice made before signing in to an account that has none."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    if not user.language and is_offered(chosen):
        update_profile(user, language=chosen)
